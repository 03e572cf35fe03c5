"""Practice: which box of chocolates this is, after two dark ones."""

import random
from itertools import product

from snippets.methods.update import posterior

priors = [0.1, 0.15, 0.2, 0.25, 0.3, 0.4]
sizes = [12, 15, 16]
dark_if_rich = [7, 8, 9, 10]
dark_if_mild = [3, 4, 5]


def problem(prior: float, size: int, rich: int, mild: int) -> dict:
    """The numbers in one problem and in its solution."""
    first = [rich / size, mild / size]
    second = [(rich - 1) / (size - 1), (mild - 1) / (size - 1)]
    before = [prior, 1 - prior]
    between = posterior(before, first)
    return {
        "size": size,
        "dark": [rich, mild],
        "left": size - 1,
        "dark_left": [rich - 1, mild - 1],
        "prior": before,
        "between": between,
        "answer": posterior(between, second)[0],
        "put_back": posterior(between, first)[0],
        "old_prior": posterior(before, second)[0],
    }


choices = list(product(priors, sizes, dark_if_rich, dark_if_mild))
chosen = random.Random(2).sample(choices, 24)
variants = [problem(*inputs) for inputs in chosen]

print("(prior, size, rich, mild): P(rich | two dark)")
for inputs, variant in zip(chosen, variants, strict=True):
    print(f"{inputs}: {variant['answer']:.1%}")
