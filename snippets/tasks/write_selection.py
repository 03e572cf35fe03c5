"""Find the likelihood of what a choosy reporter tells you."""


def likelihood(share: float, draws: int, black: int, white: int) -> float:
    """The chance of one run of reports, from a box with this share."""
    says_white = (1 - share) ** draws  # every draw was white
    says_black = 1 - says_white
    return says_black**black * says_white**white


cases = [
    likelihood(0.4, 4, 2, 1),
    likelihood(0.4, 1, 2, 1),
    likelihood(0.5, 3, 0, 2),
    likelihood(0.5, 2, 3, 1),
    likelihood(1, 4, 5, 0),
]
print(", ".join(f"{value:.4f}" for value in cases))
