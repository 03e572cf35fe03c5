"""Judge one arm of a test, from worlds that are already drawn."""


def judge(worlds: list, arm: int) -> list:
    """The arm's chance of being best, and its expected loss."""
    regrets = [max(world) - world[arm] for world in worlds]
    chance_best = regrets.count(0) / len(worlds)
    expected_loss = sum(regrets) / len(worlds)
    return [chance_best, expected_loss]


cases = [
    judge([[10, 12, 11], [11, 12, 11], [13, 8, 12]], 1),
    judge([[10, 12, 11], [13, 8, 12]], 2),
    judge([[5, 4], [6, 9], [7, 3], [2, 4], [8, 1]], 0),
    judge([[1, 2, 3, 7], [4, 2, 3, 5]], 3),
]
for chance, loss in cases:
    print(f"{chance:.3f}, {loss:.3f}")
