"""Search for the coin that makes the data most probable."""

import math


def best_fit(k: int, n: int, thetas: list) -> float:
    """The candidate with the highest likelihood for k heads in n tosses."""
    scores = []
    for theta in thetas:
        scores.append(k * math.log(theta) + (n - k) * math.log(1 - theta))
    return thetas[scores.index(max(scores))]


cases = [
    best_fit(7, 10, [0.3, 0.5, 0.7, 0.9]),
    best_fit(7, 10, [0.88, 0.5]),
    best_fit(0, 5, [0.4, 0.1, 0.2]),
    best_fit(7000, 10000, [0.5, 0.68, 0.71, 0.8]),
]
print(cases)
