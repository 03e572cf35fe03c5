"""Practice: how sure to be before stopping a wind turbine."""

import random
from itertools import product

from snippets.methods.decision import decision_threshold

false_alarm_costs = [8, 10, 14, 18, 22, 26]  # hours
miss_costs = [48, 60, 75, 90, 110, 130]


def problem(false_alarm_cost: int, miss_cost: int) -> dict:
    """The numbers in one problem and in its solution."""
    return {
        "false_alarm_cost": false_alarm_cost,
        "miss_cost": miss_cost,
        "answer": decision_threshold(false_alarm_cost, miss_cost),
        "swapped": decision_threshold(miss_cost, false_alarm_cost),
        "odds": false_alarm_cost / miss_cost,
        "equal_costs": decision_threshold(1, 1),
    }


choices = list(product(false_alarm_costs, miss_costs))
chosen = random.Random(1).sample(choices, 24)
variants = [problem(*inputs) for inputs in chosen]

print("(false_alarm_cost, miss_cost): threshold probability")
for inputs, variant in zip(chosen, variants, strict=True):
    print(f"{inputs}: {variant['answer']:.1%}")
