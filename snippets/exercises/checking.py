"""Answers to the exercises on checking a model."""

import numpy as np
from scipy import stats

rng = np.random.default_rng(0)
draws = 10_000

# 1. Read a check
made, as_many, empty_days = 2000, 14, 31
read_answer = as_many / made
read_other_side = 1 - read_answer

# 2. Forecasts on trial
level, days, hits = 0.9, 20, 13
hits_expected = level * days
hits_answer = stats.binom.cdf(hits, days, level)
hits_exactly = stats.binom.pmf(hits, days, level)
hits_fewer, hits_share = stats.binom.cdf(hits - 1, days, level), hits / days

# 3. Choose the statistic
good, faulty = 15, 10
parts = np.repeat([0, 1, 0], [good, faulty, good])
size, pairs = len(parts), len(parts) - 1
a, b = 1 + faulty, 1 + size - faulty
switches = np.count_nonzero(np.diff(parts))
runs = rng.random((draws, size)) < rng.beta(a, b, (draws, 1))
simulated = np.count_nonzero(np.diff(runs), axis=1)
switch_p = np.mean(simulated <= switches)
switch_mean = pairs * 2 * a * b / ((a + b) * (a + b + 1))  # exactly
switch_prior_mean = pairs * 2 * stats.beta(1, 1).expect(lambda t: t * (1 - t))

# 4. The horses again (Bortkiewicz, 1898)
kicks, corps_years, zeros = 122, 200, 109
kick_shape = 0.5 + kicks
rates = rng.gamma(kick_shape, 1 / corps_years, (2000, 1))
empty = np.sum(rng.poisson(rates, (2000, corps_years)) == 0, axis=1)
zero_range = np.quantile(empty, [0.025, 0.975])
zero_share = (corps_years / (corps_years + 1)) ** kick_shape  # exactly
zero_mean = corps_years * zero_share
zero_rate_as_scale = (1 / (1 + corps_years)) ** kick_shape

# 5. Accidents, not deaths (Bayesian Data Analysis, table 2.2)
accidents = np.array([24, 25, 31, 31, 22, 21, 26, 20, 16, 22])
listed, n = ", ".join(map(str, accidents)), len(accidents)
variance, mean = accidents.var(ddof=1), accidents.mean()
ratio = variance / mean
ratio_over_n, ratio_of_sd = accidents.var() / mean, np.sqrt(variance) / mean
copies = rng.poisson(
    rng.gamma(0.5 + accidents.sum(), 1 / n, (draws, 1)), (draws, n)
)
ratio_p = np.mean(copies.var(axis=1, ddof=1) / copies.mean(axis=1) >= ratio)
trend = np.repeat([1, -1], n // 2)  # the first half minus the second
drop = accidents @ trend
drop_p = np.mean(copies @ trend >= drop)

# 6. Mend the airline model
deaths = np.array([734, 516, 754, 877, 814, 362, 764, 809, 223, 1066])
centre, s = deaths.mean(), deaths.std(ddof=1)
scale, reach = s * np.sqrt(1 + 1 / n), stats.t.ppf(0.975, n - 1)
low, high = centre - reach * scale, centre + reach * scale
high_of_mean = centre + reach * s / np.sqrt(n)
high_if_normal = centre + stats.norm.ppf(0.975) * scale
high_noise_only = centre + reach * s

print(f"1. {read_answer:.1%}")
print(f"2. {hits_answer:.2%}")
print(f"3. {switch_mean:.0f}")
print(f"4. {zero_share:.0%}")
print(f"5. {ratio:.2f}")
print(f"6. {high:.0f}")
