"""The visits to a cat flap, sorted by class and by weight."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.examples.flap_visits import (
    alike,
    cats,
    dogs,
    totals,
    visitor,
    weights,
)

fig, axes = plt.subplots(
    2, figsize=(4.4, 3.2), sharex=True, sharey=True, layout="constrained"
)
top = max(*cats, *dogs)
width = 0.8 * min(np.diff(sorted(weights)))
for ax, counts, count in zip(axes, [cats, dogs], alike, strict=True):
    ax.bar(weights, counts, width, color="C7", alpha=0.35)
    ax.bar(visitor, count, width, color="C2")
    ax.text(visitor, count + top / 20, f"{count}", ha="center", weight="bold")
    ax.locator_params(axis="y", nbins=3)
    ax.set(ylim=(0, 1.3 * top), ylabel="visits")
axes[0].text(max(weights), 1.1 * top, f"{totals[0]} cats", ha="right")
axes[1].text(max(weights), 1.1 * top, f"{totals[1]} dogs", ha="right")
axes[1].set(xticks=weights[:: len(weights) // 13 + 1], xlabel="weight (kg)")
plt.show()
