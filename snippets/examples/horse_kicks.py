"""How often did a horse's kick kill a Prussian soldier?"""

import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

# Bortkiewicz (1898): the corps-years that had 0, 1, 2, 3 and 4 deaths.
seen = np.array([109, 65, 22, 3, 1])
corps, years = 10, 20
armies, days = 10_000, 365

deaths = np.arange(len(seen))
events, exposure = deaths @ seen, seen.sum()
average = events / exposure
quiet_year = (1 - average / days) ** days
expected = exposure * stats.poisson.pmf(deaths, average)

# Five kinds of army, with round rates about two standard errors apart.
spacing = float(f"{2 * np.sqrt(0.5 + events) / exposure:.1g}")
lowest = max(1, round(average / spacing) - 2)
rates = spacing * np.arange(lowest, lowest + 5)
kept = armies * stats.poisson.pmf(events, rates * exposure)
share = kept / kept.sum()

shape = 0.5 + events  # from the prior Gamma(0.5, 0)
posterior = stats.gamma(shape, scale=1 / exposure)
low, high = posterior.interval(0.95)
print(f"deaths a corps-year: {low:.3g} to {high:.3g}")

fig, ax = plt.subplots(layout="constrained")
ax.bar(deaths, seen, color="C7", alpha=0.5)
ax.plot(deaths, expected, "o", color="C1")
ax.margins(y=0.25)  # room for the labels
ax.text(0.55, 0.92, "bars: the records", transform=ax.transAxes)
ax.text(0.55, 0.83, "dots: Poisson", color="C1", transform=ax.transAxes)
ax.set(xlabel="deaths in one corps in one year", ylabel="corps-years")
plt.show()

fig, ax = plt.subplots(layout="constrained")
theta = np.linspace(posterior.ppf(1e-5), posterior.isf(1e-5), 90)
inside = np.linspace(low, high, 40)
ax.plot(theta, posterior.pdf(theta), color="C2")
ax.fill_between(inside, posterior.pdf(inside), color="C2", alpha=0.25, lw=0)
ax.plot(rates, share / spacing, "o", color="black")
middle = posterior.median()
ax.text(middle, posterior.pdf(middle) / 4, "95%", ha="center", weight="bold")
ax.set(xlabel="θ, deaths a corps-year", ylabel="density")
plt.show()
