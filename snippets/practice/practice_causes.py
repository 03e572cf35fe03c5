"""Practice: which of three villages made a painted pot."""

import random
from itertools import product

from snippets.methods.update import posterior, update_table

priors = [(0.5, 0.3, 0.2), (0.6, 0.15, 0.25), (0.45, 0.2, 0.35)]
painted_a = [0.04, 0.1, 0.16]
painted_b = [0.3, 0.4, 0.5, 0.6]
painted_c = [0.08, 0.2, 0.24]


def problem(prior: tuple, a: float, b: float, c: float) -> dict:
    """The numbers in one problem and in its solution."""
    likelihood = [a, b, c]
    table = update_table(prior, likelihood)
    return {
        "prior": prior,
        "likelihood": likelihood,
        "joint": table.joint,
        "answer": table.posterior[1],
        "equal_priors": posterior([1, 1, 1], likelihood)[1],
    }


choices = list(product(priors, painted_a, painted_b, painted_c))
chosen = random.Random(2).sample(choices, 24)
variants = [problem(*inputs) for inputs in chosen]

print("(prior, a, b, c): P(village B | painted)")
for inputs, variant in zip(chosen, variants, strict=True):
    print(f"{inputs}: {variant['answer']:.1%}")
