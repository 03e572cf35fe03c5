"""Fit a straight line: the single best one, or the whole posterior."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.methods._least_squares import (
    fit_noisy_line,
    solve_slopes,
    validate_points,
)
from snippets.methods._multivariate_t import MultivariateT
from snippets.methods.checks import MAX_MAGNITUDE, validate_number


def validate_ridge_problem(
    x: ArrayLike, y: ArrayLike, ridge: float
) -> tuple[np.ndarray, np.ndarray, float]:
    """Return x as a matrix, y as a vector and ridge as a float."""
    ridge = validate_number("ridge", ridge, 0, MAX_MAGNITUDE)
    return *validate_points(x, y), ridge


def fit_line(
    x: ArrayLike, y: ArrayLike, ridge: float = 0
) -> tuple[float, np.ndarray]:
    """The intercept and coefficients with the least squared error.

    Parameters
    ----------
    x : array_like, shape (points,) or (points, features)
        The predictors, with one row a point.
    y : array_like, shape (points,)
        The outcome at each point.
    ridge : float
        The penalty on the sum of the squared coefficients. 0 gives the MLE;
        more gives the MAP under a Normal prior on the coefficients.

    Returns
    -------
    intercept : float
        The line's value where every predictor is 0.
    coefficients : ndarray, shape (features,)
        The slope for each predictor.

    Examples
    --------
    >>> intercept, coefficients = fit_line([0, 1, 2], [1, 3, 5])
    >>> round(intercept, 6), coefficients.round(6)
    (1.0, array([2.]))
    """
    x, y, ridge = validate_ridge_problem(x, y, ridge)
    # With u and v for x and y less their means, the slopes solve
    # (u.T @ u + ridge * identity) @ slopes = u.T @ v.
    slopes = solve_slopes(x, y, ridge)
    intercept = y.mean() - x.mean(axis=0) @ slopes  # through the means
    return float(intercept), slopes


def line_posterior(x: ArrayLike, y: ArrayLike) -> MultivariateT:
    """The posterior of the intercept and coefficients, a multivariate t.

    The noise is Normal. The prior is flat on them and on log(sigma).

    Parameters
    ----------
    x : array_like, shape (points,) or (points, features)
        The predictors, with one row a point.
    y : array_like, shape (points,)
        The outcome at each point.

    Returns
    -------
    MultivariateT
        The intercept comes first. As in SciPy, it has `loc`, `shape`, `df`,
        `rvs`, `pdf`, `logpdf`, `cdf`, `entropy` and `marginal`.

    Examples
    --------
    >>> line_posterior([0, 1, 2, 3], [1, 3, 4, 8]).loc.round(3)
    array([0.7, 2.2])
    """
    n, best, squared_error, R = fit_noisy_line(x, y)
    df = n - len(best)
    s = np.sqrt(squared_error / df)  # the noise's estimated sd
    # R.T @ R is X.T @ X, so the shape matrix is s**2 * inv(X.T @ X).
    return MultivariateT(loc=best, scale=s * np.linalg.inv(R), df=df)


if __name__ == "__main__":
    a, b = fit_line([0, 1, 2, 3], [1, 3, 4, 8], ridge=5)
    print(f"Ridge intercept {a:.3f}, coefficients {b.round(3)}")
