"""With the noise known, each patient adds the same amount of precision."""

import numpy as np

from snippets.examples.sleep_mean import values
from snippets.methods.conjugate import mean_posterior_known_sd

prior_mean, prior_sd = 0, 1  # hours
noise_sd = 1.25  # hours, taken as known

prior_precision = 1 / prior_sd**2
each_precision = 1 / noise_sd**2
data_precision = len(values) * each_precision
precision = prior_precision + data_precision

belief = mean_posterior_known_sd(values, noise_sd, prior_mean, prior_sd)
centre, spread = belief.mean(), belief.std()

# Count the worlds in which one patient's gain rounds to the first value.
worlds, rounding = 100_000, 0.1
means = prior_mean + prior_sd * np.arange(-4, 5)
bell = np.exp(-((means - prior_mean) ** 2) / (2 * prior_sd**2))
before = worlds * bell / bell.sum()
fit = np.exp(-((values[0] - means) ** 2) / (2 * noise_sd**2))
chances = rounding * fit / (noise_sd * np.sqrt(2 * np.pi))
kept = before * chances
if not kept.any():
    raise ValueError(
        f"values[0]={values[0]} is far outside the prior: set prior_mean, "
        "prior_sd and noise_sd in the units of values"
    )
kept_mean = np.average(means, weights=kept)

if __name__ == "__main__":
    print(f"after one patient: {kept_mean:.2f}")
    print(f"after all: {centre:.2f}, give or take {spread:.2f}")
