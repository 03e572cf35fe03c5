"""Pick the most probable of several causes."""


def most_probable(counts: list, rates: list) -> int:
    """The position of the most probable cause, counting from 0."""
    with_sign = []
    for count, rate in zip(counts, rates, strict=True):
        with_sign.append(count * rate)
    return with_sign.index(max(with_sign))


cases = [
    most_probable([10, 40, 150, 800], [0.8, 0.75, 0.3, 0.03]),
    most_probable([70, 30], [0.1, 0.9]),
    most_probable([80, 15, 5], [0.2, 0.5, 0.9]),
    most_probable([999, 1], [0, 0.01]),
    most_probable([20, 10, 30, 40], [0.6, 0.6, 0.6, 0.6]),
]
print(*cases)
