"""Which chance of heads makes the tosses most probable?"""

import math
from fractions import Fraction

import matplotlib.pyplot as plt
import numpy as np

from snippets.examples.coin_tosses import heads, likelihood, tails, tosses

repeats = 1_000_000
candidates = np.array([0.3, 0.5, 0.6, 0.7, 0.8, 0.9])
matches = repeats * likelihood(candidates)

thetas = np.linspace(0, 1, 101)
by_search = thetas[np.argmax(likelihood(thetas))]
estimate = heads / tosses

if __name__ == "__main__":
    if min(thetas) < 0 or max(thetas) > 1:
        raise ValueError("thetas must be from 0 to 1")
    print(f"by search:  {by_search:.2f}")
    print(f"by formula: {estimate:.2f}")

peak = likelihood(estimate)
over_fair = peak / likelihood(0.5)
area = Fraction(1, (tosses + 1) * math.comb(tosses, tails))

fig, ax = plt.subplots(layout="constrained")
ax.plot(thetas, likelihood(thetas), color="C1")
ax.plot(candidates, likelihood(candidates), "o", color="C1")
ax.plot([estimate, estimate], [0, peak], "--", color="C7", linewidth=1)
ax.text(estimate, 1.07 * peak, f"peak at {estimate:g}", ha="center")
ax.text(0.46, likelihood(0.5), "fair coin", ha="right", va="center")
ax.set(xlim=(0, 1), ylim=(0, 1.2 * peak), xticks=[0, 0.5, estimate, 1])
ax.locator_params(axis="y", nbins=3)
ax.set(xlabel="θ, the chance of heads", ylabel="likelihood")
plt.show()
