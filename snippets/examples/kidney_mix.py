"""Each operation's overall rate is pulled towards its usual patients."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.examples.kidney_stones import (
    large_if_keyhole,
    large_if_open,
    large_rates,
    see_keyhole,
    see_open,
    small_rates,
)

fig, ax = plt.subplots(figsize=(4.4, 3), layout="constrained")
operations = [
    ("open surgery", "C4", "-", large_if_open, see_open),
    ("keyhole surgery", "black", "--", large_if_keyhole, see_keyhole),
]
gap = np.ptp([*small_rates, *large_rates]) / 15
for i, (name, color, line, mix, overall) in enumerate(operations):
    ends = [small_rates[i], large_rates[i]]
    # Label the upper line from above, and the lower from below.
    is_upper = np.mean(ends) > np.mean([*small_rates, *large_rates])
    shift, side = (gap, "bottom") if is_upper else (-gap, "top")
    ax.plot([0, 1], ends, line, color=color)
    ax.plot(mix, overall, "o", color=color, ms=8)
    ax.text(
        mix, overall + shift, f"{overall:.0%}", c=color, ha="center", va=side
    )
    x = 0.3 if mix > 0.5 else 0.7  # away from the dot
    y = np.interp(x, [0, 1], ends) + shift
    ax.text(x, y, name, c=color, ha="left" if is_upper else "right", va=side)
ax.set_xticks([0, 0.5, 1], ["0%", "50%", "100%"])
ax.locator_params(axis="y", nbins=4)
ax.yaxis.set_major_formatter(lambda y, _: f"{100 * y:g}%")
ax.margins(x=0, y=0.15)
ax.set(xlabel="patients with a large stone", ylabel="success rate")
plt.show()
