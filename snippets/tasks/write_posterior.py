"""Find a posterior on a grid, for a prior of any shape."""


def grid(prior: list, k: int, n: int) -> list:
    """Each slice's posterior probability, after k heads in n tosses."""
    kept = []
    for i, weight in enumerate(prior):
        theta = (i + 0.5) / len(prior)
        kept.append(weight * theta**k * (1 - theta) ** (n - k))
    total = sum(kept)
    return [each / total for each in kept]


cases = [
    grid([1, 1, 1, 1, 1], 7, 10),
    grid([3, 1], 2, 3),
    grid([0, 1, 2, 1], 0, 2),
    grid([1, 2, 5], 0, 0),
]
for posterior in cases:
    print(", ".join(f"{each:.3f}" for each in posterior))
