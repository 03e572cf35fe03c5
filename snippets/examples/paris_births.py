"""Laplace's question: is a birth in Paris less likely to be a girl?"""

import numpy as np
from scipy import stats

girls, boys = 241_945, 251_527  # from 1745 to 1770
level = 0.95

curve = stats.beta(1 + girls, 1 + boys)  # the posterior, from a flat prior
low, high = curve.interval(level)
half_or_more = curve.sf(0.5)  # 1 - curve.cdf(0.5) would round to 0

if min(girls, boys) < 0:
    raise ValueError(f"girls and boys cannot be below 0: {girls}, {boys}")
if not 0 < level < 1:
    raise ValueError(f"level must be between 0 and 1, not {level}")

d = 1 - int(np.floor(np.log10(high - low)))  # decimals to show
print(f"{100 * level:g}% interval: {low:.{d}f} to {high:.{d}f}")
print(f"P(half or more) = {half_or_more:.2e}")
