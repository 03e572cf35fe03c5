"""Practice: what a clinic stands to lose by choosing one reminder."""

import random
from itertools import product

import numpy as np

from snippets.methods.decision import expected_costs

patients = 200  # in each arm
came_after_a = range(140, 170, 2)
leads_of_b = [-2, -1, 1, 2, 3]
worlds = 5


def draws(k: int, rng: random.Random) -> np.ndarray:
    """An arm's rate in each world, drawn from its posterior."""
    rates = [rng.betavariate(1 + k, 1 + patients - k) for _ in range(worlds)]
    return np.round(rates, 3)


def problem(k_a: int, lead: int) -> dict:
    """The numbers in one problem and in its solution."""
    rng = random.Random(10 * k_a + lead)
    a, b = draws(k_a, rng), draws(k_a + lead, rng)
    best = np.maximum(a, b)
    losses = expected_costs([1 / worlds] * worlds, [best - a, best - b])
    return {
        "a": a,
        "b": b,
        "points": 100 * (best - b),
        "total": 100 * (best - b).sum(),
        "behind": (b < a).sum(),
        "answer": losses[1],
        "loss_of_a": losses[0],
        "when_behind": (best - b).sum() / max((b < a).sum(), 1),
    }


problems = [problem(*each) for each in product(came_after_a, leads_of_b)]
# Keep the close contests, in which each arm wins some worlds.
choices = [each for each in problems if each["behind"] in (2, 3)]
variants = random.Random(1).sample(choices, 24)

print("draws of A; draws of B: expected loss of B")
for variant in variants:
    print(f"{variant['a']}; {variant['b']}: {variant['answer']:.2%}")
