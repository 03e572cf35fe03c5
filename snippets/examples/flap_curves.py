"""Read a visitor's two likelihoods off the two fitted curves."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import norm

from snippets.examples.flap_model import cat_mean, dog_mean, heights, sd
from snippets.examples.flap_visits import visitor

lightest = max(0, min(visitor, min(cat_mean, dog_mean) - 3 * sd))
heaviest = max(visitor, max(cat_mean, dog_mean) + 3 * sd)
kg = np.linspace(lightest, heaviest, 131)
top = norm.pdf(0, scale=sd)

fig, ax = plt.subplots(layout="constrained")
ax.plot(kg, norm.pdf(kg, cat_mean, sd), color="C1")
ax.plot(kg, norm.pdf(kg, dog_mean, sd), color="C1", linestyle="--")
sides = ["right", "left"] if cat_mean < dog_mean else ["left", "right"]
inwards = (dog_mean - cat_mean) / 3
ax.text(cat_mean + inwards, 1.05 * top, "p(weight | cat)", c="C1", ha=sides[0])
ax.text(dog_mean - inwards, 1.05 * top, "p(weight | dog)", c="C1", ha=sides[1])
ax.vlines(visitor, 0, heights.max(), color="C7", linewidth=1)
for height in heights:
    ax.plot(visitor, height, "o", color="black")
    ax.text(visitor - sd / 6, height, f"{height:.3f}", ha="right", va="center")
ax.locator_params(axis="y", nbins=4)
ax.set(ylim=(0, 1.17 * top), xticks=[cat_mean, visitor, dog_mean])
ax.set(xlabel="weight (kg)", ylabel="density")
plt.show()
