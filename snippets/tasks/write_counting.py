"""Find a posterior by counting."""


def chance(prior: float, fit_if_true: float, fit_if_false: float) -> float:
    """Among the cases that fit, the share in which the idea is true."""
    population = 1000  # imagine a population
    true_kept = population * prior * fit_if_true  # keep those that fit
    false_kept = population * (1 - prior) * fit_if_false
    return true_kept / (true_kept + false_kept)  # take the share


cases = [
    chance(0.05, 0.9, 0.1),
    chance(0.2, 0.6, 0.3),
    chance(0.4, 0.7, 0.7),
    chance(0.01, 0.5, 0),
]
print(", ".join(f"{value:.3f}" for value in cases))
