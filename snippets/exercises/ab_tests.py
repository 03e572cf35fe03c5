"""Answers to the exercises on A/B tests."""

from math import ceil

import numpy as np

from snippets.examples.gate_test import draw_worlds, per, players


def regrets(worlds: np.ndarray) -> np.ndarray:
    """How far each arm falls short of the best, in each world."""
    return worlds.max(axis=1, keepdims=True) - worlds


# 1. Four worlds, with each rate as a percentage
few = np.array([[10, 12, 11], [11, 12, 11], [13, 8, 12], [10, 13, 12]])
few_regrets = regrets(few)
few_loss = few_regrets.mean(axis=0)
few_total = few_regrets.sum(axis=0).min()

# 2. Probably better, and still the wrong choice
chance_better, gain, drop = 0.9, 2, 50
chance_worse = 1 - chance_better
loss_switch, loss_stay = chance_worse * drop, chance_better * gain
net_loss = loss_switch - loss_stay

# 3. How many visitors?
base, margin, arms, traffic = 0.04, 0.005, 3, 3_000
margin_points = 100 * margin
each_arm = round(8 * base * (1 - base) / margin**2)
plan_days = ceil(arms * each_arm / traffic)
all_arms = arms * each_arm
one_variance = round(4 * base * (1 - base) / margin**2)

# 4. Find the error
countries, bar = 10, 0.95
some_country = 1 - bar**countries
one_country, no_country = 1 - bar, bar**countries
chances_added = countries * one_country

# 5 is in signup_test.py.

# 6. A week later
week = [8_502, 8_279]
week_worlds = draw_worlds(week, players)
week_rates = week_worlds.mean(axis=0)
week_lift = week_worlds[:, 1] - week_worlds[:, 0]
week_a_better = np.mean(week_lift < 0)
week_points = 100 * np.quantile(week_lift, [0.025, 0.975])
week_lost = per * regrets(week_worlds).mean(axis=0)
count_gap = week[0] - week[1]
week_loss_points = 100 * week_lost[1] / per

# 7. Three buttons
orders, visitors = [120, 155, 150], [2_400, 2_380, 2_420]
tolerance_points = 0.25
shop = draw_worlds(orders, visitors)
shop_best = (regrets(shop) == 0).mean(axis=0)
shop_loss = 100 * regrets(shop).mean(axis=0)
shop_lift = 100 * np.quantile(shop[:, 1] - shop[:, 0], [0.025, 0.975])
shares_as_truth = regrets(np.divide([orders], [visitors])).min()

print(f"1. {few_loss.min():.2f}")
print(f"2. {loss_switch:.1f} against {loss_stay:.1f}")
print(f"3. {each_arm:,}")
print(f"4. {some_country:.0%}")
print(f"6. {week_lost[1]:.0f}")
print(f"7. {shop_loss.min():.2f}")
