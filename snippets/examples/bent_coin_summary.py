"""The mode, the mean and the credible interval, on one curve."""

import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

from snippets.examples.bent_coin import level, new_a, new_b, tail_area

curve = stats.beta(new_a, new_b)
mode = (new_a - 1) / (new_a + new_b - 2)
mean, peak = curve.mean(), curve.pdf(mode)
low, high = curve.interval(level)

fig, ax = plt.subplots(layout="constrained")
# Five sds each way, or as far as a chance can go.
left, right = np.clip(mean + curve.std() * np.array([-5, 5]), 0, 1)
width = right - left
theta = np.linspace(left, right, 101)
inside = np.linspace(low, high, 60)
ax.plot(theta, curve.pdf(theta), color="C2")
ax.fill_between(inside, curve.pdf(inside), color="C2", alpha=0.25, lw=0)

top = 1.12 * peak
ax.vlines(mode, 0, top, color="black", linewidth=1)
ax.vlines(mean, 0, top, color="black", linewidth=1, linestyle="--")
gap = width / 70 if mode >= mean else -width / 70  # labels face outwards
sides = ["left", "right"] if mode >= mean else ["right", "left"]
ax.text(mode + gap, 1.08 * peak, f"mode {mode:.3f}", ha=sides[0])
ax.text(mean - gap, 1.08 * peak, f"mean {mean:.3f}", ha=sides[1])
area = f"{100 * level:g}%"
ax.text(curve.ppf(0.22), peak / 7, area, ha="center", weight="bold")

pointer = {"arrowstyle": "-", "color": "C7"}
tail = f"{100 * tail_area:g}%"
for end, edge in [(low, left), (high, right)]:
    in_tail, beside = (9 * end + edge) / 10, ((end + edge) / 2, 0.4 * peak)
    ax.annotate(
        tail, (in_tail, peak / 50), beside, ha="center", arrowprops=pointer
    )
ax.set_xticks([low, high], [f"{low:.3f}", f"{high:.3f}"])
ax.locator_params(axis="y", nbins=4)
ax.set(xlim=(left - width / 30, right + width / 30), ylim=(0, 1.25 * peak))
ax.set(xlabel="θ, the chance of heads", ylabel="density")
plt.show()
