"""Every ball drawn from a box is black. Are the rest black too?"""

from fractions import Fraction
from math import prod

balls = 20
draws = 10  # none is put back
boxes = range(1, balls + 1)  # the hypotheses: how many balls are black


def all_black(black: int, drawn: int) -> Fraction:
    """The chance that every ball drawn from this box is black."""
    chances = (Fraction(black - i, balls - i) for i in range(drawn))
    return prod(chances, start=Fraction(1))


prior = {b: Fraction(1, balls) for b in boxes}
likelihood = {b: all_black(b, draws) for b in boxes}
joint = {b: prior[b] * likelihood[b] for b in boxes}
marginal = sum(joint[b] for b in boxes)
belief = {b: joint[b] / marginal for b in boxes}

if __name__ == "__main__":
    if min(prior.values()) < 0 or round(sum(prior.values()), 9) != 1:
        raise ValueError("prior must hold chances from 0 to 1 that sum to 1")
    if not all(0 <= chance <= 1 for chance in likelihood.values()):
        raise ValueError("likelihood must hold chances from 0 to 1")
    print(f"P(all black) goes from {prior[balls]} to {belief[balls]}")
