"""Combine clues by adding their weights of evidence."""

from math import exp, log


def combine(prior: float, if_true: list, if_false: list) -> float:
    """The probability of the hypothesis after all the clues."""
    log_odds = log(prior / (1 - prior))
    for top, bottom in zip(if_true, if_false, strict=True):
        log_odds += log(top / bottom)  # this clue's weight
    odds = exp(log_odds)
    return odds / (1 + odds)


cases = [
    combine(0.2, [0.6, 0.8, 0.25], [0.2, 0.1, 0.5]),
    combine(0.9, [0.1], [0.4]),
    combine(0.3, [0.8, 0.1], [0.2, 0.4]),
    combine(0.6, [], []),
    combine(0.2, [0.1001] * 1000, [0.1] * 1000),
]
print(", ".join(f"{value:.3f}" for value in cases))
