"""Practice: how many of the homes with a car have a bicycle too."""

import random
from itertools import product

car_shares = [0.62, 0.66, 0.7, 0.76]
bicycle_shares = [0.37, 0.43, 0.49, 0.55]
neither_shares = [0.11, 0.18, 0.21]


def problem(car: float, bicycle: float, neither: float) -> dict:
    """The numbers in one problem and in its solution."""
    either = 1 - neither
    both = car + bicycle - either
    return {
        "car": car,
        "bicycle": bicycle,
        "neither": neither,
        "either": either,
        "both": both,
        "answer": both / car,
        "turned_round": both / bicycle,
    }


choices = list(product(car_shares, bicycle_shares, neither_shares))
chosen = random.Random(1).sample(choices, 24)
variants = [problem(*inputs) for inputs in chosen]

print("(car, bicycle, neither): P(bicycle | car)")
for inputs, variant in zip(chosen, variants, strict=True):
    print(f"{inputs}: {variant['answer']:.1%}")
