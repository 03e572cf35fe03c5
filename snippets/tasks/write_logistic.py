"""Score a line for the log-odds by its cross-entropy."""

from math import exp, log


def cross_entropy(w0: float, w: float, xs: list, ys: list) -> float:
    """Minus the log-likelihood of the line, summed over the cases."""
    loss = 0.0
    for x, y in zip(xs, ys, strict=True):
        p = 1 / (1 + exp(-(w0 + w * x)))
        loss -= log(p if y == 1 else 1 - p)
    return loss


cases = [
    cross_entropy(15.043, -0.2322, [53, 70, 75], [1, 0, 1]),
    cross_entropy(0, 0, [1, 2, 3, 4], [1, 0, 0, 1]),
    cross_entropy(0, 1, [-1, 1], [0, 1]),
    cross_entropy(-1, 2, [0, 3], [1, 0]),
]
print(", ".join(f"{value:.3f}" for value in cases))
