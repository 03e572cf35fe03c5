"""Learn from black and white balls, one draw at a time."""

import numpy as np


def estimate(balls: int, draws: str) -> float:
    """The estimated number of black balls, after these draws."""
    black = np.arange(1, balls + 1)  # one entry for each possible box
    belief = np.ones(balls) / balls  # equal priors
    for colour in draws:
        likelihood = black / balls if colour == "B" else 1 - black / balls
        joint = likelihood * belief
        belief = joint / joint.sum()  # the next draw's prior
    return float((black * belief).sum())


cases = [
    estimate(20, "BBW"),
    estimate(20, "WBB"),
    estimate(20, ""),
    estimate(3, "W"),
    estimate(4, "BBB"),
]
print(", ".join(f"{value:.3f}" for value in cases))
