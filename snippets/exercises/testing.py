"""Answers to the exercises on p-values and Bayes factors."""

from itertools import count
from math import comb

from scipy import stats

# 1. Count the extremes
heads, spins = 8, 10
ways = [comb(spins, k) for k in range(heads, spins + 1)]
sequences, extreme = 2**spins, 2 * sum(ways)
spin_p = extreme / sequences
one_sided = sum(ways) / sequences
this_count, either_count = ways[0] / sequences, 2 * ways[0] / sequences

# 2. Find the error
right, clips = 13, 20
clip_test = stats.binomtest(right, clips)
clip_p = clip_test.pvalue
clip_interval = tuple(clip_test.proportion_ci(0.95, "wilson"))

# 3. Many ideas
ideas, working, power, alpha = 1000, 0.1, 0.8, 0.05
useful = ideas * working
useless = ideas - useful
hits, false_alarms = useful * power, useless * alpha
significant = hits + false_alarms
false_share = false_alarms / significant
true_share = hits / significant

# 4. An octopus picks the winners
matches = 6
patterns, scores = 2**matches, matches + 1
octopus_p = stats.binomtest(matches, matches).pvalue
octopus_factor = (1 / scores) / (1 / patterns)
guessing = 1 / (1 + octopus_factor)
guessing_odds, not_guessing = 1 / octopus_factor, 1 - guessing
sceptic_odds = 1000  # to 1, in favour of guessing
sceptic = sceptic_odds / (sceptic_odds + octopus_factor)

# 5. Mendel's peas (1866)
smooth, wrinkled, theory = 5474, 1850, 0.75
narrow = (0.7, 0.8)
peas = smooth + wrinkled
pea_counts, width = peas + 1, narrow[1] - narrow[0]
pea_p = stats.binomtest(smooth, peas, theory).pvalue
if_theory = stats.binom.pmf(smooth, peas, theory)
over_flat = if_theory * pea_counts
curve = stats.beta(1 + smooth, 1 + wrinkled)
inside = curve.cdf(narrow[1]) - curve.cdf(narrow[0])
over_narrow = over_flat * width / inside
against_theory = 1 / over_narrow

# 6. A run of heads
bar = 20
run = next(n for n in count(1) if 2**n / (n + 1) >= bar)
short_run = run - 1
run_factors = [2**n / (n + 1) for n in (short_run, run)]
run_p, bound = 2 / 2**run, 1 / bar
run_if_sure = next(n for n in count(1) if 2**n >= bar)
run_by_p_value = next(n for n in count(1) if 2 / 2**n <= bound)

print(f"1. {spin_p:.3f}")
print(f"2. p = {clip_p:.2f}")
print(f"3. {false_share:.0%}")
print(f"4. {guessing:.1%}, or {sceptic:.1%} for the sceptic")
print(f"5. {over_flat:.0f}, then {over_narrow:.1f}")
print(f"6. {run}")
