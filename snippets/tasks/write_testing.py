"""Find a Bayes factor by averaging the likelihood."""


def bayes_factor(heads: int, spins: int, null: float, rates: list) -> float:
    """How many times better the alternative predicted the data."""
    tails = spins - heads
    if_null = null**heads * (1 - null) ** tails
    each = [rate**heads * (1 - rate) ** tails for rate in rates]
    if_alternative = sum(each) / len(each)
    return if_alternative / if_null


cases = [
    bayes_factor(140, 250, 0.5, [0.44, 0.56]),
    bayes_factor(3, 3, 0.5, [0.75]),
    bayes_factor(1, 4, 0.25, [0.1, 0.5, 0.9]),
    bayes_factor(0, 2, 0.5, [0.6, 0.8]),
]
print(", ".join(f"{value:.3f}" for value in cases))
