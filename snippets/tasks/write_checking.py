"""Find a posterior predictive p-value from given replicas."""

from collections.abc import Callable


def p_value(statistic: Callable, data: list, replicas: list[list]) -> float:
    """The share of replicas whose statistic is as low as the data's."""
    observed = statistic(data)
    as_low = [statistic(replica) <= observed for replica in replicas]
    return sum(as_low) / len(replicas)


cases = [
    p_value(min, [28, -2], [[24, 9], [-5, 31], [30, 17]]),
    p_value(min, [28, -44], [[24, 9], [-5, 31], [30, 17]]),
    p_value(max, [1, 3], [[3, 0], [2, 2], [0, 5], [1, 1]]),
    p_value(sum, [0, 1, 2], [[1, 1, 1], [4, 0, 0]]),
    p_value(max, [3, 4], [[0, 9], [1, 2], [2, 8]]),
]
print(", ".join(f"{value:.3f}" for value in cases))
