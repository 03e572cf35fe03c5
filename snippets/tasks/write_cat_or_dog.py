"""Choose the action with the lowest expected cost."""


def decide(chances: list[float], costs: dict[str, list[float]]) -> list:
    """The best action's name, and its expected cost."""
    expected = {}
    for action, row in costs.items():
        pairs = zip(chances, row, strict=True)
        expected[action] = sum(chance * cost for chance, cost in pairs)
    best = min(expected, key=lambda action: expected[action])
    return [best, expected[best]]


cases = [
    decide([0.9, 0.1], {"open": [0, 20], "shut": [1, 0]}),
    decide([0.98, 0.02], {"open": [0, 20], "shut": [1, 0]}),
    decide([0.8, 0.2], {"east": [0, 10], "ask": [1.5, 1.5], "west": [10, 0]}),
    decide([0.5, 0.3, 0.2], {"walk": [0, 4, 9], "bus": [3, 1, 2]}),
]
print(", ".join(f"{cost:.1f}" for _, cost in cases))
