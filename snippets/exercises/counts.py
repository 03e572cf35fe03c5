"""Answers to the exercises on counts."""

import numpy as np
from scipy import stats

# 1. A quiet night
calls, hours = 0.25, 8
calls_expected = calls * hours
quiet_answer = np.exp(-calls_expected)
quiet_hour = np.exp(-calls)
quiet_tosses = (1 - calls) ** hours
some_calls = 1 - quiet_answer

# 2. Leaks in a pipe
prior_a, prior_b, leaks, km = 2, 10, 7, 20
leak_a, leak_b = prior_a + leaks, prior_b + km
leak_before, leak_seen = prior_a / prior_b, leaks / km
leak_answer = leak_a / leak_b
leak_mode = (leak_a - 1) / leak_b
leak_as_beta = leak_a / (prior_a + prior_b + km)

# 3. Two kettles
new_kettle, old_kettle = np.array([0, 0, 0, 0, 4]), np.array([2, 1, 3, 14, 30])
scores = np.arange(1, 6)
new_total, new_count = (new_kettle + 1) @ scores, (new_kettle + 1).sum()
old_total, old_count = (old_kettle + 1) @ scores, (old_kettle + 1).sum()
new_mean, old_mean = new_total / new_count, old_total / old_count
new_plain = np.average(scores, weights=new_kettle)
old_plain = np.average(scores, weights=old_kettle)

# 4. No failures yet
target = 0.001  # failures an hour
flat_factor = -np.log(0.05)
test_hours = flat_factor / target
hours_other_tail = -np.log(0.95) / target
hours_for_mean = 1 / target
hours_rounded = round(flat_factor) / target

# 5. A poll: CBS News, October 1988 (Bayesian Data Analysis, section 3.4)
poll = np.array([727, 583, 137])  # Bush, Dukakis, neither
weights = 1 + poll
shares = np.random.default_rng(0).dirichlet(weights, 100_000)
lead = shares[:, 0] - shares[:, 1]
lead_mean = (weights[0] - weights[1]) / weights.sum()
lead_low, lead_high = np.quantile(lead, [0.025, 0.975])
ahead = np.mean(lead > 0)
bush_share = weights[0] / weights.sum()
lead_of_two = (weights[0] - weights[1]) / weights[:2].sum()

# 6. Fatal airline accidents (Bayesian Data Analysis, table 2.2)
first_year, last_year, next_year = 1976, 1985, 1986
accidents = np.array([24, 25, 31, 31, 22, 21, 26, 20, 16, 22])
listed = ", ".join(map(str, accidents))
miles, next_miles, next_accidents = 5716, 800, 22  # miles in billions
shape, years = 0.5 + accidents.sum(), len(accidents)
by_year, by_miles = shape / years, shape / miles * next_miles
by_miles_no_prior = accidents.sum() / miles * next_miles
# Poisson counts from Gamma rates follow a negative binomial distribution.
year_range = stats.nbinom.interval(0.95, shape, years / (years + 1))
mile_range = stats.nbinom.interval(0.95, shape, miles / (miles + next_miles))

print(f"1. chance of a quiet night: {quiet_answer:.1%}")
print(f"2. leaks per km: {leak_answer:.2f}")
print(f"3. mean score: new kettle {new_mean:.2f}, old kettle {old_mean:.2f}")
print(f"4. hours of testing: {test_hours:.0f}")
print(f"5. mean lead: {lead_mean:.1%} ({lead_low:.1%} to {lead_high:.1%})")
print(f"5. ahead in {ahead:.3%} of the draws")
print(f"6. accidents forecast: {by_year:.1f} by year, {by_miles:.1f} by miles")
