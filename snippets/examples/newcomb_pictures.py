"""Newcomb's measurements beside the replicas of two models."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.examples.newcomb_check import dfs, minima, replicas, x

shown = 4

samples = np.array([x, *replicas[:shown]])
edges = np.histogram_bin_edges(samples, bins=26)
counts = np.array([np.histogram(values, edges)[0] for values in samples])

fig, ax = plt.subplots(layout="constrained")
for row, heights in enumerate(0.9 * counts / counts.max()):
    color = "C2" if row else "black"
    ax.stairs(heights - row, edges, baseline=-row, fill=True, color=color)
ax.plot(np.sort(x)[:2], [0.25, 0.25], "v", color="C3")
names = ["Newcomb"] + [f"replica {i + 1}" for i in range(shown)]
ax.set_yticks(-np.arange(shown + 1), names)
ax.set(xlabel="coded time (ns)", ylim=(-shown - 0.2, 1.1))
plt.show()

# Heavy tails have no end, so leave out the lowest few of their minima.
models = {"Normal noise": minima[0], f"t noise, df = {dfs[-1]}": minima[-1]}
lowest = float(x.min())
left = min(lowest, minima[0].min(), np.quantile(minima[-1], 0.03))
right = max(lowest, minima[0].max(), minima[-1].max())
edges = np.linspace(left, right, 33)
shares = {
    name: np.histogram(lows, edges)[0] / len(lows)
    for name, lows in models.items()
}
top = max(share.max() for share in shares.values())
for name, share in shares.items():
    fig, ax = plt.subplots(figsize=(4.4, 2.2), layout="constrained")
    ax.stairs(share, edges, fill=True, color="C2")
    ax.vlines(lowest, 0, 1.05 * top, color="black", linestyle="--")
    ax.text(lowest, 1.08 * top, "Newcomb", ha="center")
    ax.text(right, 1.28 * top, name, ha="right", color="C2")
    ax.set(xlabel=f"lowest of the {len(x)} values (ns)", ylim=(0, 1.45 * top))
    ax.set(ylabel="share of replicas")
    plt.show()
