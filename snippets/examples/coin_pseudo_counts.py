"""A Beta prior acts like tosses seen before the experiment began."""

import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

from snippets.examples.coin_tosses import heads, tosses
from snippets.methods.proportion import map_beta

lopsided = (2, 8)  # another prior, drawn for comparison
a, b = 11, 11
flat_a, flat_b = 1, 1

with_prior = map_beta(heads, tosses, a, b)
with_flat = map_beta(heads, tosses, flat_a, flat_b)
print(f"Beta({a}, {b}): {with_prior:.3f}")
print(f"Beta({flat_a}, {flat_b}):   {with_flat:.3f}")

extra_heads, extra_tails = a - 1, b - 1
extra_tosses = extra_heads + extra_tails

fig, ax = plt.subplots(layout="constrained")
thetas = np.linspace(0, 1, 201)[1:-1]  # a density may be infinite at an end
for (first, second), style, x in [
    ((a, b), "-", a / (a + b)),
    (lopsided, "--", lopsided[0] / sum(lopsided)),
    ((1, 1), ":", 0.86),
]:
    density = stats.beta.pdf(thetas, first, second)
    ax.plot(thetas, density, style, color="C0")
    ax.text(x, density.max() + 0.15, f"Beta({first}, {second})", ha="center")
ax.margins(y=0.15)
ax.set(xlim=(0, 1), ylim=(0, None), xticks=[0, 0.5, 1])
ax.locator_params(axis="y", nbins=4)
ax.set(xlabel="θ, the chance of heads", ylabel="prior density")
plt.show()
