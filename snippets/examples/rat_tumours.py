"""What is one experiment's tumour rate, in the light of seventy others?"""

import numpy as np
from scipy import special, stats

from snippets.examples.adaptive_grid import tabulate_posterior

# Tarone (1982), as given in Bayesian Data Analysis, table 5.1.
# fmt: off
tumours = np.array([
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2,
    2, 2, 2, 2, 2, 2, 2, 1, 5, 2, 5, 3, 2, 7, 7, 3, 3, 2, 9, 10, 4, 4, 4, 4,
    4, 4, 4, 10, 4, 4, 4, 5, 11, 12, 5, 5, 6, 5, 6, 6, 6, 6, 16, 15, 15, 9, 4,
])
rats = np.array([
    20, 20, 20, 20, 20, 20, 20, 19, 19, 19, 19, 18, 18, 17, 20, 20, 20, 20,
    19, 19, 18, 18, 25, 24, 23, 20, 20, 20, 20, 20, 20, 10, 49, 19, 46, 27,
    17, 49, 47, 20, 20, 13, 48, 50, 20, 20, 20, 20, 20, 20, 20, 48, 19, 19,
    19, 22, 46, 49, 20, 20, 23, 19, 22, 20, 20, 20, 52, 46, 47, 24, 14,
])
# fmt: on

if len(tumours) != len(rats):
    raise ValueError(f"tumours has {len(tumours)} counts, rats {len(rats)}")
for k, n in zip(tumours, rats, strict=True):
    if not (k % 1 == n % 1 == 0 and 0 <= k <= n and n > 0):
        raise ValueError(
            f"{k} tumours in {n} rats: expected whole numbers, "
            "with rats above 0 and tumours from 0 to rats"
        )
if not np.any((tumours > 0) & (tumours < rats)):
    raise ValueError(
        "every count in tumours is 0 or all of its rats, so the posterior "
        "is improper: one experiment or more must have both outcomes"
    )


def log_posterior(log_odds: np.ndarray, log_s: float) -> np.ndarray:
    """The log posterior density of the log-odds of m and the log of s."""
    m, s = special.expit(log_odds[:, None]), np.exp(log_s)
    fits = stats.betabinom.logpmf(tumours, rats, s * m, s * (1 - m))
    # Flat in m and in 1 / sqrt(s), converted to the scales of the grid.
    prior = m * (1 - m) / np.sqrt(s)
    return fits.sum(axis=1) + np.log(prior[:, 0])


# The strengths run from no pooling to complete pooling.
log_s_limits = np.log(1e-10), np.log(1e5 * rats.max())
log_odds, log_s, chances = tabulate_posterior(
    log_posterior, (-30, 30), log_s_limits
)
m, s = special.expit(log_odds[:, None]), np.exp(log_s[:, None])
rates = chances @ ((tumours + s * m) / (rats + s))

experiments, own, typical = len(rats), tumours / rats, chances @ m[:, 0]

if __name__ == "__main__":
    alone, pooled = 100 * own[-1], 100 * rates[-1]
    print(f"last experiment: {alone:.3g}% alone, {pooled:.3g}% pooled")
    print(f"typical rate: {100 * typical:.3g}%")
