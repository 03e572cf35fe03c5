"""Update a Normal prior with measurements whose noise is known."""


def update(
    prior_mean: float, prior_sd: float, values: list, noise_sd: float
) -> list:
    """The posterior's mean and its standard deviation."""
    prior_precision = 1 / prior_sd**2
    each_precision = 1 / noise_sd**2
    precision = prior_precision + len(values) * each_precision
    weighted = prior_precision * prior_mean + each_precision * sum(values)
    return [weighted / precision, precision**-0.5]


cases = [
    update(0, 1, [1.2], 1.25),
    update(10, 0.25, [11], 0.5),
    update(20, 2, [23, 25, 21, 27], 4),
    update(-3, 0.5, [1, 2, 6], 0.5),
]
for mean, sd in cases:
    print(f"{mean:.3f} +/- {sd:.3f}")
