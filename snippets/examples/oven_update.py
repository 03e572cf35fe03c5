"""Three columns of the update table, drawn to one scale."""

import matplotlib.pyplot as plt

from snippets.examples.oven_loaf import likelihood, ovens, posteriors, prior

columns = {"prior": prior, "likelihood": likelihood, "posterior": posteriors}
top = max(column.max() for column in columns.values())

fig, axes = plt.subplots(1, 3, figsize=(4.4, 2.6), layout="constrained")
for i, (name, column) in enumerate(columns.items()):
    ax, color = axes[i], f"C{i}"
    bars = ax.bar(ovens, column, width=0.7, color=color, alpha=0.4)
    bars[column.argmax()].set_alpha(1)
    ax.bar_label(bars, fmt="%.2f", padding=2, size=10)
    ax.text(
        (len(ovens) - 1) / 2,
        1.25 * top,
        name,
        color=color,
        ha="center",
        weight="bold",
    )
    ax.set(ylim=(0, 1.36 * top), yticks=[], xlabel=f"sum {column.sum():g}")
    ax.spines["left"].set_visible(False)
    ax.tick_params(length=0)
plt.show()
