"""Variable elimination, on tables of log probabilities."""

import heapq
from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

import numpy as np

# A table for this many true-or-false variables takes 134 MB.
MAX_FACTOR_VARIABLES = 24


class Factor(NamedTuple):
    """A table of logs, with an axis for each variable: False, then True."""

    variables: list[Hashable]
    logs: np.ndarray


def multiply_factors(
    factors: list[Factor], position: dict[Hashable, int]
) -> Factor:
    """Return the product, with its variables in the order of `position`."""
    names = {name for factor in factors for name in factor.variables}
    variables = sorted(names, key=position.__getitem__)
    total = np.zeros([2] * len(variables))
    for factor in factors:
        axes = np.argsort([position[name] for name in factor.variables])
        shape = [2 if name in factor.variables else 1 for name in variables]
        total += factor.logs.transpose(axes.tolist()).reshape(shape)
    return Factor(variables, total)


def choose_order(factors: list[Factor], target: Hashable) -> list[Hashable]:
    """Order the variables so that the tables stay small. The last is target.

    The next variable is always the one with the fewest neighbours.
    """
    neighbours = defaultdict(set)
    for factor in factors:
        for name in factor.variables:
            neighbours[name].update(factor.variables)
    index = {name: i for i, name in enumerate(neighbours)}  # breaks ties
    queue = [
        (len(near), index[name], name) for name, near in neighbours.items()
    ]
    heapq.heapify(queue)
    order = []
    while queue:
        size, _, name = heapq.heappop(queue)
        is_outdated = name not in neighbours or size != len(neighbours[name])
        if is_outdated or name == target:
            continue
        if size > MAX_FACTOR_VARIABLES:
            raise ValueError(
                f"network is too dense: summing out {name!r} joins {size} "
                f"variables, and the limit is {MAX_FACTOR_VARIABLES}"
            )
        order.append(name)
        joined = neighbours.pop(name) - {name}
        for other in joined:
            neighbours[other] |= joined
            neighbours[other].remove(name)
            entry = len(neighbours[other]), index[other], other
            heapq.heappush(queue, entry)
    return [*order, target]


def eliminate_variables(factors: list[Factor], target: Hashable) -> np.ndarray:
    """Sum all but the target out of the product: the logs for False, True."""
    order = choose_order(factors, target)
    position = {name: i for i, name in enumerate(order)}
    buckets: list[list[Factor]] = [[] for _ in order]

    def add_to_bucket(factor: Factor) -> None:
        """Put a factor with the first of its variables to be summed out."""
        first = min(map(position.__getitem__, factor.variables), default=-1)
        buckets[first].append(factor)

    for factor in factors:
        add_to_bucket(factor)
    for bucket in buckets[:-1]:
        variables, logs = multiply_factors(bucket, position)
        add_to_bucket(Factor(variables[1:], np.logaddexp(logs[0], logs[1])))
        bucket.clear()  # frees its tables
    return multiply_factors(buckets[-1], position).logs
