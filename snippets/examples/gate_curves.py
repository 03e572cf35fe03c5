"""The two posteriors of an A/B test, and the posterior of the lift."""

import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

from snippets.examples.gate_test import draw_worlds, players, returned

bins = 40

if not len(players) == len(returned) == 2:
    raise ValueError(f"players {players} and returned {returned} need 2 arms")

worlds = 100 * draw_worlds(returned, players)  # as percentages
lift = worlds[:, 1] - worlds[:, 0]
low, high = np.quantile(lift, [0.025, 0.975])

fig, ax = plt.subplots(figsize=(4.4, 2.4), layout="constrained")
arms = zip("AB", returned, players, worlds.T, ["-", "--"], strict=True)
for name, k, n, rates, style in arms:
    percent = np.linspace(rates.min(), rates.max(), 120)
    density = stats.beta.pdf(percent, 1 + k, 1 + n - k, scale=100)
    ax.plot(percent, density, style, color="C2")
    ax.text(percent[density.argmax()], 1.05 * density.max(), name, ha="center")
ax.locator_params(axis="x", nbins=4)
ax.margins(y=0.25)
ax.set(ylim=(0, None), yticks=[], ylabel="density")
ax.set_xlabel("players who come back (%)")
plt.show()

# The edges are multiples of the width, so that no bin straddles 0.
width = np.ptp(lift) / bins
edges = width * np.arange(lift.min() // width, lift.max() // width + 2)
shares = np.histogram(lift, edges)[0] / len(lift)
top = 1.05 * shares.max()
left, right = min(edges[0], 0), max(edges[-1], 0)
padding = 0.2 * (right - left)  # room for the labels

fig, ax = plt.subplots(figsize=(4.4, 2.6), layout="constrained")
ax.stairs(shares, edges, fill=True, color="C2", alpha=0.3)
ax.stairs(np.where(edges[:-1] >= 0, shares, 0), edges, fill=True, color="C2")
ax.vlines(0, 0, top, color="black", linewidth=1)
ax.plot([low, high], [1.08 * top] * 2, "|-", color="black")
ax.text((low + high) / 2, 1.15 * top, "credible interval", ha="center")
label = f"B better\nin {np.mean(lift > 0):.0%}"
ax.text(right + padding, 0.25 * top, label, ha="right")
ax.locator_params(axis="x", nbins=5)
ax.set(xlim=(left - padding / 4, right + padding), ylim=(0, 1.3 * top))
ax.set(xlabel="lift of B over A (points)", yticks=[], ylabel="worlds")
plt.show()
