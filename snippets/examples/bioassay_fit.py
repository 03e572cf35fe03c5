"""Which dose kills half of the animals, and how sure can we be?"""

import numpy as np

from snippets.examples.bioassay import log_posterior
from snippets.examples.bioassay_start import draws, starts, step, warm
from snippets.methods.sampling import effective_size, metropolis, r_hat

chains = metropolis(log_posterior, starts, draws, step, seed=0)[:, warm:]
print(f"accepted: {np.diff(chains, axis=1).any(axis=2).mean():.0%}")
r_hats = r_hat(chains)
print("R-hat:", r_hats.round(3))
print("bulk effective size:", effective_size(chains).round())
print("tail effective size:", effective_size(chains, method="tail").round())
if r_hats.max() > 1.01:
    raise ValueError(
        "R-hat is above 1.01: add draws, subtract the mean from dose, or "
        "use a proper prior if one dose separates deaths from survivals"
    )
a, b = np.concatenate(chains).T
low, middle, high = np.quantile(-a / b, [0.025, 0.5, 0.975])
decimals = max(0, 1 - int(np.floor(np.log10(high - low))))
print(f"LD50: {middle:.{decimals}f}", end=" ")
print(f"({low:.{decimals}f} to {high:.{decimals}f})")
