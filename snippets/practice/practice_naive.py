"""Practice: whether a party will turn up for its table."""

import random
from itertools import product

import numpy as np

from snippets.methods.update import posterior, update_table

# Each row counts bookings: all, those by phone, and those for a weekend.
missed = [(8, 0, 6), (10, 1, 8), (9, 0, 7), (12, 1, 9), (11, 2, 9), (7, 1, 6)]
kept = [(30, 12, 11), (32, 9, 14), (24, 10, 8), (36, 11, 12), (28, 13, 9)]
n_values = np.array([3, 2])  # K, for each feature


def problem(missed_row: tuple, kept_row: tuple) -> dict:
    """The numbers in one problem and in its solution."""
    table = np.array([missed_row, kept_row])
    n, k = table[:, :1], table[:, 1:]
    likelihood = ((k + 1) / (n + n_values)).prod(axis=1)
    update = update_table(n[:, 0], likelihood)
    return {
        "missed": missed_row,
        "kept": kept_row,
        "bookings": n.sum(),
        "joint": update.joint,
        "answer": update.posterior[0],
        "unsmoothed": posterior(n[:, 0], (k / n).prod(axis=1))[0],
        "no_prior": posterior([1, 1], likelihood)[0],
    }


choices = list(product(missed, kept))
chosen = random.Random(1).sample(choices, 24)
variants = [problem(*inputs) for inputs in chosen]

print("(missed_row, kept_row): P(missed | booking)")
for inputs, variant in zip(chosen, variants, strict=True):
    print(f"{inputs}: {variant['answer']:.1%}")
