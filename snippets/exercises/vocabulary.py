"""Answers to the exercises on the words of Bayes' rule."""

import numpy as np

from snippets.examples.oven_loaf import likelihood, prior
from snippets.methods.update import update_table

# 1. Name the parts
bus_share, late_if_bus, late_share = 0.4, 0.3, 0.15
bus_answer = late_if_bus * bus_share / late_share
bus_and_late = late_if_bus * bus_share

# 2. A damaged parcel
parcel = update_table([0.5, 0.4, 0.1], [0.01, 0.03, 0.08])
rail_without_prior = parcel.likelihood[1] / sum(parcel.likelihood)

# 3. Better thermostats
halved = update_table(prior, likelihood / 2)
over_old_total = halved.joint[1] / sum(prior * likelihood)

# 4. Find the error
from_abroad, on_phone = 0.3, 0.8
listed_sum = from_abroad + on_phone
least_overlap = listed_sum - 1

# 5. Another book's letters
b_first, a_if_first, a_if_second = 0.25, 0.8, 0.6
book = update_table([b_first, 1 - b_first], [a_if_first, a_if_second])

# 6. Two matches
theta = np.array([0.3, 0.6, 0.9])
matches = update_table([0.05, 0.15, 0.8], 2 * theta * (1 - theta))
dry_without_prior = matches.likelihood[2] / sum(matches.likelihood)

print(f"1. {bus_answer:.0%}")
print(f"2. {parcel.posterior[1]:.0%}")
print(f"3. {halved.posterior[1]:.0%}")
print(f"5. {book.posterior[0]:.2f}")
print(f"6. {matches.posterior[2]:.1%}")
