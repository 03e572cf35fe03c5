"""Update a Gamma prior, and forecast a count."""


def forecast(
    a: float, b: float, events: list, exposures: list, ahead: float
) -> float:
    """The number of events to expect in a further exposure."""
    new_a = a + sum(events)
    new_b = b + sum(exposures)
    return new_a / new_b * ahead


cases = [
    forecast(0.5, 0, [14], [12], 1),
    forecast(2, 10, [3, 4], [5, 15], 4),
    forecast(0.5, 0, [0, 0, 0], [4, 4, 4], 6),
    forecast(6, 3, [9, 1], [0.5, 4.5], 0.5),
]
print(", ".join(f"{value:.3f}" for value in cases))
