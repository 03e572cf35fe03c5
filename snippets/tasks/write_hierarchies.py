"""Pool some groups partially, for one value of tau."""

import numpy as np


def shrink(estimates: list, errors: list, tau: float) -> list:
    """Each group's posterior mean, given the spread between groups."""
    y, sigma = np.array(estimates), np.array(errors)
    variances = sigma**2 + tau**2
    mu = np.average(y, weights=1 / variances)
    shrinkage = sigma**2 / variances
    return (y + shrinkage * (mu - y)).tolist()


cases = [
    shrink([28, 8, -3], [15, 10, 16], 9),
    shrink([20, 14], [4, 1], 2),
    shrink([2, 5, 14], [1, 1, 2], 0),
    shrink([1, 6, 11], [3, 3, 3], 4),
]
for case in cases:
    print(", ".join(f"{value:.2f}" for value in case))
