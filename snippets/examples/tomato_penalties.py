"""What do the ridge and lasso penalties do to a slope, and at what cost?"""

import matplotlib.pyplot as plt
import numpy as np

from snippets.examples.tomato_plants import (
    doses,
    heights,
    noise_sd,
    true_slope,
)

slope_sd = 1.5  # the Normal prior
laplace_scale = 1  # the Laplace prior
wonder_slope = 4  # a truth that those priors do not expect

u = doses - doses.mean()
sum_uu, sum_uv = u @ u, u @ heights
shrink = sum_uu / (sum_uu + noise_sd**2 / slope_sd**2)
cut = noise_sd**2 / laplace_scale / sum_uu


def lasso(slope: np.ndarray) -> np.ndarray:
    """Move a least-squares slope towards 0 by `cut`, and stop at 0."""
    return np.sign(slope) * np.maximum(abs(slope) - cut, 0)


lasso_slope = float(lasso(np.array(sum_uv / sum_uu)))

# Over repeated experiments, mean squared error = bias**2 + variance.
variance = noise_sd**2 / sum_uu
ridge_variance = shrink**2 * variance
bias_squared = ((1 - shrink) * np.array([true_slope, wonder_slope])) ** 2
ridge_error = bias_squared + ridge_variance
print(f"lasso slope: {lasso_slope:.2f}")
print(f"squared error: {variance:.2f}, with ridge {ridge_error[0]:.2f}")

fig, ax = plt.subplots(layout="constrained")
slopes = np.array([-2, -cut, cut, 2])
for name, result, style, color in [
    ("no penalty", slopes, ":", "C1"),
    ("ridge (L2)", shrink * slopes, "--", "C2"),
    ("lasso (L1)", lasso(slopes), "-", "C4"),
]:
    ax.plot(slopes, result, style, color=color)
    ax.text(2.1, result[-1], name, color=color, va="center")
ax.set(xlim=(-2.1, 3.5), xticks=range(-2, 3), yticks=range(-2, 3))
ax.set(xlabel="least-squares slope", ylabel="slope after the penalty")
plt.show()
