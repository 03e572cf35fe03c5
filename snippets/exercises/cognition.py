"""Answers to the exercises on Bayes' rule as learning."""

from fractions import Fraction
from itertools import count

from snippets.methods.evidence import probability_after

# 1. Two seeds, and 2. The other way round
seed_prior, fresh, stale = 0.5, 0.9, 0.4
fresh_fails, stale_fails = 1 - fresh, 1 - stale
sprouted = probability_after(seed_prior, fresh, stale)
seed_answer = probability_after(sprouted, fresh_fails, stale_fails)
failed = probability_after(seed_prior, fresh_fails, stale_fails)
reversed_answer = probability_after(failed, fresh, stale)

# 3. Find the error
eggs, checked, egg_prior = 6, 3, 0.2
first_whole = Fraction(eggs - 1, eggs)
second_whole = Fraction(eggs - 2, eggs - 1)
all_whole = Fraction(eggs - checked, eggs)
egg_answer = probability_after(egg_prior, float(all_whole), 1)
if_put_back = probability_after(egg_prior, float(first_whole**checked), 1)
cracked_and_missed = egg_prior * all_whole

# 4. The sceptic and the cynic
sceptic, guess = 0.001, 0.5
tastings = next(
    n for n in count() if probability_after(sceptic, 1, guess**n) > 0.5
)
one_fewer = tastings - 1
nearly = probability_after(sceptic, 1, guess**one_fewer)
convinced = probability_after(sceptic, 1, guess**tastings)
without_prior = next(n for n in count() if 1 / (1 + guess**n) > 0.5)

# 5. Small, but surprising?
tosses, trick_prior = 10, 0.01
any_run = Fraction(1, 2**tosses)
trick_answer = probability_after(trick_prior, 1, float(any_run))
any_other_run = 1 - any_run

# 6. A bigger box
big_box, handful = 100, 10
last_of_all = Fraction(1, big_box + 1)
last_of_drawn = Fraction(1, handful + 1)
big_answer = last_of_all / last_of_drawn
by_boxes_left = Fraction(1, len(range(handful, big_box + 1)))

print(f"1. {seed_answer:.1%}")
print(f"2. {failed:.1%}, then {reversed_answer:.1%}")
print(f"3. {egg_answer:.1%}")
print(f"4. {tastings}")
print(f"5. {trick_answer:.1%}")
print(f"6. {big_answer}")
