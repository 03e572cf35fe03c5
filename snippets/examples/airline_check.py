"""Do the yearly deaths on airlines behave like Poisson counts?"""

import matplotlib.pyplot as plt
import numpy as np

# Bayesian Data Analysis, table 2.2: deaths on scheduled flights.
first_year, next_deaths = 1976, 546
deaths = np.array([734, 516, 754, 877, 814, 362, 764, 809, 223, 1066])

n, draws = len(deaths), 20_000
rng = np.random.default_rng(0)
rates = rng.gamma(0.5 + deaths.sum(), 1 / n, draws)  # the posterior
replicas = rng.poisson(rates[:, None], (draws, n))


def dispersion(counts: np.ndarray) -> np.ndarray:
    """The variance over the mean, which is near 1 for Poisson counts."""
    mean = np.maximum(counts.mean(axis=-1), 1 / n)  # all zeros give 0
    return counts.var(axis=-1, ddof=1) / mean


observed, simulated = dispersion(deaths), dispersion(replicas)

if __name__ == "__main__":
    if min(deaths) < 0:
        raise ValueError("deaths cannot hold a count below 0")
    print(f"ratio in the data: {observed:.1f}")
    print(f"highest in a replica: {simulated.max():.1f}")

years, next_year = first_year + np.arange(n), first_year + n
rate_low, rate_high = np.quantile(rates, [0.025, 0.975])
low, high = np.quantile(replicas, [0.025, 0.975])
inside = np.sum((low <= deaths) & (deaths <= high))

fig, ax = plt.subplots(layout="constrained")
ax.axhspan(low, high, color="C2", alpha=0.25, lw=0)
ax.plot(years, deaths, "o", color="black")
ax.plot(next_year, next_deaths, "o", color="black", mfc="white")
top = 1.15 * np.max([*deaths, next_deaths, high])
right = next_year + 0.3 * n  # room for the labels
ax.text(next_year, max(0, next_deaths - top / 10), "held out", ha="center")
ax.text(right, high + top / 50, "the model's\n95% range", c="C2", ha="right")
ax.set(xlim=(first_year - 1, right), ylim=(0, top))
ax.set(xticks=years[:: n // 4 + 1], ylabel="passenger deaths")
plt.show()
