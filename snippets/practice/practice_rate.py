"""Practice: how often a courier gets a flat tyre."""

import random
from itertools import product

from snippets.methods.conjugate import rate_posterior

priors = [(2, 4), (3, 5), (2, 3), (4, 5)]
flat_tyres = [11, 13, 16, 19]
distances = [6500, 7000, 8500, 9000]  # km


def problem(prior: tuple[int, int], k: int, km: int) -> dict:
    """The numbers in one problem and in its solution."""
    (a, b), t = prior, km / 1000
    return {
        "a": a,
        "b": b,
        "k": k,
        "km": km,
        "t": t,
        "shape": a + k,
        "exposure": b + t,
        "answer": rate_posterior(k, t, shape=a, rate=b).mean(),
        "data_only": k / t,
        "halfway": (a / b + k / t) / 2,
    }


choices = list(product(priors, flat_tyres, distances))
chosen = random.Random(1).sample(choices, 24)
variants = [problem(*inputs) for inputs in chosen]

print("(prior, k, km): posterior mean rate")
for inputs, variant in zip(chosen, variants, strict=True):
    print(f"{inputs}: {variant['answer']:.2f}")
