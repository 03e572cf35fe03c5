"""Keep the share of heads fixed, and let the data outgrow the prior."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.examples.coin_map import data, estimates, prior_mean, prior_sd
from snippets.examples.coin_tosses import heads, tosses
from snippets.methods.proportion import map_normal

share = heads / tosses
sizes = [n for _, n in data]
times = np.unique(np.geomspace(1, sizes[-1] / tosses, 60).round().astype(int))
curve = [
    map_normal(heads * t, tosses * t, prior_mean, prior_sd) for t in times
]

fig, ax = plt.subplots(layout="constrained")
ax.axhline(share, color="C1", linestyle="--", linewidth=1.2)
ax.axhline(prior_mean, color="C0", linestyle=":", linewidth=1.5)
ax.semilogx(tosses * times, curve, color="C2")
ax.plot(sizes, estimates, "o", color="C2")
ax.text(1.5 * sizes[0], estimates[0] - 0.005, f"MAP {estimates[0]:.3f}")
for n, estimate in zip(sizes[1:], estimates[1:], strict=True):
    ax.text(1.5 * n, estimate - 0.025, f"{estimate:.3f}", ha="center")
ax.text(tosses, share + 0.008, "MLE", color="C1")
label = f"prior, τ = {prior_sd:g}"
ax.text(sizes[-1], prior_mean + 0.008, label, color="C0", ha="right")
ax.set_xticks(sizes, [f"{n:,}" for n in sizes])
ax.minorticks_off()
ax.set(xlim=(tosses / 2, 5 * sizes[-1]), yticks=[prior_mean, share])
ax.set_ylim(min(prior_mean, share) - 0.03, max(prior_mean, share) + 0.03)
ax.set(xlabel="number of tosses", ylabel="estimate of θ")
plt.show()
