"""One morning's loaves, by oven, with the burnt ones marked."""

import matplotlib.pyplot as plt

from snippets.examples.oven_loaf import baked, burnt, ovens

fig, ax = plt.subplots(figsize=(4.4, 2.5), layout="constrained")
rows = range(len(ovens))
gap = baked.max() / 40
ax.barh(rows, baked, height=0.45, color="C0", alpha=0.25)
ax.barh(rows, burnt, height=0.45, color="C1")
for row, oven in enumerate(ovens):
    ax.text(-gap, row, f"oven {oven}", ha="right", va="center")
    ax.text(0, row - 0.31, f"{burnt[row]:.0f} burnt", color="C1", weight=700)
    label = f"{baked[row]:.0f} loaves"
    ax.text(baked[row] + gap, row, label, color="C0", va="center")
ax.set(xlim=(-0.25 * baked.max(), 1.35 * baked.max()))
ax.set(ylim=(len(ovens) - 0.65, -0.6))
ax.axis("off")
plt.show()
