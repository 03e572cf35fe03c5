"""Find a slope under a Normal prior, which is ridge regression."""


def ridge_slope(x: list, y: list, sigma: float, tau: float) -> float:
    """The MAP slope, if its prior is Normal with mean 0 and sd tau."""
    mean_x, mean_y = sum(x) / len(x), sum(y) / len(y)
    u = [each - mean_x for each in x]
    v = [each - mean_y for each in y]
    sum_uv = sum(u[i] * v[i] for i in range(len(u)))
    sum_uu = sum(each**2 for each in u)
    return sum_uv / (sum_uu + sigma**2 / tau**2)


cases = [
    ridge_slope([0, 1, 2, 3, 4], [19, 18, 24, 20, 30], 3, 1.5),
    ridge_slope([1, 2, 3, 4], [2, 3, 5, 8], 1, 10),
    ridge_slope([10, 11, 15], [9, 7, 2], 2, 0.5),
    ridge_slope([3, 3, 3], [1, 4, 7], 2, 1),
]
print(", ".join(f"{value:.3f}" for value in cases))
