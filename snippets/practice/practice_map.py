"""Practice: the most probable rate at which rose cuttings take root."""

import random
from itertools import product

from snippets.methods.prediction import posterior_predictive
from snippets.methods.proportion import map_beta, mle

priors = [(3, 5), (3, 7), (4, 6), (2, 5), (4, 8)]
results = [(7, 8), (9, 10), (9, 12), (11, 12), (13, 15), (14, 16), (17, 20)]


def problem(prior: tuple[int, int], result: tuple[int, int]) -> dict:
    """The numbers in one problem and in its solution."""
    (a, b), (k, n) = prior, result
    return {
        "a": a,
        "b": b,
        "k": k,
        "n": n,
        "answer": map_beta(k, n, a, b),
        "mle": mle(k, n),
        "mean": posterior_predictive(k, n, a=a, b=b)[1],
    }


choices = list(product(priors, results))
chosen = random.Random(1).sample(choices, 24)
variants = [problem(*inputs) for inputs in chosen]

print("(prior, result): MAP estimate")
for inputs, variant in zip(chosen, variants, strict=True):
    print(f"{inputs}: {variant['answer']:.3f}")
