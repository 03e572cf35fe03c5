"""Practice: the chance that the next boat trip sees a whale."""

import random
from itertools import product

from snippets.methods.prediction import posterior_predictive
from snippets.methods.proportion import map_beta, mle

priors = [(2, 2), (3, 2), (4, 2), (3, 3), (5, 3)]
results = [(2, 11), (3, 14), (2, 15), (8, 9), (11, 12), (13, 14), (17, 19)]


def problem(prior: tuple[int, int], result: tuple[int, int]) -> dict:
    """The numbers in one problem and in its solution."""
    (a, b), (k, n) = prior, result
    return {
        "a": a,
        "b": b,
        "k": k,
        "n": n,
        "failures": n - k,
        "new_a": a + k,
        "new_b": b + n - k,
        "answer": posterior_predictive(k, n, a=a, b=b)[1],
        "mle": mle(k, n),
        "mode": map_beta(k, n, a, b),
    }


choices = list(product(priors, results))
chosen = random.Random(1).sample(choices, 24)
variants = [problem(*inputs) for inputs in chosen]

print("(prior, result): P(whale on the next trip)")
for inputs, variant in zip(chosen, variants, strict=True):
    print(f"{inputs}: {variant['answer']:.1%}")
