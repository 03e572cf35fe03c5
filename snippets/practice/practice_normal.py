"""Practice: the sugar in a vineyard's grapes, from a few samples."""

import random
from itertools import product

from snippets.methods.conjugate import mean_posterior_known_sd

priors = [(195, 4), (200, 5), (205, 4), (210, 5)]  # mean and sd, in g/L
noise_sds = [8, 10]
sizes = [3, 5, 9]
averages = [183, 186, 217, 221]


def problem(prior: tuple[int, int], sd: int, n: int, average: int) -> dict:
    """The numbers in one problem and in its solution."""
    mean, tau = prior
    values = [average] * n  # only their number and average matter
    return {
        "prior_mean": mean,
        "prior_sd": tau,
        "sd": sd,
        "n": n,
        "average": average,
        "prior_precision": 1 / tau**2,
        "data_precision": n / sd**2,
        "answer": mean_posterior_known_sd(values, sd, mean, tau).mean(),
        "one_value": mean_posterior_known_sd([average], sd, mean, tau).mean(),
    }


choices = list(product(priors, noise_sds, sizes, averages))
chosen = random.Random(1).sample(choices, 24)
variants = [problem(*inputs) for inputs in chosen]

print("(prior, sd, n, average): posterior mean")
for inputs, variant in zip(chosen, variants, strict=True):
    print(f"{inputs}: {variant['answer']:.1f}")
