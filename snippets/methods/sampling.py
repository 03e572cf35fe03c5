"""Draw from a posterior by the Metropolis rule, and check the draws."""

from collections.abc import Callable
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from snippets.methods._arrays import validate_array
from snippets.methods._chains import normalize_ranks, split_chains
from snippets.methods._labels import check_labels
from snippets.methods.checks import (
    MAX_MAGNITUDE,
    MIN_MAGNITUDE,
    validate_count,
)

# More numbers than this would take over 800 MB for each chain.
MAX_DRAWS = 1e8
# A step below this fraction of a start would be lost in rounding.
MIN_RELATIVE_STEP = 1e-13
# Added to both variances of scores, so that two zeros have a ratio of 1.
VARIANCE_OFFSET = 1e-12

type LogDensity = Callable[[np.ndarray], ArrayLike]


def evaluate_log_density(log_density: LogDensity, point: np.ndarray) -> float:
    """The log density at a point: a number, or -inf if it is impossible."""
    value = np.asarray(log_density(point.copy()))
    if value.size == 1 and value.dtype.kind in "iuf" and value.item() < np.inf:
        return value.item()
    raise ValueError(f"log_density({point}) is {value}, not a number or -inf")


def validate_sampler(
    log_density: LogDensity, starts: ArrayLike, draws: int, step: ArrayLike
) -> tuple[np.ndarray, int, np.ndarray]:
    """Return the starts with one row a chain, the draws, and the step."""
    if not callable(log_density):
        raise ValueError(f"log_density must be a function, not {log_density}")
    check_labels(starts=starts, step=step)
    points = validate_array("starts", starts, ndim=(2,))
    draws = validate_count("draws", draws, 1, MAX_DRAWS)
    step = validate_array("step", step, MIN_MAGNITUDE, MAX_MAGNITUDE, (0, 1))
    if points.size == 0:
        raise ValueError(f"starts must hold a number, not {points.tolist()}")
    if step.size not in (1, points.shape[1]):
        raise ValueError(
            f"step must be one number, or one for each of the "
            f"{points.shape[1]} parameters, not {step}"
        )
    for point in points:
        if np.any(step < MIN_RELATIVE_STEP * abs(point)):
            raise ValueError(f"step {step} is too small for starts {point}")
        if evaluate_log_density(log_density, point) == -np.inf:
            raise ValueError(f"log_density is -inf at one of starts, {point}")
    return points, draws, step


def create_generator(
    seed: int | np.random.Generator | None,
) -> np.random.Generator:
    """Return np.random.default_rng(seed), or an error that names `seed`."""
    try:
        return np.random.default_rng(seed)
    except TypeError, ValueError:
        raise ValueError(
            f"seed must be a whole number from 0, not {seed!r}"
        ) from None


def metropolis(
    log_density: LogDensity,
    starts: ArrayLike,
    draws: int,
    step: ArrayLike,
    seed: int | np.random.Generator | None = None,
) -> np.ndarray:
    """Random walks over a density, as (chains, draws, parameters).

    Parameters
    ----------
    log_density : callable
        A function of a vector of parameters that returns the log of the
        unnormalised density, or -inf where the density is 0.
    starts : array_like, shape (chains, parameters)
        The first state of each chain.
    draws : int
        The number of draws in each chain.
    step : float or array_like, shape (parameters,)
        The sd of a proposed move.
    seed : int or numpy.random.Generator, optional
        Give one to repeat a run. By default, each call is independent.

    Returns
    -------
    ndarray, shape (chains, draws, parameters)
        The draws. No warm-up is dropped.

    Examples
    --------
    >>> x = metropolis(lambda x: -(x[0] - 3) ** 2 / 2, [[2]], 5000, 2, seed=0)
    >>> f"mean {x.mean():.1f}, sd {x.std():.1f}"
    'mean 3.0, sd 1.0'
    """
    starts, draws, step = validate_sampler(log_density, starts, draws, step)
    rng = create_generator(seed)
    chains = np.empty((len(starts), draws, starts.shape[1]))
    for chain, state in zip(chains, starts, strict=True):
        log_p = evaluate_log_density(log_density, state)
        for i in range(draws):
            proposal = state + step * rng.normal(size=len(state))
            proposal_log_p = evaluate_log_density(log_density, proposal)
            # Move with probability min(1, new density / old density).
            if np.log(rng.random()) < proposal_log_p - log_p:
                state, log_p = proposal, proposal_log_p
            chain[i] = state  # staying put is a draw too
    return chains


