"""Find the MAP by adding imaginary tosses."""


def peak(k: int, n: int, a: float, b: float) -> float:
    """The MAP of the chance of heads, with a Beta(a, b) prior."""
    all_heads = k + (a - 1)
    all_tails = (n - k) + (b - 1)
    return all_heads / (all_heads + all_tails)


cases = [
    peak(7, 10, 11, 11),
    peak(7, 10, 1, 1),
    peak(3, 3, 2, 8),
    peak(0, 0, 4, 2),
]
print(", ".join(f"{value:.3f}" for value in cases))
