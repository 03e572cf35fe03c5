"""Practice: the chance of rot in a house where a survey found none."""

import random
from itertools import product

from snippets.methods.evidence import natural_frequencies, probability_after

priors = [0.1, 0.15, 0.25, 0.3, 0.4]
hit_rates = [0.6, 0.7, 0.75, 0.85]
false_alarm_rates = [0.04, 0.08, 0.12]
houses = 10_000


def problem(prior: float, hit_rate: float, false_alarm_rate: float) -> dict:
    """The numbers in one problem and in its solution."""
    miss_rate, all_clear_rate = 1 - hit_rate, 1 - false_alarm_rate
    counts = natural_frequencies(houses, prior, hit_rate, false_alarm_rate)
    return {
        "prior": prior,
        "hit_rate": hit_rate,
        "false_alarm_rate": false_alarm_rate,
        "miss_rate": miss_rate,
        "all_clear_rate": all_clear_rate,
        "rotten": houses * prior,
        "sound": houses * (1 - prior),
        "missed": counts.misses,
        "cleared": counts.correct_rejections,
        "answer": probability_after(prior, miss_rate, all_clear_rate),
        "if_reported": probability_after(prior, hit_rate, false_alarm_rate),
        "joint": prior * miss_rate,
    }


choices = list(product(priors, hit_rates, false_alarm_rates))
chosen = random.Random(1).sample(choices, 24)
variants = [problem(*inputs) for inputs in chosen]

print("(prior, hit_rate, false_alarm_rate): P(rot | negative survey)")
for inputs, variant in zip(chosen, variants, strict=True):
    print(f"{inputs}: {variant['answer']:.1%}")
