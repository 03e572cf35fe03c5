"""Answers to the exercises on the maximum a posteriori estimate."""

import math
from fractions import Fraction

from snippets.methods.proportion import map_beta

# 1. A new seller, and 2. an old one
a, b = 9, 3
extra_good, extra_bad, extra = a - 1, b - 1, a + b - 2
typical = extra_good / extra
new_reviews = 3  # all of them good
new_answer = map_beta(new_reviews, new_reviews, a, b)
new_mle = new_reviews / new_reviews
new_mean = (new_reviews + a) / (new_reviews + a + b)
old_good, old_reviews = 90, 100
old_mle = old_good / old_reviews
old_answer = map_beta(old_good, old_reviews, a, b)
old_mean = (old_good + a) / (old_reviews + a + b)

# 3. Find the error
cracked, pots, pot_a, pot_b = 2, 12, 3, 5
pot_wrong = (cracked + pot_a) / (pots + pot_a + pot_b)
pot_answer = map_beta(cracked, pots, pot_a, pot_b)
pot_mle = cracked / pots

# 4. Convincing a sceptic
doubt, target = 26, 0.9  # the prior is Beta(doubt, doubt)
extra_right, extra_tries = doubt - 1, 2 * (doubt - 1)
exact = Fraction(str(target))  # so that rounding up is safe
card_answer = math.ceil((exact * extra_tries - extra_right) / (1 - exact))
card_by_mean = math.ceil((exact * 2 * doubt - doubt) / (1 - exact))
card_same_total = math.ceil(exact * extra_tries - extra_right)

# 5. A peak on another scale
run = 3  # all of them heads
scale_answer = (run + 1) / (run + 2)
same_peak = run / run

# 6. A cheap thermometer
expected, fridge_sd, reading, reading_sd = 4, 1, 9, 2
prior_weight, data_weight = 1 / fridge_sd**2, 1 / reading_sd**2
weighted = prior_weight * expected + data_weight * reading
fridge_answer = weighted / (prior_weight + data_weight)
midway = (expected + reading) / 2
swapped = data_weight * expected + prior_weight * reading
by_variance = swapped / (prior_weight + data_weight)
over_sds = expected / fridge_sd + reading / reading_sd
by_sd = over_sds / (1 / fridge_sd + 1 / reading_sd)

print(f"1. {new_answer:.3f}")
print(f"2. {old_answer:.3f}")
print(f"3. {pot_answer:.3f}")
print(f"4. {card_answer}")
print(f"5. {scale_answer:.2f}")
print(f"6. {fridge_answer:.1f}")
