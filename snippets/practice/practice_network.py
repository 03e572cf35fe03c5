"""Practice: whether stale yeast is why the dough did not rise."""

import random
from itertools import product

from snippets.methods.network import joint_probability, query

stale_chances = [0.05, 0.1, 0.15, 0.2]
cold_chances = [0.2, 0.3, 0.4]
# The chance of flat dough: both causes, stale only, cold only, neither.
tables = list(product([0.9], [0.6, 0.7, 0.8], [0.3, 0.4, 0.5], [0.02, 0.04]))
batches = 10_000


def problem(stale: float, cold: float, table: tuple) -> dict:
    """The numbers in one problem and in its solution."""
    rows = list(product([True, False], repeat=2))
    causes: dict = {"stale": ([], {(): stale}), "cold": ([], {(): cold})}
    flat = (["stale", "cold"], dict(zip(rows, table, strict=True)))
    kitchen = {**causes, "flat": flat}
    worlds = [{"stale": s, "cold": c, "flat": True} for s, c in rows]
    failures = [batches * joint_probability(kitchen, w) for w in worlds]
    return {
        "stale": stale,
        "cold": cold,
        "table": table,
        "counts": [batches * joint_probability(causes, w) for w in worlds],
        "failures": failures,
        "answer": query(kitchen, "stale", {"flat": True}),
        "if_warm": query(kitchen, "stale", {"flat": True, "cold": False}),
        "stale_only": failures[1] / sum(failures),
    }


choices = list(product(stale_chances, cold_chances, tables))
chosen = random.Random(1).sample(choices, 24)
variants = [problem(*inputs) for inputs in chosen]

print("(stale, cold, table): P(stale yeast | dough failed)")
for inputs, variant in zip(chosen, variants, strict=True):
    print(f"{inputs}: {variant['answer']:.1%}")
