"""Read a test's result, whether it is positive or negative."""


def chance_ill(
    prevalence: float, sensitivity: float, specificity: float, result: str
) -> float:
    """The chance of being ill, given a result of "+" or "-"."""
    if result == "+":
        if_ill, if_well = sensitivity, 1 - specificity
    else:
        if_ill, if_well = 1 - sensitivity, specificity
    ill = if_ill * prevalence
    well = if_well * (1 - prevalence)
    return ill / (ill + well)


cases = [
    chance_ill(0.01, 0.9, 0.91, "+"),
    chance_ill(0.01, 0.9, 0.91, "-"),
    chance_ill(0.4, 0.7, 0.95, "-"),
    chance_ill(0.001, 0.6, 1, "+"),
    chance_ill(0.3, 1, 0.6, "-"),
]
print(", ".join(f"{value:.4f}" for value in cases))
