"""Is the Belgian euro fair? A p-value and a Bayes factor."""

import numpy as np
from scipy import special, stats

from snippets.methods.proportion import log_bayes_factor

heads, spins = 140, 250  # as reported in The Guardian, 4 January 2002
null = 0.5
a, b = 50, 50  # an alternative that expects a slight bias
prior_null = 0.5

p_value = stats.binomtest(heads, spins, null).pvalue
log_flat_factor = log_bayes_factor(heads, spins, null)
log_factor = log_bayes_factor(heads, spins, null, a, b)
# Stay in logs: with much data, a factor is too large for a float.
chance_null = special.expit(special.logit(prior_null) - log_factor)
low, high = stats.beta.interval(0.95, 1 + heads, 1 + spins - heads)

# The pieces of the sums, for working them by hand.
coins = 10_000
tails, results, share = spins - heads, spins + 1, heads / spins
if_null = stats.binom.pmf(heads, spins, null)
one_tail = coins * stats.binom.sf(heads - 1, spins, null)
match_null, match_flat = coins * if_null, coins / results
match_slight = coins * stats.betabinom.pmf(heads, spins, a, b)
flat_chance_null = special.expit(-log_flat_factor)  # from even odds
slight = stats.beta.interval(0.95, a, b)
log_if_best, log_if_null = stats.binom.logpmf(heads, spins, [share, null])
least_chance_null = special.expit(log_if_null - log_if_best)
log_factors = [log_flat_factor, log_factor, log_if_best - log_if_null]
with np.errstate(over="ignore"):
    flat_factor, factor, best_factor = np.exp(log_factors)


def format_factor(log_value: float) -> str:
    """A factor from its log, as a power of ten if it is extreme."""
    if abs(log_value) > 100:
        return f"10^{log_value / np.log(10):.0f}"
    return f"{np.exp(log_value):.3g}"


if __name__ == "__main__":
    if not 0 <= prior_null <= 1:
        raise ValueError(f"prior_null must be from 0 to 1, not {prior_null}")
    print(f"p-value: {p_value:.2g}")
    print("Bayes factor against the null")
    print(f"  flat: {format_factor(log_flat_factor)}")
    print(f"  Beta({a}, {b}): {format_factor(log_factor)}")
    print(f"then P(null | data) = {chance_null:.0%}")
    d = max(3, 1 - int(np.floor(np.log10(high - low))))  # decimals to show
    print(f"95% interval: {low:.{d}f} to {high:.{d}f}")
