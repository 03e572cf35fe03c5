"""Where should the chains start, and with what step, for these doses?"""

import numpy as np

from snippets.examples.bioassay import animals, deaths, dose


def validate_doses() -> None:
    """Refuse data that cannot give a line."""
    lengths = len(dose), len(animals), len(deaths)
    if len(set(lengths)) > 1:
        raise ValueError(f"dose, animals and deaths have lengths {lengths}")
    if np.any((deaths < 0) | (deaths > animals)):
        raise ValueError(f"deaths {deaths} must be from 0 to {animals}")
    if np.ptp(dose) == 0:
        raise ValueError(f"dose {dose} must hold two or more different values")


def fit_rough_line() -> tuple[np.ndarray, np.ndarray]:
    """The posterior's peak and curvature, roughly, by Newton's method."""
    validate_doses()
    pseudo_count = 0.01  # keeps the line finite, whatever the data
    dead, exposed = deaths + pseudo_count, animals + 2 * pseudo_count
    X = np.column_stack([np.ones(len(dose)), dose])
    line = np.zeros(2)
    for _ in range(30):
        p = np.exp(-np.logaddexp(0, -X @ line))
        curvature = (X.T * exposed * p * (1 - p)) @ X
        line = line + np.linalg.solve(curvature, X.T @ (dead - exposed * p))
    return line, curvature


rough_line, curvature = fit_rough_line()
covariance = np.linalg.inv(curvature)
corners = np.array([[-1, -1], [1, -1], [-1, 1], [1, 1]])
starts = rough_line + 2 * corners @ np.linalg.cholesky(covariance).T
step = 2 / np.sqrt(np.diag(curvature))  # two sds, with the other held fixed

# Correlated parameters slow the walk, so it needs more draws.
slowdown = covariance[0, 0] * curvature[0, 0]
draws = min(1000 * round(2.5 * slowdown), 100_000)
warm = draws // 10
