"""Practice: the chance that a kick at goal goes over."""

import random
from itertools import product
from math import exp

intercepts = [3.6, 4.1, 4.5]
slopes = [-0.09, -0.11, -0.12]
distances = [22, 27, 31, 44, 48, 52]  # metres


def problem(intercept: float, slope: float, x: int) -> dict:
    """The numbers in one problem and in its solution."""
    z = intercept + slope * x
    return {
        "intercept": intercept,
        "slope": slope,
        "x": x,
        "z": z,
        "minus_z": -z,
        "answer": 1 / (1 + exp(-z)),
        "wrong_sign": 1 / (1 + exp(z)),
        "odds": exp(z),
    }


choices = list(product(intercepts, slopes, distances))
chosen = random.Random(1).sample(choices, 24)
variants = [problem(*inputs) for inputs in chosen]

print("(intercept, slope, x): P(goal)")
for inputs, variant in zip(chosen, variants, strict=True):
    print(f"{inputs}: {variant['answer']:.1%}")
