"""A small p-value, and a null hypothesis that is probable all the same."""

from math import exp

import matplotlib.pyplot as plt
import numpy as np
from scipy import special, stats

from snippets.methods.proportion import log_bayes_factor

# The counts are from the worked example in Wikipedia's "Lindley's paradox".
# They are an illustration, not real birth records.
boys, births = 49_581, 98_451
even, doubtful = 0.5, 0.1  # two values of P(null)
narrow_sd = 0.005


def chance_of_null(prior: float, a: float) -> float:
    """P(rate = 1/2 | data), against a Beta(a, a) alternative."""
    log_factor = log_bayes_factor(boys, births, 0.5, a, a)
    return special.expit(special.logit(prior) - log_factor)


def a_for(sd: float) -> float:
    """The a that gives Beta(a, a) this standard deviation."""
    return (1 / (4 * sd**2) - 1) / 2


p_value = stats.binomtest(boys, births).pvalue
flat = chance_of_null(even, 1)
narrow = chance_of_null(even, a_for(narrow_sd))
flat_doubtful = chance_of_null(doubtful, 1)
for_null = exp(-log_bayes_factor(boys, births))
share = boys / births
with np.errstate(divide="ignore", over="ignore"):
    one_in = 1 / stats.binom.pmf(boys, births, 0.5)
results = births + 1

print(f"p = {p_value:.4f}; P(null | data) = {flat:.4f}")

fig, ax = plt.subplots(layout="constrained")
sds = np.geomspace(0.0005, 12**-0.5, 60)  # the last is the flat Beta(1, 1)
for prior, style in [(even, "-"), (doubtful, "--")]:
    curve = [chance_of_null(prior, a_for(sd)) for sd in sds]
    ax.semilogx(sds, curve, style, color="C2")
    ax.text(sds[0], prior + 0.04, f"prior {prior:.0%}", color="C0")
for sd, y in [(narrow_sd, narrow), (sds[-1], flat), (sds[-1], flat_doubtful)]:
    ax.plot(sd, y, "o", color="C2")
    ax.text(sd, y + 0.06, f"{y:.0%}", ha="center")
ax.set_xticks([0.001, 0.01, 0.1, sds[-1]], ["0.001", "0.01", "0.1", "flat"])
ax.set_yticks([0, 0.5, 1], ["0%", "50%", "100%"])
ax.minorticks_off()
ax.set(ylim=(0, 1.1), ylabel="P(null | data)")
ax.set_xlabel("standard deviation of the alternative")
plt.show()
