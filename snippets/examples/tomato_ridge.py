"""A Normal prior on the slope turns least squares into ridge regression."""

import matplotlib.pyplot as plt

from snippets.examples.tomato_plants import (
    doses,
    heights,
    noise_sd,
    true_intercept,
    true_slope,
)
from snippets.methods.line_fit import fit_line

slope_sd = 1.5  # the prior on the slope, in cm for each gram
penalty = noise_sd**2 / slope_sd**2

mle_intercept, (mle_slope,) = fit_line(doses, heights)
map_intercept, (map_slope,) = fit_line(doses, heights, ridge=penalty)
print(f"least squares: {mle_slope:.2f}, ridge: {map_slope:.2f}")

fig, ax = plt.subplots(layout="constrained")
for name, line, style, color in [
    ("MLE", mle_intercept + mle_slope * doses, "-", "C1"),
    ("MAP", map_intercept + map_slope * doses, "-", "C2"),
    ("true line", true_intercept + true_slope * doses, "--", "C7"),
]:
    ax.plot(doses, line, style, color=color)
    ax.text(doses[-1] + 0.15, float(line[-1]), name, color=color, va="center")
ax.plot(doses, heights, "o", color="black")
ax.set(xlim=(-0.2, doses[-1] + 1.2), xticks=doses)
ax.locator_params(axis="y", nbins=4, integer=True)
ax.set(xlabel="feed (g)", ylabel="plant height (cm)")
plt.show()
