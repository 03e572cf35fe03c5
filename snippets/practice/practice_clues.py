"""Practice: whether a hive has lost its queen, from three clues."""

import random
from itertools import product
from math import prod

from snippets.methods.evidence import combine_evidence

priors = [0.04, 0.05, 0.1, 0.2]
# Each pair is a clue's chance without a queen, and with one.
roars = [(0.6, 0.2), (0.7, 0.1), (0.6, 0.15)]
no_eggs = [(0.9, 0.1), (0.9, 0.15), (0.8, 0.1)]
pollen = [(0.4, 0.8), (0.3, 0.75), (0.45, 0.75)]


def problem(prior: float, *clues: tuple[float, float]) -> dict:
    """The numbers in one problem and in its solution."""
    ratios = [if_lost / if_not for if_lost, if_not in clues]
    return {
        "prior": prior,
        "clues": clues,
        "ratios": ratios,
        "against": (1 - prior) / prior,
        "ratio": prod(ratios),
        "answer": combine_evidence(prior, ratios),
        "even_prior": combine_evidence(0.5, ratios),
        "two_clues": combine_evidence(prior, ratios[:2]),
        "odds": prod(ratios) * prior / (1 - prior),
    }


choices = list(product(priors, roars, no_eggs, pollen))
chosen = random.Random(1).sample(choices, 24)
variants = [problem(*inputs) for inputs in chosen]

print("(prior, clues): P(queen lost | clues)")
for inputs, variant in zip(chosen, variants, strict=True):
    print(f"{inputs}: {variant['answer']:.1%}")
