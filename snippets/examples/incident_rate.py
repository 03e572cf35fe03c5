"""How often do incidents happen, and what might next month bring?"""

import numpy as np

from snippets.methods.conjugate import rate_posterior

incidents, months = 14, 12
ahead, many = 1, 3  # the months to forecast, and a bad count for them

posterior = rate_posterior(incidents, months)
mean = posterior.mean()
low, high = posterior.interval(0.95)

rng = np.random.default_rng(0)
rates = posterior.rvs(100_000, random_state=rng)  # plausible rates
futures = rng.poisson(rates * ahead)  # one future count for each
bad_chance = np.mean(futures >= many)

d = max(0, 2 - int(np.floor(np.log10(high - low))))  # decimals to show
print(f"rate: {mean:.{d}f}, 95% interval {low:.{d}f} to {high:.{d}f}")
print(f"P({many} or more) = {bad_chance:.0%}")

# With no incidents, you could be 95% sure of a rate below these.
exposure = np.sum(months)
ceiling = rate_posterior(0, exposure).ppf(0.95)
flat_ceiling = rate_posterior(0, exposure, shape=1).ppf(0.95)
