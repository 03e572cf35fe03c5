"""A p-value is an area. A Bayes factor is a ratio of two heights."""

import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

from snippets.examples.euro_test import a, b, coins, heads, null, spins

# Draw the counts as far out as the data, and five sds of the null's.
centre, sd = spins * null, stats.binom.std(spins, null)
gap = abs(heads - centre)
half_width = max(5 * sd, 1.5 * gap)
first, last = max(0, centre - half_width), min(spins, centre + half_width)
counts = np.arange(int(first), int(last) + 1)
below, above = int(np.floor(centre - gap)), int(np.ceil(centre + gap))
ticks = [tick for tick in (below, centre, above) if 0 <= tick <= spins]

fair = coins * stats.binom.pmf(counts, spins, null)
flat = coins * stats.betabinom.pmf(counts, spins, 1, 1)
slight = coins * stats.betabinom.pmf(counts, spins, a, b)
extreme = (counts <= below) | (counts >= above)
edges = np.append(counts, counts[-1] + 1) - 0.5

fig, ax = plt.subplots(figsize=(4.4, 2.7), layout="constrained")
ax.stairs(fair, edges, fill=True, color="C1", alpha=0.25)
ax.stairs(fair * extreme, edges, fill=True, color="C1")
if below >= 0:
    ax.text(below, fair.max() / 4, f"{below} or\nfewer", ha="right")
if above <= spins:
    ax.text(above, fair.max() / 4, f"{above} or\nmore")
ax.set(xlabel="number of heads seen", ylabel="coins", xticks=ticks)
plt.show()

fig, ax = plt.subplots(layout="constrained")
for curve, style in [(fair, "-"), (slight, "--"), (flat, ":")]:
    ax.plot(counts, curve, style, color="C1")
    ax.plot(heads, curve[counts == heads], "o", color="black", markersize=5)
ax.text(centre - sd, 0.9 * fair.max(), "fair", ha="right")
shoulder = np.searchsorted(slight.cumsum(), 0.1 * slight.sum())
ax.text(counts[shoulder], 1.2 * slight[shoulder], "slight bias", ha="right")
ax.text(centre, flat[0] + fair.max() / 25, "any bias", ha="center")
ax.axvline(heads, color="C7", linewidth=1)
ax.margins(x=0, y=0.12)
ax.set(ylim=(0, None), xticks=ticks)
ax.set(xlabel="number of heads seen", ylabel="coins")
plt.show()
