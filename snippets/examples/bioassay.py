"""A model of how a compound's dose changes the chance of death."""

import numpy as np

from snippets.methods.sampling import metropolis, r_hat

# Racine, Grieve, Fluhler and Smith (1986). A dose is the log of g/ml.
dose = np.array([-0.86, -0.30, -0.05, 0.73])
animals = np.array([5, 5, 5, 5])
deaths = np.array([0, 1, 3, 5])
starts = [[-3, 1], [5, 1], [-3, 30], [5, 35]]  # one (a, b) for each chain
step, draws, warm = [2, 10], 3000, 250


def log_posterior(theta: np.ndarray) -> float:
    """The log of likelihood times prior, up to a constant."""
    a, b = theta
    log_odds = a + b * dose
    log_dies = -np.logaddexp(0, -log_odds)
    log_lives = -np.logaddexp(0, log_odds)
    log_prior = 0  # flat
    return deaths @ log_dies + (animals - deaths) @ log_lives + log_prior


if not len(dose) == len(animals) == len(deaths):
    raise ValueError("dose, animals and deaths must have equal lengths")

tested = animals.sum()
here, there = np.array([1, 10]), np.array([2, 10])
log_here, log_there = log_posterior(here), log_posterior(there)
chance = np.exp(min(0, log_there - log_here))

if __name__ == "__main__":
    if np.any((deaths < 0) | (deaths > animals)):
        raise ValueError("deaths must be from 0 to animals, at each dose")
    if not 0 <= warm < draws - 1:
        raise ValueError("warm must be from 0 to draws - 2")
    print(f"chance of moving from {here} to {there}: {chance:.2f}")
    walks = metropolis(log_posterior, starts, draws, step, seed=0)[:, warm:]
    print(f"accepted: {np.diff(walks, axis=1).any(axis=2).mean():.0%}")
    if r_hat(walks).max() > 1.05:
        print("the chains disagree: change starts and step, or add draws")
    else:
        mean_a, mean_b = walks.mean(axis=(0, 1))
        print(f"mean of the draws: a = {mean_a:.1f}, b = {mean_b:.1f}")
