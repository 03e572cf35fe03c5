"""Practice: how far to believe a sensor that flags faulty parts."""

import random
from itertools import product

from snippets.methods.evidence import natural_frequencies, probability_after

priors = [0.01, 0.02, 0.04, 0.05]
hit_rates = [0.8, 0.85, 0.9, 0.95]
false_alarm_rates = [0.03, 0.06, 0.08, 0.12]
parts = 10_000


def problem(prior: float, hit_rate: float, false_alarm_rate: float) -> dict:
    """The numbers in one problem and in its solution."""
    counts = natural_frequencies(parts, prior, hit_rate, false_alarm_rate)
    return {
        "prior": prior,
        "hit_rate": hit_rate,
        "false_alarm_rate": false_alarm_rate,
        "faulty": parts * prior,
        "sound": parts * (1 - prior),
        "hits": counts.hits,
        "false_alarms": counts.false_alarms,
        "answer": probability_after(prior, hit_rate, false_alarm_rate),
        "joint": prior * hit_rate,
    }


choices = list(product(priors, hit_rates, false_alarm_rates))
chosen = random.Random(1).sample(choices, 24)
variants = [problem(*inputs) for inputs in chosen]

print("(prior, hit_rate, false_alarm_rate): P(faulty | flagged)")
for inputs, variant in zip(chosen, variants, strict=True):
    print(f"{inputs}: {variant['answer']:.1%}")
