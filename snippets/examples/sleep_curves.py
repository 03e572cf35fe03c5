"""How does the belief about a mean change with the data and the noise?"""

import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

from snippets.examples.sleep_known import noise_sd, prior_mean, prior_sd
from snippets.examples.sleep_mean import average, level, n, s, values
from snippets.methods.conjugate import mean_posterior_known_sd

sizes = np.array([2, 3, 5, 10, 30, 100])
quantile = (1 + level) / 2

multipliers = stats.t.ppf(quantile, sizes - 1)
multiplier, normal = stats.t.ppf(quantile, n - 1), stats.norm.ppf(quantile)
df, standard_error = n - 1, s / np.sqrt(n)
next_scale = np.hypot(s, standard_error)
next_inside = 2 * stats.t.cdf(multiplier * standard_error / next_scale, df) - 1
next_gains = stats.t.sf(0, df, average, next_scale)
print(f"the mean's interval holds the next value: {next_inside:.0%}")

fig, ax = plt.subplots(figsize=(4.4, 2.8), layout="constrained")
prior = stats.norm(prior_mean, prior_sd)
first, last = (
    mean_posterior_known_sd(values[:seen], noise_sd, prior_mean, prior_sd)
    for seen in (1, n)
)
top = last.pdf(last.mean())
for name, bell, style, alpha, label_z in [
    ("prior", prior, "C0--", 1, -1),
    ("n = 1", first, "C2", 0.55, 0),
    (f"n = {n}", last, "C2", 1, 0),
]:
    mu = bell.mean() + bell.std() * np.linspace(-3.5, 3.5, 71)
    ax.plot(mu, bell.pdf(mu), style, alpha=alpha)
    x = bell.mean() + label_z * bell.std()
    ax.text(x, bell.pdf(x) + top / 25, name, color=style[:2], ha="right")
ax.locator_params(axis="y", nbins=3)
ax.set(xlabel="μ, the mean gain (hours)", ylabel="density")
ax.set(ylim=(0, 1.2 * top))
plt.show()

fig, ax = plt.subplots(figsize=(4.4, 2.8), layout="constrained")
mu = average + standard_error * np.linspace(-4.5, 4.5, 121)
student = stats.t.pdf(mu, df, average, standard_error)
inside = abs(mu - average) <= multiplier * standard_error
ax.fill_between(mu[inside], student[inside], color="C2", alpha=0.2, lw=0)
ax.plot(mu, student, color="C2")
ax.plot(mu, stats.norm.pdf(mu, average, standard_error), "--", c="C7", lw=1.2)
top = stats.norm.pdf(0, scale=standard_error)
ax.text(average + 0.65 * standard_error, 0.95 * top, "Normal (dashed)")
ax.text(average + 2.3 * standard_error, 0.17 * top, "Student's t", c="C2")
ax.text(float(average), 0.3 * top, f"{level:.0%}", ha="center")
ax.locator_params(axis="y", nbins=3)
ax.set(xlabel="μ, the mean gain (hours)", ylabel="density")
ax.set(ylim=(0, 1.12 * top))
plt.show()

fig, ax = plt.subplots(figsize=(4.4, 2.8), layout="constrained")
counts = np.geomspace(5, 1000, 30)
reach = s * stats.t.ppf(quantile, counts - 1)
for share, color, alpha in [(1, "C4", 0.2), (0, "C2", 0.6)]:
    half = reach * np.sqrt(share + 1 / counts)
    band = average - half, average + half
    ax.fill_between(counts, *band, color=color, alpha=alpha, lw=0)
ax.text(70, average + 0.37 * s, "the mean gain", color="C2")
ax.text(70, average - 1.55 * s, "the next patient")
ax.set(xscale="log", xlim=(5, 1000))
ax.set(xlabel="patients measured", ylabel="gain (hours)")
ax.set_xticks([10, 100, 1000], ["10", "100", "1,000"])
ax.minorticks_off()
plt.show()
