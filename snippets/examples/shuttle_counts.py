"""Every earlier flight, by its temperature, beside the day of the launch."""

from collections import Counter

import matplotlib.pyplot as plt

from snippets.examples.shuttle_flights import launch_day, with_damage, without

tallest = max(Counter(without).values())
rows = [
    ("no damage", without, 0, "o", "C4"),
    ("damage", with_damage, tallest + 3, "X", "C3"),
]
warmest = max(*with_damage, *without)

fig, ax = plt.subplots(figsize=(4.4, 2.5), layout="constrained")
for name, degrees, floor, marker, color in rows:
    # Stack the flights that share a temperature.
    y = [floor + degrees[:i].count(t) for i, t in enumerate(degrees)]
    ax.plot(degrees, y, marker, color=color, markersize=5)
    ax.text(warmest, max(y) + 0.8, name, color=color, ha="right")
ax.axvline(launch_day, color="black", linestyle="--", linewidth=1)
ax.annotate(
    "Challenger", (launch_day, tallest), (4, 0), textcoords="offset points"
)
ax.set(ylim=(-1, max(y) + 2.5), yticks=[], xlabel="launch temperature (°F)")
ax.spines["left"].set_visible(False)
plt.show()
