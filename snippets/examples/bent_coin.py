"""What the whole posterior says about a bent coin."""

from fractions import Fraction

import numpy as np
from scipy import special, stats

from snippets.examples.coin_tosses import heads, tails, tosses
from snippets.methods.proportion import credible_interval, map_beta

level = 0.95
strip = 0.01  # the width of a thin slice at the peak

new_a, new_b = 1 + heads, 1 + tails  # from the flat prior, Beta(1, 1)
mode = map_beta(heads, tosses, a=1, b=1)
mean = new_a / (new_a + new_b)
low, high = credible_interval(heads, tosses, level=level)
favours_heads = stats.beta.sf(0.5, new_a, new_b)  # the area right of 0.5

tail_area = (1 - level) / 2
next_head = Fraction(heads + 1, tosses + 2)
peak = stats.beta.pdf(mode, new_a, new_b)
with np.errstate(over="ignore"):
    constant = np.exp(-special.betaln(new_a, new_b))
in_strip = peak * strip

if __name__ == "__main__":
    print(f"mode {mode:.3f}, mean {mean:.3f}")
    print(f"{level:.0%} interval: {low:.3f} to {high:.3f}")
    print(f"P(favours heads) = {favours_heads:.1%}")
