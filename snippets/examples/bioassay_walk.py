"""What do the first steps of a Metropolis walk look like?"""

import matplotlib.pyplot as plt
import numpy as np

from snippets.examples.bioassay import log_posterior, starts, step
from snippets.methods.sampling import metropolis

shown, traced = 150, 400

walk = metropolis(log_posterior, starts, shown, step, seed=0)[2]
path = np.vstack([starts[2], walk])
places, stays = np.unique(path, axis=0, return_counts=True)
chains = metropolis(log_posterior, starts, traced, step, seed=0)
timid = metropolis(log_posterior, starts, traced, np.divide(step, 60), seed=0)

a_grid, b_grid = np.linspace(-3, 6, 28), np.linspace(0, 36, 37)
hill = np.exp([[log_posterior(np.r_[i, j]) for i in a_grid] for j in b_grid])

fig, ax = plt.subplots(figsize=(4.4, 3.4), layout="constrained")
levels = hill.max() * np.array([0.02, 0.2, 0.6])
ax.contour(a_grid, b_grid, hill, levels, colors="C2", linewidths=1.5)
ax.plot(*path.T, color="C7", linewidth=0.7)
for least, size in [(1, 3), (4, 5.5), (10, 9)]:
    ax.plot(*places[stays >= least].T, "o", color="black", markersize=size)
ax.text(path[0, 0], path[0, 1] + 1.5, "start", ha="center")
ax.set(xlim=(-6, 6), ylim=(0, 36), xlabel="intercept, a", ylabel="slope, b")
plt.show()

fig, axes = plt.subplots(2, figsize=(4.4, 4), layout="constrained")
for ax, walks, label in [
    (axes[0], chains, "the chains mix"),
    (axes[1], timid, "tiny steps: they do not"),
]:
    for each, color in zip(walks, ["C2", "C4", "C7", "black"], strict=True):
        ax.plot(range(0, traced, 5), each[::5, 1], color=color, linewidth=0.9)
    ax.text(traced, 45, label, ha="right")
    ax.set(ylim=(-2, 50), yticks=[0, 20, 40], xticks=[], ylabel="slope, b")
axes[1].set(xticks=[0, 200, 400], xlabel="draw number")
plt.show()
