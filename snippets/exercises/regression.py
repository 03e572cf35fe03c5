"""Answers to the exercises on regression."""

import numpy as np
from scipy import stats

# 1. Four points
xs, ys, next_x = [1, 2, 3, 4], [2, 3, 5, 8], 5
mean_x, mean_y = np.mean(xs), np.mean(ys)
us, vs = np.array(xs) - mean_x, np.array(ys) - mean_y
four_uv, four_uu = us @ vs, us @ us
four_slope = four_uv / four_uu
four_answer = mean_y + four_slope * (next_x - mean_x)
four_no_intercept = four_slope * next_x
four_from_zero = mean_y + four_slope * next_x
four_uncentred = np.dot(xs, ys) / np.dot(xs, xs) * next_x

# 2. A tighter prior on a slope
sum_uv, sum_uu, noise_sd, loose_sd = 60, 20, 4, 2
loose_penalty = noise_sd**2 / loose_sd**2
tight_penalty = noise_sd**2 / (loose_sd / 2) ** 2
loose_slope = sum_uv / (sum_uu + loose_penalty)
slope_answer = sum_uv / (sum_uu + tight_penalty)
slope_doubled = sum_uv / (sum_uu + 2 * loose_penalty)
slope_halved = sum_uv / (sum_uu + loose_penalty / 2)

# 3. Exactly zero
laplace_scale = 0.5
lasso_penalty = 2 * noise_sd**2 / laplace_scale
lasso_slope = (sum_uv - lasso_penalty / 2) / sum_uu
zero_answer = noise_sd**2 / sum_uv
zero_no_half = 2 * noise_sd**2 / sum_uv
zero_unsquared = noise_sd / sum_uv
zero_penalty = 2 * sum_uv

# 4. Find the error: Hubble's line at this distance, in round numbers
near, speed, line_scale, scatter, df = 0.5, 186, 57, 233, 22
wrong = stats.t.cdf(0, df, speed, line_scale)
point_scale = np.hypot(line_scale, scatter)
galaxy_answer = stats.t.cdf(0, df, speed, point_scale)
galaxy_scales_added = stats.t.cdf(0, df, speed, line_scale + scatter)
galaxy_receding = 1 - galaxy_answer

# 5. New units, for the fit of exercise 2
factor = 10
new_uv, new_uu = sum_uv / factor, sum_uu / factor**2
new_slope = new_uv / (new_uu + loose_penalty)
units_answer = new_slope / factor
units_unsquared = new_uv / (sum_uu / factor + loose_penalty) / factor

# 6. A kettle for a barometer: Forbes (1857)
boiling = [
    194.5, 194.3, 197.9, 198.4, 199.4, 199.9, 200.9, 201.1, 201.4,
    201.3, 203.6, 204.6, 209.5, 208.6, 210.7, 211.9, 212.2,
]  # fmt: skip
pressure = [
    20.79, 20.79, 22.40, 22.67, 23.15, 23.35, 23.89, 23.99, 24.02,
    24.01, 25.14, 26.57, 28.49, 27.76, 29.04, 29.88, 30.06,
]  # fmt: skip
kettle, level = 206, 0.95

places = len(boiling)
u = np.array(boiling) - np.mean(boiling)
v = np.array(pressure) - np.mean(pressure)
slope = u @ v / (u @ u)
misses = v - slope * u
s = np.sqrt(misses @ misses / (places - 2))
gap = kettle - np.mean(boiling)
centre = np.mean(pressure) + slope * gap
scale = s * np.sqrt(1 + 1 / places + gap**2 / (u @ u))
multiplier = stats.t.ppf((1 + level) / 2, places - 2)
kettle_low = centre - multiplier * scale
kettle_answer = centre + multiplier * scale
kettle_line = centre + multiplier * np.sqrt(scale**2 - s**2)
kettle_normal = stats.norm.interval(level, centre, scale)[1]
worst, worst_at = misses.max(), boiling[misses.argmax()]

print(f"1. {four_answer:.1f}")
print(f"2. {slope_answer:.2f}")
print(f"3. {zero_answer:.2f}")
print(f"4. {galaxy_answer:.0%}")
print(f"5. {units_answer:.2f}")
print(f"6. {kettle_answer:.1f}")
