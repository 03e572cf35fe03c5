"""Build Beta priors from means and strengths, and compare their answers."""


def sensitivity(priors: list, successes: int, trials: int) -> list:
    """The posterior mean of a share, under each of the priors."""
    means = []
    for mean, strength in priors:
        a, b = mean * strength, (1 - mean) * strength
        new_a, new_b = a + successes, b + trials - successes
        means.append(new_a / (new_a + new_b))
    return means


cases = [
    sensitivity([(0.5, 2), (0.5, 20)], 8, 170),
    sensitivity([(0.5, 2), (0.5, 20)], 1, 10),
    sensitivity([(0.1, 30), (0.1, 5), (0.8, 10)], 12, 20),
    sensitivity([(0.25, 8)], 0, 0),
]
for case in cases:
    print(", ".join(f"{value:.3f}" for value in case))
