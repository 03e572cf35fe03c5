"""Answers to the exercises on priors."""

import numpy as np
from scipy import stats

# 1. The prior's share
a, b, bought, visitors = 3, 27, 14, 20
strength = a + b
weight = strength / (strength + visitors)
data_weight = visitors / (strength + visitors)
before, seen = a / strength, bought / visitors
after = (a + bought) / (strength + visitors)

# 2. Turn experience into a prior
usual, worth, incidents, months = 2, 3, 14, 12
shape = usual * worth
prior_range = stats.gamma.interval(0.95, shape, scale=1 / worth)
rate_answer = (shape + incidents) / (worth + months)
rate_no_prior = incidents / months
rate_as_shape = (usual + incidents) / (worth + months)

# 3. What does flat believe?
bar = 0.3
ratio = 1 - bar
flat_answer = ratio / (1 + ratio)
flat_other_side = 1 - flat_answer

# 4. People of negative height
centre, vague_sd, better_sd, noise = 170, 90, 10, 10
spread = np.hypot(vague_sd, noise)
negative = stats.norm.cdf(0, centre, spread)
negative_sds_added = stats.norm.cdf(0, centre, vague_sd + noise)
negative_no_noise = stats.norm.cdf(0, centre, vague_sd)
negative_both_tails = 2 * negative
better_range = stats.norm.interval(0.95, centre, np.hypot(better_sd, noise))

# 5. A prior with a wall
most = 0.8
wall = (1 - most) / (2 - most)  # the theta at that efficacy
unwalled = stats.beta(1 + 8, 1 + 162)
middle = unwalled.isf(unwalled.sf(wall) / 2)  # halve the area that is left
wall_answer = 1 - middle / (1 - middle)
no_wall = 1 - unwalled.median() / (1 - unwalled.median())

# 6. The follow-up (Thomas and others, 2021)
cases, years = (77, 850), (6247, 6003)
theta = stats.beta.ppf([0.5, 0.975, 0.025], 0.700102 + cases[0], 1 + cases[1])
later = 1 - theta / (1 - theta) * years[1] / years[0]
later_equal_arms = 1 - theta[0] / (1 - theta[0])
doubt = stats.beta.median(10 + cases[0], 10 + cases[1])
later_sceptic = 1 - doubt / (1 - doubt) * years[1] / years[0]
twice = stats.beta.median(0.700102 + 8 + cases[0], 1 + 162 + cases[1])
later_twice = 1 - twice / (1 - twice) * years[1] / years[0]

print(f"1. the prior's share: {weight:.0%}")
print(f"2. incidents a month: {rate_answer:.2f}")
print(f"3. chance under the flat prior: {flat_answer:.1%}")
print(f"4. chance of a negative height: {negative:.1%}")
print(f"5. median efficacy with the wall: {wall_answer:.0%}")
print(f"6. median efficacy in the follow-up: {later[0]:.1%}")
