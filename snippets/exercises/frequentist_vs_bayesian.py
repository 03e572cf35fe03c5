"""Answers to the exercises on the two meanings of probability."""

from scipy import stats

from snippets.examples.spun_coin import level, z
from snippets.methods.intervals import coverage, wald_interval

# 2. Solar panels
solar, houses = 80, 400
solar_rate = solar / houses
solar_error = (solar_rate * (1 - solar_rate) / houses) ** 0.5
solar_wald = wald_interval(solar, houses, level)
solar_margin, solar_one_error = z * solar_error, solar_rate + solar_error
solar_no_root = solar_rate + z * solar_error**2
solar_credible = stats.beta.interval(level, 1 + solar, 1 + houses - solar)

# 3. A rare fault
fault_rate, bulbs = 0.02, 20
sound = 1 - fault_rate
no_faults = sound**bulbs
at_most = 1 - no_faults
faults_added = bulbs * fault_rate
bulb_coverage = coverage(
    lambda k, n: wald_interval(k, n, level), bulbs, fault_rate
)

# 4. Twenty surveys
surveys = 20
all_hit = level**surveys
some_miss, misses = 1 - all_hit, surveys * (1 - level)
one_misses = 1 - level

# 5. Wilson's interval when nothing is found
wilson_top = z**2 / (bulbs + z**2)
wald_top = wald_interval(0, bulbs, level)[1]
top_unsquared = z / (bulbs + z)

# 6. Two readings, each one too low or one too high
errors = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
reports = [(x + y) / 2 if x != y else x - 1 for x, y in errors]
scale_coverage = reports.count(0) / len(errors)
when_differing = [(x + y) / 2 == 0 for x, y in errors if x != y]
sure_if_differing = sum(when_differing) / len(when_differing)
share_differing = len(when_differing) / len(errors)
readings = (41, 43)
weight = sum(readings) / 2

print(f"2. {solar_wald[1]:.3f}")
print(f"3. {at_most:.1%}")
print(f"4. {some_miss:.0%}")
print(f"5. {wilson_top:.1%}")
print(f"6. {scale_coverage:.0%}")
