"""Practice: an orchard's true yield, given those of its neighbours."""

import random
from itertools import product

means = [32, 35, 38]  # tonnes a hectare
spreads = [3, 4, 6]
estimates = [21, 24, 47, 51]
standard_errors = [2, 5, 7]


def problem(mu: int, tau: int, y: int, sigma: int) -> dict:
    """The numbers in one problem and in its solution."""
    shrinkage = sigma**2 / (sigma**2 + tau**2)
    return {
        "mu": mu,
        "tau": tau,
        "y": y,
        "sigma": sigma,
        "shrinkage": shrinkage,
        "answer": y + shrinkage * (mu - y),
        "swapped": mu + shrinkage * (y - mu),
        "unsquared": y + sigma / (sigma + tau) * (mu - y),
    }


choices = list(product(means, spreads, estimates, standard_errors))
chosen = random.Random(1).sample(choices, 24)
variants = [problem(*inputs) for inputs in chosen]

print("(mu, tau, y, sigma): shrunken estimate")
for inputs, variant in zip(chosen, variants, strict=True):
    print(f"{inputs}: {variant['answer']:.1f}")
