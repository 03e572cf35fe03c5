"""Logistic regression: the log-odds of a class as a straight line."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.methods._arrays import describe_first, is_number
from snippets.methods._least_squares import (
    check_independent,
    check_row_count,
    factor_points,
    find_row_space,
    validate_points,
)
from snippets.methods._numerics import compute_sigmoid, split_into_blocks
from snippets.methods.checks import (
    MAX_MAGNITUDE,
    MIN_MAGNITUDE,
    validate_number,
)

# Newton's method needs about ten steps if the posterior has a peak.
MAX_NEWTON_STEPS = 100
# Each step squares the error, so one this small leaves about 1e-12.
STEP_TOLERANCE = 1e-6
# A Hessian with a larger condition number is flat, to within rounding.
MAX_CONDITION_NUMBER = 1e12
# A large fit starts from the fit to one row in this many.
SUBSAMPLE_STEP = 16
# A subsample needs this many rows for each weight.
MIN_ROWS_PER_WEIGHT = 100


def validate_logistic_problem(
    x: ArrayLike, y: ArrayLike, prior_sd: float
) -> tuple[np.ndarray, np.ndarray, float]:
    """Return x as a matrix, y as a vector of 0 and 1, and the prior's sd."""
    x, y = validate_points(x, y)
    if not (is_number(prior_sd) and prior_sd == np.inf):
        prior_sd = validate_number(
            "prior_sd", prior_sd, MIN_MAGNITUDE, MAX_MAGNITUDE
        )
    if (is_other := (y != 0) & (y != 1)).any():
        found = describe_first(y, is_other)
        raise ValueError(f"y must hold only 0 and 1, not {found}")
    if y.all() or not y.any():
        raise ValueError(f"y must hold both 0 and 1, not only {y[0]:g}")
    if prior_sd == np.inf:  # flat, so x must settle every weight
        advice = "drop a column or set prior_sd"
        check_row_count(x, x.shape[1] + 1, advice)
        R = factor_points(x, y, ridge=0)[1 : x.shape[1] + 1, 1:-1]
        check_independent(x, R, advice)
    return x, y, prior_sd


def choose_start(
    X: np.ndarray, y: np.ndarray, precision: np.ndarray
) -> np.ndarray:
    """Return zeros, or for many rows the weights that fit a few of them."""
    if len(y) < SUBSAMPLE_STEP * MIN_ROWS_PER_WEIGHT * X.shape[1]:
        return np.zeros(X.shape[1])
    rows = slice(None, None, SUBSAMPLE_STEP)
    # A precision of at least 1 gives a peak, even if these rows separate.
    precision = precision / SUBSAMPLE_STEP + 1
    return best_weights(np.asfortranarray(X[rows]), y[rows], precision)


def sum_outer_products(X: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Return X.T @ diag(weights) @ X."""
    blocks = split_into_blocks(*X.shape)
    start = np.zeros((X.shape[1], X.shape[1]))
    return sum(((X[i].T * weights[i]) @ X[i] for i in blocks), start)


def best_weights(
    X: np.ndarray, y: np.ndarray, precision: np.ndarray
) -> np.ndarray:
    """The weights with the highest posterior, found by Newton's method."""
    sign = 1 - 2 * y  # sign * log-odds is the log-odds of the wrong class

    def compute_loss(w: np.ndarray) -> float:
        """Minus the log posterior: the cross-entropy plus a penalty."""
        cross_entropy = np.logaddexp(0, sign * (X @ w)).sum()
        return cross_entropy + precision @ w**2 / 2

    w = choose_start(X, y, precision)
    for _ in range(MAX_NEWTON_STEPS):
        p_wrong = compute_sigmoid(sign * (X @ w))
        errors = sign * p_wrong  # p - y, with no rounding of a p near 1
        gradient = X.T @ errors + precision * w
        variances = p_wrong * (1 - p_wrong)
        hessian = sum_outer_products(X, variances) + np.diag(precision)
        if np.linalg.cond(hessian) > MAX_CONDITION_NUMBER:
            break
        step = np.linalg.solve(hessian, gradient)
        if abs(step).max() < STEP_TOLERANCE * (1 + abs(w).max()):
            return w - step
        # Only a step that moves some log-odds by over 1 can overshoot.
        while abs(X @ step).max() > 1:
            if compute_loss(w - step) <= compute_loss(w):
                break
            step /= 2
        w = w - step
    raise ValueError(
        "x separates the classes in y, or has collinear columns or an extreme "
        "outlier: use a tighter prior, such as prior_sd=1 on a standardised x"
    )


def fit_centred(
    u: np.ndarray, y: np.ndarray, prior_sd: float
) -> tuple[float, np.ndarray]:
    """The intercept and slopes for predictors whose means are 0."""
    if u.shape[1] > len(u):  # the slopes lie in the few directions of the rows
        basis = find_row_space(u)
        intercept, slopes = fit_centred(u @ basis, y, prior_sd)
        return intercept, basis @ slopes
    # Fit in standard units, so that no column's scale hides another's.
    units = np.sqrt(np.vecdot(u.T, u.T) / len(u) + (1 / prior_sd) ** 2)
    X = np.ones((len(u), 1 + len(units)), order="F")
    np.divide(u, units, out=X[:, 1:])
    precision = np.append(0, (1 / prior_sd / units) ** 2)
    w = best_weights(X, y, precision)
    return w[0], w[1:] / units


def fit_logistic(
    x: ArrayLike, y: ArrayLike, prior_sd: float = np.inf
) -> tuple[float, np.ndarray]:
    """The intercept and coefficients of the log-odds that y is 1.

    Parameters
    ----------
    x : array_like, shape (points,) or (points, features)
        The predictors, with one row a point.
    y : array_like, shape (points,)
        The class of each point, 0 or 1.
    prior_sd : float
        The sd of a Normal prior on each coefficient, in the units of `x`.
        The default gives the MLE. The intercept's prior is flat.

    Returns
    -------
    intercept : float
        The log-odds where every predictor is 0.
    coefficients : ndarray, shape (features,)
        The slope for each predictor.

    Examples
    --------
    >>> intercept, coefficients = fit_logistic([1, 2, 3, 4], [0, 1, 0, 1])
    >>> round(intercept, 3), coefficients.round(3)
    (-2.27, array([0.908]))
    """
    x, y, prior_sd = validate_logistic_problem(x, y, prior_sd)
    # The model is P(y = 1) = sigmoid(intercept + x @ slopes). The fit has the
    # least cross-entropy + sum(slopes**2) / (2 * prior_sd**2).
    centre = x.mean(axis=0)
    log_odds_at_centre, slopes = fit_centred(x - centre, y, prior_sd)
    return float(log_odds_at_centre - centre @ slopes), slopes


if __name__ == "__main__":
    w0, w = fit_logistic([1, 2, 3, 4], [0, 0, 1, 1], prior_sd=1)
    print(f"MAP intercept {w0:.3f}, coefficients {w.round(3)}")
