"""Prepare Markov chains for diagnosis: check, split and rank their draws."""

from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike

from snippets.methods._arrays import convert_to_array, validate_array

# Each half of a chain needs two draws to have a variance.
MIN_DRAWS = 4
# Fewer draws than this, and than parameters, suggests swapped axes.
MIN_DRAWS_FOR_MANY_PARAMETERS = 100


def validate_layout(draws: ArrayLike) -> np.ndarray:
    """Return `draws` as an array, if it is (chains, draws, parameters)."""
    array = convert_to_array("draws", draws, ndim=(1, 2, 3))
    if array.ndim == 3 and array.size:
        chain_count, draw_count, parameter_count = array.shape
        for_parameters = min(parameter_count, MIN_DRAWS_FOR_MANY_PARAMETERS)
        if draw_count >= max(MIN_DRAWS, chain_count, for_parameters):
            return validate_array("draws", array, ndim=(3,))
    raise ValueError(
        f"draws must have shape (chains, draws, parameters), not {array.shape}"
        f": each chain needs {MIN_DRAWS} or more draws, no fewer than there "
        "are chains, and no fewer than there are parameters, up to "
        f"{MIN_DRAWS_FOR_MANY_PARAMETERS}"
    )


def check_moving(chains: np.ndarray, parameter: int) -> None:
    """Raise a ValueError if one of a parameter's chains is stuck."""
    is_constant = np.ptp(chains, axis=1) == 0
    for value in chains[is_constant, 0]:
        # A discrete parameter can keep its commonest value for a long time.
        others = chains[~is_constant]
        is_commonest = 2 * np.count_nonzero(others == value) > others.size
        if not (is_commonest and np.all(others % 1 == 0)):
            raise ValueError(
                f"draws has a chain that is stuck at {value:g}, for parameter "
                f"{parameter}: change the step"
            )


def split_chains(draws: ArrayLike) -> np.ndarray:
    """Cut each chain in two, as (parameters, half chains, draws).

    A chain that drifts then disagrees with itself.
    """
    chains = validate_layout(draws).transpose(2, 0, 1)
    half = chains.shape[2] // 2
    halves = np.concatenate([chains[..., :half], chains[..., -half:]], axis=1)
    for parameter, own_halves in enumerate(halves):
        check_moving(own_halves, parameter)
    return np.ascontiguousarray(halves)


def normalize_ranks(chains: np.ndarray) -> np.ndarray:
    """Replace each draw by the Normal quantile of its rank, by parameter."""
    count = chains.shape[-2] * chains.shape[-1]
    # Tied draws share their mean rank, which is a multiple of 1/2.
    lower_ranks = np.arange(1, (count + 1) / 2, 0.5)
    fractions = (lower_ranks - 3 / 8) / (count + 1 / 4)
    lower = np.array(list(map(NormalDist().inv_cdf, fractions.tolist())))
    quantiles = np.concatenate([lower, [0], -lower[::-1]])
    scores = np.empty(chains.shape)
    for parameter in np.ndindex(chains.shape[:-2]):
        _, indices, ties = np.unique(
            chains[parameter], return_inverse=True, return_counts=True
        )
        double_ranks = 2 * ties.cumsum() - (ties - 1)
        scores[parameter] = quantiles[double_ranks - 2][indices]
    return scores
