"""Scale each class's curve by its prior: they cross at the boundary."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import norm

from snippets.examples.flap_model import boundary, cat_mean, dog_mean, sd
from snippets.examples.flap_moved import new_cat_prior
from snippets.examples.flap_visits import cat_prior

priors = [cat_prior, new_cat_prior]
edges = [boundary(prior) for prior in priors]
lightest = max(0, min(*edges, min(cat_mean, dog_mean) - 3 * sd))
heaviest = max(*edges, max(cat_mean, dog_mean) + 3 * sd)
kg = np.linspace(lightest, heaviest, 79)
top = norm.pdf(0, scale=sd)

fig, axes = plt.subplots(
    2, figsize=(4.4, 3.4), sharex=True, sharey=True, layout="constrained"
)
for ax, prior, edge in zip(axes, priors, edges, strict=True):
    cat_curve = prior * norm.pdf(kg, cat_mean, sd)
    dog_curve = (1 - prior) * norm.pdf(kg, dog_mean, sd)
    ax.plot(kg, cat_curve, color="C2")
    ax.plot(kg, dog_curve, color="C2", linestyle="--")
    ax.text(
        cat_mean, cat_curve.max() + top / 15, f"cats, {prior:.0%}", ha="right"
    )
    ax.text(dog_mean, dog_curve.max() + top / 15, f"dogs, {1 - prior:.0%}")
    ax.vlines(edge, 0, 0.9 * top, color="black", linewidth=1)
    ax.text(edge, 0.95 * top, f"{edge:.2f}", ha="center", weight="bold")
    ax.set(ylim=(0, 1.2 * top), yticks=[])
axes[1].set(xlabel="weight (kg)")
fig.supylabel("likelihood × prior", fontsize=11)
plt.show()
