"""Practice: the evidence that a parrot prefers one foot."""

import random
from itertools import product
from math import comb, exp

from snippets.methods.proportion import log_bayes_factor

trials = range(12, 21)
right_foot = [3, 4, 5, 6]


def problem(n: int, right: int) -> dict:
    """The numbers in one problem and in its solution."""
    k = n - right
    factor = exp(log_bayes_factor(k, n))
    return {
        "k": k,
        "n": n,
        "orders": comb(n, k),
        "sequences": 2**n,
        "results": n + 1,
        "answer": factor,
        "upside_down": 1 / factor,
        "one_order": factor * comb(n, k),
    }


choices = list(product(trials, right_foot))
chosen = random.Random(1).sample(choices, 24)
variants = [problem(*inputs) for inputs in chosen]

print("(n, right): Bayes factor")
for inputs, variant in zip(chosen, variants, strict=True):
    print(f"{inputs}: {variant['answer']:.2f}")
