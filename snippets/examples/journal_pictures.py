"""Which trials reach the journals, and what a reader can learn from them."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.examples.journal_trials import (
    belief,
    other,
    positive,
    seen_no,
    seen_yes,
    shares,
)
from snippets.methods.update import posterior_from_logs

naive_logs = seen_yes * np.log(shares) + seen_no * np.log(1 - shares)
naive = posterior_from_logs(np.zeros(len(shares)), naive_logs)
if_none = other["yes"] / (other["yes"] + other["no"])  # no trial is positive

fig, ax = plt.subplots(figsize=(4.4, 3.1), layout="constrained")
leftmost, rightmost = max(positive.values()), max(other.values())
gap = (leftmost + rightmost) / 60
rows = [
    ("yes", "published as positive", "C1", 1),
    ("no", "published as not positive", "C1", 0.5),
    ("hidden", "never published", "C7", 0.4),
]
for row, (fate, name, color, alpha) in enumerate(rows):
    left, right = positive[fate], other[fate]
    ax.barh(-row, [-left, right], 0.4, color=color, alpha=alpha)
    ax.plot([0, 0], [-row - 0.25, -row + 0.25], color="black", lw=1)
    ax.text(0, -row + 0.32, name, ha="center")
    ax.text(-left - gap, -row, str(left), ha="right", va="center")
    ax.text(right + gap, -row, str(right), va="center")
ax.text(-3 * gap, 0.8, "← really positive", ha="right", weight="bold")
ax.text(3 * gap, 0.8, "really not →", weight="bold")
ax.set(xlim=(-leftmost - 6 * gap, rightmost + 11 * gap), ylim=(-2.35, 1.05))
ax.axis("off")

fig, ax = plt.subplots(figsize=(4.4, 2.7), layout="constrained")
ax.fill_between(shares, belief, color="C2", alpha=0.3, lw=0)
ax.plot(shares, belief, color="C2")
ax.plot(shares, naive, "--", color="C3")
top = max(belief.max(), naive.max())
for name, curve, color in [
    ("allows for selection", belief, "C2"),
    ("ignores selection", naive, "C3"),
]:
    peak = shares[curve.argmax()]
    side = ["left", "center", "right"][int(3 * peak)]  # stay inside the axes
    ax.text(peak, curve.max() + top / 20, name, color=color, ha=side)
ax.set_xticks([0, 0.25, 0.5, 0.75, 1], ["0%", "25%", "50%", "75%", "100%"])
ax.locator_params(axis="y", nbins=3)
ax.yaxis.set_major_formatter(lambda y, _: f"{100 * y:g}%")
ax.set(xlim=(0, 1), ylim=(0, 1.2 * top), ylabel="posterior")
ax.set(xlabel="share of all trials that are positive")
plt.show()
