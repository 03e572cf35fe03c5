"""Score one class for a message, as naive Bayes does."""

from math import log


def score(prior: float, counts: list[int], n: int, known: int) -> float:
    """The log of the prior times the words' smoothed likelihoods."""
    total = log(prior)
    for k in counts:
        total += log((k + 1) / (n + known))
    return total


cases = [
    score(3 / 8, [1, 2, 0, 2], 12, 19),
    score(5 / 8, [0, 1, 2, 0], 18, 19),
    score(0.2, [], 12, 19),
    score(0.5, [0, 3] * 200, 900, 100),
]
print(", ".join(f"{value:.3f}" for value in cases))
