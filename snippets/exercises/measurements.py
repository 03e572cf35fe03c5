"""Answers to the exercises on the mean of some measurements."""

import math

import numpy as np
from scipy import stats

from snippets.examples.sleep_mean import level, values
from snippets.methods.conjugate import mean_posterior

# 1. Two laboratories
results, errors = [10, 11], [0.25, 0.5]
weights = [1 / error**2 for error in errors]
lab_precision = sum(weights)
lab_answer = np.average(results, weights=weights)
lab_sd = lab_precision**-0.5
lab_plain = np.mean(results)
lab_by_sd = np.average(results, weights=1 / np.array(errors))
lab_by_variance = np.average(results, weights=np.square(errors))

# 2. How many readings?
start_sd, reading_sd, goal_sd = 1, 2, 0.25
start, each, goal = start_sd**-2, reading_sd**-2, goal_sd**-2
readings_answer = math.ceil((goal - start) / each)
readings_no_prior = goal / each
readings_unsquared = (1 / goal_sd - 1 / start_sd) * reading_sd

# 3. The parcel again
grams = [250, 247, 256]
parcel_mean, parcel_s = np.mean(grams), np.std(grams, ddof=1)
parcel_se = stats.sem(grams)
parcel_low, parcel_answer = mean_posterior(grams).interval(level)
parcel_normal = stats.norm.interval(level, parcel_mean, parcel_se)[1]
parcel_t = stats.t.ppf((1 + level) / 2, len(grams) - 1)
parcel_over_n = parcel_mean + parcel_t * stats.sem(grams, ddof=0)
parcel_no_root = parcel_mean + parcel_t * parcel_s

# 4. Find the error
jars, jar_mean, jar_s = 100, 500, 10
jar_se = jar_s / math.sqrt(jars)
jar_low, jar_high = stats.t.interval(level, jars - 1, jar_mean, jar_se)
jar_scale = math.hypot(jar_s, jar_se)
jar_reach = (jar_high - jar_mean) / jar_scale
jar_answer = 2 * stats.t.cdf(jar_reach, jars - 1) - 1
one_low, one_high = stats.t.interval(level, jars - 1, jar_mean, jar_scale)
jar_below_top = stats.t.cdf(jar_reach, jars - 1)

# 5. One unusual patient
largest, rest = max(values), sorted(values)[:-1]
rest_mean, rest_s = np.mean(rest), np.std(rest, ddof=1)
rest_answer, rest_high = mean_posterior(rest).interval(level)
rest_normal = stats.norm.interval(level, rest_mean, stats.sem(rest))[0]
rest_scale = math.hypot(rest_s, stats.sem(rest))
rest_next = stats.t.interval(level, len(rest) - 1, rest_mean, rest_scale)[0]

# 6. Weighing the Earth: Cavendish (1798), as listed by Stigler (1977)
densities = [
    5.50, 5.61, 4.88, 5.07, 5.26, 5.55, 5.36, 5.29, 5.58, 5.65,
    5.57, 5.53, 5.62, 5.29, 5.44, 5.34, 5.79, 5.10, 5.27, 5.39,
    5.42, 5.47, 5.63, 5.34, 5.46, 5.30, 5.75, 5.68, 5.85,
]  # fmt: skip
modern = 5.51
runs, earth_mean = len(densities), np.mean(densities)
earth_s, earth_se = np.std(densities, ddof=1), stats.sem(densities)
earth = mean_posterior(densities)
earth_low, earth_high = earth.interval(level)
earth_answer = earth.sf(modern)
earth_below = earth.cdf(modern)
earth_one_run = stats.t.sf(modern, runs - 1, earth_mean, earth_s)

print(f"1. {lab_answer:.1f}")
print(f"2. {readings_answer}")
print(f"3. {parcel_answer:.0f}")
print(f"4. {jar_answer:.0%}")
print(f"5. {rest_answer:.2f}")
print(f"6. {earth_answer:.0%}")
