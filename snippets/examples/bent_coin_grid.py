"""A finer grid comes closer to the exact posterior."""

import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

from snippets.examples.bent_coin import new_a, new_b
from snippets.examples.coin_tosses import heads, tails

coarse, fine = 5, 20
curve = stats.beta(new_a, new_b)


def on_grid(slices: int) -> tuple[np.ndarray, np.ndarray]:
    """The middle of each slice of [0, 1], and its probability."""
    theta = (np.arange(slices) + 0.5) / slices
    prior = np.full(slices, 1 / slices)
    likelihood = theta**heads * (1 - theta) ** tails
    joint = likelihood * prior
    if not joint.any():
        raise ValueError(f"{heads + tails} tosses round the likelihood to 0")
    return theta, joint / joint.sum()


for slices in (coarse, fine):
    theta, probability = on_grid(slices)
    print(f"{slices:2} slices: mean {theta @ probability:.4f}")
print(f"exact:     mean {curve.mean():.4f}")

fig, axes = plt.subplots(
    2, figsize=(4.4, 3.6), sharex=True, layout="constrained"
)
smooth = np.linspace(0, 1, 101)
tallest_bar = max(n * on_grid(n)[1].max() for n in (coarse, fine))
top = 1.15 * max(curve.pdf(smooth).max(), tallest_bar)
for ax, slices in zip(axes, (coarse, fine), strict=True):
    theta, probability = on_grid(slices)
    width = 1 / slices
    density = probability / width
    ax.bar(theta, density, width, color="C2", alpha=0.35, edgecolor="white")
    ax.plot(smooth, curve.pdf(smooth), color="C2")
    ax.text(0.03 if heads >= tails else 0.75, 0.8 * top, f"{slices} slices")
    ax.set(xlim=(0, 1), ylim=(0, top), ylabel="density")
axes[0].text(min(0.85, curve.ppf(0.9)), 0.8 * top, "exact", color="C2")
axes[1].set_xlabel("θ, the chance of heads")
plt.show()
