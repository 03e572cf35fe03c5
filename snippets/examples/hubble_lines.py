"""The best line through Hubble's galaxies, its rivals, and two bands."""

import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

from snippets.examples.hubble_fit import level, x, y

tried = [0, 300, 450, 600, 900]  # slopes
shown = 20  # lines drawn from the posterior
modern_slope = 70  # roughly

n, mean_x, mean_y = len(x), np.mean(x), np.mean(y)
u, v = np.array(x) - mean_x, np.array(y) - mean_y
sum_uv, sum_uu = u @ v, u @ u
best_slope, df = sum_uv / sum_uu, n - 2
residuals = v - best_slope * u
s = np.sqrt(residuals @ residuals / df)
thousands = [np.sum((v - w * u) ** 2) / 1000 for w in tried]
multiplier = stats.t.ppf((1 + level) / 2, df)


def reach(gap: np.ndarray, noise: float) -> np.ndarray:
    """Half a band's height, at this distance from the average x."""
    return multiplier * np.sqrt(s**2 / n + s**2 * gap**2 / sum_uu + noise**2)


misses = abs(residuals)
in_narrow = int(np.sum(misses < reach(u, 0)))
in_wide = int(np.sum(misses < reach(u, s)))
print(f"of {n} galaxies, the bands hold {in_narrow} and {in_wide}")

grid = np.linspace(min(x), max(x), 22)
ends, line = grid[[0, -1]], mean_y + best_slope * (grid - mean_x)
names = {"xlabel": "distance (Mpc)", "ylabel": "speed away (km/s)"}

fig, ax = plt.subplots(layout="constrained")
ax.vlines(x, y - residuals, y, color="C7", linewidth=1)
ax.plot(grid, line, color="C1")
ax.plot(x, y, "o", color="black", markersize=4)
# Label the line from below, on the side that it rises away from.
side = "left" if best_slope > 0 else "right"
ax.text(grid[13], line[13] - s / 2, "best fit", c="C1", ha=side, va="top")
ax.locator_params(nbins=4)
ax.set(**names)
plt.show()

fig, ax = plt.subplots(layout="constrained")
rng = np.random.default_rng(1)
for sigma in s * np.sqrt(df / rng.chisquare(df, shown)):  # from its posterior
    height = rng.normal(mean_y, sigma / np.sqrt(n))
    slope = rng.normal(best_slope, sigma / np.sqrt(sum_uu))
    ax.plot(ends, height + slope * (ends - mean_x), c="C2", lw=1, alpha=0.45)
ax.plot(x, y, "o", color="black", markersize=4)
ax.locator_params(nbins=4)
ax.set(**names)
plt.show()

fig, ax = plt.subplots(layout="constrained")
for noise, color, alpha in [(s, "C4", 0.2), (0, "C2", 0.45)]:
    half = reach(grid - mean_x, noise)
    ax.fill_between(grid, line - half, line + half, fc=color, alpha=alpha)
ax.plot(x, y, "o", color="black", markersize=4)
arrow = {"arrowstyle": "-", "color": "black"}
for name, point, corner, side in [
    ("band for the line", (grid[7], line[7]), (0.03, 0.93), "left"),
    (
        "band for a new galaxy",
        (grid[14], line[14] - 1.5 * s),
        (1, 0.03),
        "right",
    ),
]:
    ax.annotate(
        name, point, corner, textcoords=ax.transAxes, ha=side, arrowprops=arrow
    )
ax.locator_params(nbins=4)
ax.set(**names)
plt.show()
