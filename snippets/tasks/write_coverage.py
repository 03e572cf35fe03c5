"""Find the exact coverage of Wald's interval."""

from math import comb, sqrt


def wald_coverage(n: int, theta: float, z: float) -> float:
    """The chance that n spins give an interval that holds theta."""
    total = 0.0
    for k in range(n + 1):
        share = k / n
        margin = z * sqrt(share * (1 - share) / n)
        if abs(share - theta) <= margin:
            total += comb(n, k) * theta**k * (1 - theta) ** (n - k)
    return total


cases = [
    wald_coverage(10, 0.5, 1.96),
    wald_coverage(10, 0.1, 1.96),
    wald_coverage(20, 0.02, 1.96),
    wald_coverage(4, 0.7, 1),
    wald_coverage(10, 0.5, 1),
    wald_coverage(5, 1, 1.96),
]
print(", ".join(f"{value:.3f}" for value in cases))