def compute_variances(chains: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each parameter's variance within a chain, and over all the chains."""
    n = chains.shape[2]
    within = chains.var(axis=2, ddof=1).mean(axis=1)
    between = chains.mean(axis=2).var(axis=1, ddof=1)
    return within, (n - 1) / n * within + between


def compute_variance_ratio(chains: np.ndarray) -> np.ndarray:
    """The variance over all the chains, divided by that within a chain."""
    within, overall = compute_variances(chains)
    return (overall + VARIANCE_OFFSET) / (within + VARIANCE_OFFSET)


def r_hat(draws: ArrayLike) -> np.ndarray:
    """Rank-normalised split R-hat: above 1.01, the chains disagree.

    It follows Vehtari and others (2021), as ArviZ and Stan do.

    Parameters
    ----------
    draws : array_like, shape (chains, draws, parameters)
        The draws, without the warm-up.

    Returns
    -------
    ndarray, shape (parameters,)
        The R-hat of each parameter.

    Examples
    --------
    >>> r_hat([[[1], [2], [1], [2]], [[8], [9], [8], [9]]]).round(1)
    array([1.6])
    """
    halves = split_chains(draws)
    # Chains may share a centre but not a width, so compare distances too.
    distances = abs(halves - np.median(halves, axis=(1, 2), keepdims=True))
    # Ranks have a variance, even if the draws' tails are too heavy for one.
    scores, distance_scores = normalize_ranks(np.array([halves, distances]))
    for_centre = compute_variance_ratio(scores)
    for_width = compute_variance_ratio(distance_scores)
    return np.sqrt(np.maximum(for_centre, for_width))


def sum_autocorrelations(rho: np.ndarray) -> float:
    """Return 1 + 2 * (rho[1] + rho[2] + ...), up to where noise takes over."""
    # Geyer's rule: sums of two lags are positive and falling, but for noise.
    pairs = (rho[:-1:2] + rho[1::2])[: max(1, (len(rho) - 1) // 2)]
    count = min(np.flatnonzero(pairs <= 0), default=len(pairs) - 1)
    total = np.minimum.accumulate(pairs[:count]).sum()
    return 2 * total - 1 + max(rho[2 * count], 0)


def compute_effective_size(chains: np.ndarray) -> np.ndarray:
    """The number of draws, over 1 + 2 * (the sum of the autocorrelations)."""
    _, chain_count, n = chains.shape
    draw_count = chain_count * n
    within, overall = compute_variances(chains)
    # The Fourier transform gives the covariance at every lag at once.
    centred = chains - chains.mean(axis=2, keepdims=True)
    padded_length = 2 ** (2 * n - 1).bit_length()
    spectrum = np.fft.rfft(centred, padded_length)
    power = (spectrum.real**2 + spectrum.imag**2).mean(axis=1)
    covariance = np.fft.irfft(power)[:, :n].T / n  # one row a lag
    is_constant = overall == 0
    rho = 1 - (within - covariance) / np.where(is_constant, 1, overall)
    rho[0] = 1
    correlation_time = np.array([sum_autocorrelations(r) for r in rho.T])
    # As in Stan, the size is at most draw_count * log10(draw_count).
    correlation_time = correlation_time.clip(min=1 / np.log10(draw_count))
    return np.where(is_constant, draw_count, draw_count / correlation_time)


def effective_size(
    draws: ArrayLike, *, method: Literal["bulk", "tail", "mean"] = "bulk"
) -> np.ndarray:
    """How many independent draws would be as informative as these.

    It follows Vehtari and others (2021), as ArviZ and Stan do.

    Parameters
    ----------
    draws : array_like, shape (chains, draws, parameters)
        The draws, without the warm-up.
    method : {"bulk", "tail", "mean"}
        `bulk` is for the centre of the distribution, `tail` for its 5% and
        95% quantiles, and `mean` for the standard error of its mean.

    Returns
    -------
    ndarray, shape (parameters,)
        The effective sample size of each parameter.

    Examples
    --------
    >>> independent = np.random.default_rng(0).normal(size=(4, 1000, 1))
    >>> effective_size(independent).round(-3)
    array([4000.])
    """
    halves = split_chains(draws)
    match method:
        case "bulk":
            return compute_effective_size(normalize_ranks(halves))
        case "tail":
            ends = np.quantile(np.asarray(draws, float), [0.05, 0.95], (0, 1))
            is_below = [halves <= end[:, None, None] for end in ends]
            sizes = [compute_effective_size(each) for each in is_below]
            return np.min(sizes, axis=0)
        case "mean":
            return compute_effective_size(halves)
    raise ValueError(
        f'method must be "bulk", "tail" or "mean", not {method!r}'
    )


if __name__ == "__main__":
    walks = metropolis(lambda x: -x @ x / 2, [[-3], [3]], 2000, 2, seed=0)
    print("R-hat:", r_hat(walks).round(3))
    print("Bulk effective size:", effective_size(walks).round())
    print("Tail effective size:", effective_size(walks, method="tail").round())
