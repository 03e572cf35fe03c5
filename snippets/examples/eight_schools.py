"""How much did coaching really help at each of eight schools?"""

import numpy as np

from snippets.methods.pooling import partial_pooling

# Rubin (1981): points gained on a test, and their standard errors.
schools = list("ABCDEFGH")
estimates = np.array([28, 8, -3, 7, -1, 1, 18, 12])
errors = np.array([15, 10, 16, 11, 9, 11, 10, 18])

means, sds = partial_pooling(estimates, errors)

if __name__ == "__main__":
    if len(schools) != len(means):
        raise ValueError(f"schools has {len(schools)} names, not {len(means)}")
    d = max(0, 1 - int(np.floor(np.log10(sds.min()))))  # decimals to show
    for school, mean, sd in zip(schools, means, sds, strict=True):
        print(f"{school}: {mean:4.{d}f} +/- {sd:.{d}f}")
