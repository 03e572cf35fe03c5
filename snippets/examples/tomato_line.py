"""Fit a line by least squares, and compare it with the true line."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.examples.tomato_plants import (
    doses,
    heights,
    true_intercept,
    true_slope,
)
from snippets.methods.line_fit import fit_line

mean_dose, mean_height = np.mean(doses), np.mean(heights)
u, v = doses - mean_dose, heights - mean_height
sum_uv, sum_uu = np.sum(u * v), np.sum(u**2)
by_hand = sum_uv / sum_uu

intercept, (slope,) = fit_line(doses, heights)
print(f"by hand: {by_hand:.1f}, by fit_line: {slope:.1f}")

fitted = intercept + slope * doses
truth = true_intercept + true_slope * doses
fitted_error = np.sum((heights - fitted) ** 2)
true_error = np.sum((heights - truth) ** 2)

fig, ax = plt.subplots(layout="constrained")
ax.vlines(doses, fitted, heights, color="C7", linewidth=1)
ax.plot(doses, fitted, color="C1")
ax.plot(doses, truth, "--", color="C7")
ax.plot(doses, heights, "o", color="black")
ax.text(doses[-1] + 0.15, fitted[-1], "best fit", color="C1", va="center")
ax.text(doses[-1] + 0.15, float(truth[-1]), "true line", va="center")
ax.set(xlim=(-0.2, doses[-1] + 1.2), xticks=doses)
ax.locator_params(axis="y", nbins=4, integer=True)
ax.set(xlabel="feed (g)", ylabel="plant height (cm)")
plt.show()
