"""A long product of likelihoods reaches 0. A sum of logs does not."""

import numpy as np

from snippets.examples.melon_clues import prior
from snippets.methods.update import posterior_from_logs

readings = 2000
each = [0.2002, 0.2]  # P(one reading | ripe), P(one reading | unripe)

likelihoods = np.tile(each, (readings, 1))  # one row a reading
products = np.prod(likelihoods, axis=0)
log_sums = np.sum(np.log(likelihoods), axis=0)
belief = posterior_from_logs(np.log([prior, 1 - prior]), log_sums)

if __name__ == "__main__":
    if max(each) > 1:
        raise ValueError("each must hold chances from 0 to 1")
    print("products:    ", products)
    print("sums of logs:", log_sums.round(3))
    print(f"P(ripe) = {belief[0]:.1%}")

weight = log_sums[0] - log_sums[1]
