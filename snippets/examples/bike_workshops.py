"""The workshop that the habit imagines, above the real one."""

import matplotlib.pyplot as plt

from snippets.examples.bike_click import (
    false_alarm_rate,
    hit_rate,
    prior,
    total,
)
from snippets.methods.evidence import natural_frequencies

imagined = natural_frequencies(int(total), 0.5, hit_rate, false_alarm_rate)
real = natural_frequencies(int(total), prior, hit_rate, false_alarm_rate)

fig, axes = plt.subplots(2, figsize=(4.4, 3.8), layout="constrained")
workshops = [
    (imagined, "the workshop that the habit imagines"),
    (real, "the real workshop"),
]
for ax, (counts, name) in zip(axes, workshops, strict=True):
    cracked = counts.hits + counts.misses
    intact = total - cracked
    start = cracked + 0.01 * total  # a gap between the two groups
    end = start + intact
    ax.bar([0, start], 1, [cracked, intact], align="edge", fc="C7", alpha=0.25)
    ax.bar(0, hit_rate, cracked, align="edge", color="C2")
    ax.bar(start, false_alarm_rate, intact, align="edge", color="black")
    ax.text(0, 1.4, name, weight="bold")
    ax.text(0, 1.08, f"{cracked:,.0f} cracked", color="C0")
    ax.text(end, 1.08, f"{intact:,.0f} intact", ha="right")
    ax.text(0, -0.25, f"{counts.hits:,.0f} click", color="C2")
    ax.text(end, -0.25, f"{counts.false_alarms:,.0f} click", ha="right")
    ax.set(xlim=(0, end), ylim=(-0.45, 1.65))
    ax.axis("off")
plt.show()
