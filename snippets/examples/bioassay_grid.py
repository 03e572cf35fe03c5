"""Do the sampler's draws agree with a grid?"""

import matplotlib.pyplot as plt
import numpy as np
from scipy.optimize import minimize

from snippets.examples.bioassay import log_posterior
from snippets.examples.bioassay_start import draws, starts, step, warm
from snippets.methods.sampling import metropolis

chains = metropolis(log_posterior, starts, draws, step, seed=0)[:, warm:]
a, b = np.concatenate(chains).T
kept, means = len(b), (a.mean(), b.mean())

# The grid reaches one sd beyond the draws, to take in the tails.
a_grid = np.linspace(a.min() - a.std(), a.max() + a.std(), 50)
b_grid = np.linspace(b.min() - b.std(), b.max() + b.std(), 80)
logs = np.array([[log_posterior(np.r_[i, j]) for j in b_grid] for i in a_grid])
grid = np.exp(logs - logs.max())
grid /= grid.sum()
grid_means = grid.sum(axis=1) @ a_grid, grid.sum(axis=0) @ b_grid

peak = minimize(lambda x: -log_posterior(x), means, method="Nelder-Mead").x
above_peak = np.mean(b > peak[1])
print(f"mean slope: {means[1]:.3g} from draws, {grid_means[1]:.3g} by grid")

fig, ax = plt.subplots(figsize=(4.4, 2.8), layout="constrained")
bars, edges = np.histogram(b, bins=24, density=True)
top = 1.1 * bars.max()
ax.stairs(bars, edges, fill=True, color="C2", alpha=0.3)
ax.plot(b_grid, grid.sum(axis=0) / np.diff(b_grid)[0], color="C2")
ax.vlines(peak[1], 0, top, "black", ":", lw=1)
ax.vlines(means[1], 0, top, "black", "--", lw=1)
sides = ["right", "left"] if peak[1] < means[1] else ["left", "right"]
ax.text(peak[1], 1.03 * top, "best fit", ha=sides[0])
ax.text(means[1], 1.03 * top, "posterior mean", ha=sides[1])
ax.text(b_grid[-1], top / 2, "bars: draws\ncurve: grid", c="C2", ha="right")
ax.set(ylim=(0, 1.15 * top), yticks=[])
ax.set(xlabel="slope, b", ylabel="posterior density")
plt.show()
