"""Answers to the exercises on naive Bayes."""

import numpy as np

from snippets.examples.spam_filter import classify, mail, message, train
from snippets.methods.evidence import combine_evidence

# 1. A late ferry: sailings in all, in wind, and at a weekend
late, punctual = [8, 6, 4], [12, 3, 2]
sailings = late[0] + punctual[0]
ferry = [
    n / sailings * wind / n * end / n for n, wind, end in [late, punctual]
]
ferry_answer = ferry[0] / sum(ferry)
ferry_fits = [wind / n * end / n for n, wind, end in [late, punctual]]
ferry_no_prior = ferry_fits[0] / sum(ferry_fits)

# 2. A colour never seen
beetles, colours = 12, 4
beetle_answer = (0 + 1) / (beetles + colours)
beetle_unsmoothed = 0 / beetles
beetle_one_added = (0 + 1) / (beetles + 1)
beetle_two_added = (0 + 1) / (beetles + 2)

# 3. A mixed review: words in all, "good", and "slow"
happy, unhappy, distinct = [40, 9, 1], [30, 3, 7], 10
good = [(row[1] + 1) / (row[0] + distinct) for row in [happy, unhappy]]
slow = [(row[2] + 1) / (row[0] + distinct) for row in [happy, unhappy]]
review = [g * g * s for g, s in zip(good, slow, strict=True)]
review_answer = review[0] / sum(review)
review_good_once = good[0] * slow[0] / np.dot(good, slow)
unsmoothed = [(g / n) ** 2 * s / n for n, g, s in [happy, unhappy]]
review_unsmoothed = unsmoothed[0] / sum(unsmoothed)

# 4. Three thermometers in one
fault_prior, hot_ratio = 0.05, 5
no_fault = 1 - fault_prior
once = combine_evidence(fault_prior, [hot_ratio])
thrice = combine_evidence(fault_prior, [hot_ratio] * 3)
thrice_no_prior = combine_evidence(0.5, [hot_ratio] * 3)
ratio_tripled = combine_evidence(fault_prior, [hot_ratio * 3])

# 5. Two switches, each 1 for up and 0 for down. Both are up.
lit, dark = [(1, 1), (0, 0)], [(1, 0), (0, 1)]
lamp = np.mean([lit, dark], axis=1).prod(axis=1)  # the priors are equal
lamp_answer = lamp[0] / sum(lamp)
lamp_in_truth = lit.count((1, 1)) / (lit + dark).count((1, 1))

# 6. Teach the filter
correction = "claim your free lunch today"
more_mail = {"spam": mail["spam"], "ham": [*mail["ham"], correction]}
taught = classify(message, *train(more_mail))["spam"]

print(f"1. {ferry_answer:.1%}")
print(f"2. {beetle_answer:.2%}")
print(f"3. {review_answer:.1%}")
print(f"4. {thrice:.1%}, and should be {once:.1%}")
print(f"5. {lamp_answer:.0%}")
print(f"6. {taught:.1%}")
