"""The expected cost of each action, against the chance of a cat."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.examples.flap_decision import cat_cost, dog_cost
from snippets.examples.flap_visits import alike

at = alike[0] / sum(alike)  # P(cat | this visitor's weight)
if_open, if_shut = (1 - at) * dog_cost, at * cat_cost
threshold = dog_cost / (dog_cost + cat_cost)

# Show the chances from a little below the visitor's and the threshold.
left = max(0, 1 - 2 * (1 - min(at, threshold)))
chance = np.array([left, 1])
open_costs, shut_costs = (1 - chance) * dog_cost, chance * cat_cost
top = max(*open_costs, *shut_costs)

fig, ax = plt.subplots(layout="constrained")
ax.plot(chance, open_costs, color="C4")
ax.plot(chance, shut_costs, color="black", linestyle="--")
indent = (1 - left) / 40
ax.text(left + 4 * indent, 0.93 * open_costs[0], "open the flap", color="C4")
ax.text(left + indent, shut_costs[0] + top / 20, "stay shut")
for cost in [if_open, if_shut]:
    ax.plot(at, cost, "o", color="C2")
    ax.text(at + indent / 2, cost + top / 30, f"{cost:.1f}", color="C2")
ax.axvspan(threshold, 1, color="C7", alpha=0.15)
ax.text(1 - indent / 2, 0.7 * top, "opening\ncosts less", ha="right")
ticks = [left, at, threshold, 1]
ax.set_xticks(ticks, [f"{tick:.3g}" for tick in ticks])
ax.locator_params(axis="y", nbins=3)
ax.set(xlim=(left, 1), ylim=(0, 1.1 * top))
ax.set(xlabel="P(cat | weight)", ylabel="expected minutes lost")
plt.show()
