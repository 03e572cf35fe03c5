"""Practice: the chance that a sampler accepts a proposal."""

import random
from itertools import product
from math import exp, log

results = [(12, 20), (14, 25), (9, 16), (17, 30), (11, 18)]
places = [0.52, 0.55, 0.6, 0.63]
proposals = [0.4, 0.44, 0.7, 0.74]


def problem(result: tuple[int, int], here: float, there: float) -> dict:
    """The numbers in one problem and in its solution."""
    k, n = result
    log_here, log_there = (
        k * log(theta) + (n - k) * log(1 - theta) for theta in (here, there)
    )
    ratio = exp(log_there - log_here)
    return {
        "k": k,
        "n": n,
        "failures": n - k,
        "here": [here, 1 - here],
        "there": [there, 1 - there],
        "log_here": log_here,
        "log_there": log_there,
        "answer": min(1, ratio),
        "upside_down": min(1, 1 / ratio),
        "share": ratio / (1 + ratio),
        "never": 0,
    }


choices = list(product(results, places, proposals))
chosen = random.Random(2).sample(choices, 24)
variants = [problem(*inputs) for inputs in chosen]

print("(result, here, there): acceptance probability")
for inputs, variant in zip(chosen, variants, strict=True):
    print(f"{inputs}: {variant['answer']:.1%}")
