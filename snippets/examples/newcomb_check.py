"""Could this model have produced Newcomb's measurements of light?"""

from typing import Any

import numpy as np
from scipy import stats

from snippets.examples.adaptive_grid import tabulate_posterior

# Newcomb (1882), from Stigler (1977): nanoseconds above the offset.
offset, modern = 24_800, 33.02
x = np.array(
    [28, 26, 33, 24, 34, -44, 27, 16, 40, -2, 29, 22, 24, 21, 25, 30, 23]
    + [29, 31, 19, 24, 20, 36, 32, 36, 28, 25, 21, 28, 29, 37, 25, 28, 26]
    + [30, 32, 36, 26, 30, 22, 36, 23, 27, 27, 28, 27, 31, 27, 26, 33, 26]
    + [32, 32, 24, 39, 28, 24, 25, 32, 25, 29, 27, 28, 29, 16, 23]
)
draws, dfs = 10_000, (4, 2)  # dfs: degrees of freedom to try for t noise

if not np.isfinite(x).all():
    raise ValueError(
        f"x has a missing value at index {np.isfinite(x).argmin()}"
    )
ties = np.unique_counts(x).counts.max()
if ties - 1 >= (len(x) - ties) * min(dfs):
    raise ValueError(
        f"{ties} of the {len(x)} values in x are equal, so the posterior "
        "of sigma is improper: x needs more values that differ"
    )

# Limits that are far wider than the posterior, in any units.
width = np.ptp(x)
mu_limits = x.min() - 1e3 * width, x.max() + 1e3 * width
log_sigma_limits = np.log(1e-12 * width), np.log(1e4 * width)


def fit(noise: Any) -> tuple[np.ndarray, np.ndarray]:
    """Posterior draws of mu and sigma, if x = mu + sigma * noise."""

    def log_likelihood(mu: np.ndarray, log_sigma: float) -> np.ndarray:
        z = (x[:, None] - mu) / np.exp(log_sigma)
        return (noise.logpdf(z) - log_sigma).sum(axis=0)

    mus, log_sigmas, chances = tabulate_posterior(
        log_likelihood, mu_limits, log_sigma_limits
    )
    chosen = np.random.default_rng(1).choice(len(mus), draws, p=chances)
    return mus[chosen], np.exp(log_sigmas[chosen])


def replicate(noise: Any, mu: np.ndarray, sigma: np.ndarray) -> np.ndarray:
    """One row of simulated measurements for each posterior draw."""
    rng = np.random.default_rng(2)
    errors = noise.rvs((len(mu), len(x)), random_state=rng)
    return mu[:, None] + sigma[:, None] * errors


mu, sigma = fit(stats.norm())
replicas = replicate(stats.norm(), mu, sigma)
as_low = np.sum(replicas.min(axis=1) <= x.min())

fits = [(mu, sigma)] + [fit(stats.t(df)) for df in dfs]
intervals = [np.quantile(pair[0], [0.025, 0.975]) for pair in fits]
minima = [replicas.min(axis=1)] + [
    replicate(stats.t(df), *pair).min(axis=1)
    for df, pair in zip(dfs, fits[1:], strict=True)
]

n, lowest = len(x), x.min()
p_values = np.mean(np.array(minima) <= lowest, axis=1)
p_mean = np.mean(replicas.mean(axis=1) <= x.mean())
usual_minimum = np.quantile(minima[0], [0.025, 0.975])

if __name__ == "__main__":
    print(f"replicas with a value as low as {lowest}: {as_low} of {draws}")
    low, high = intervals[0]
    decimals = max(0, 1 - int(np.floor(np.log10(high - low))))
    print(f"95% interval for mu: {low:.{decimals}f} to {high:.{decimals}f}")
