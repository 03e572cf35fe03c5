"""How much does the prior matter to a vaccine's efficacy?"""

import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

# Polack and others (2020). Each pair is (vaccine, placebo).
cases, severe = (8, 162), (1, 9)
years = (2214, 2222)  # person-years of follow-up
priors = {"flat": (1, 1), "trial's": (0.700102, 1), "sceptic's": (10, 10)}


def efficacy(prior: tuple, cases: tuple, years: tuple) -> np.ndarray:
    """The posterior's median, and the ends of its 95% interval."""
    if min(cases) < 0 or min(*prior, *years) <= 0:
        raise ValueError(
            f"cases {cases} must be 0 or more, and prior {prior} "
            f"and years {years} above 0"
        )
    posterior = stats.beta(prior[0] + cases[0], prior[1] + cases[1])
    theta = posterior.ppf([0.5, 0.975, 0.025])  # high theta, low efficacy
    return 1 - theta / (1 - theta) * years[1] / years[0]


results = [efficacy(prior, cases, years) for prior in priors.values()]
for name, (median, low, high) in zip(priors, results, strict=True):
    print(f"{name:9} {median:.1%} ({low:.1%} to {high:.1%})")

# Severe cases were counted over a longer time, taken as equal in both arms.
few = [efficacy(prior, severe, (1, 1)) for prior in priors.values()]
total, severe_total = sum(cases), sum(severe)
plain = 1 - cases[0] / cases[1] if cases[1] else np.nan
weak, sceptic = min(priors.values(), key=sum), max(priors.values(), key=sum)
weak_strength, sceptic_strength = sum(weak), sum(sceptic)
weak_centre = 1 - weak[0] / weak[1]  # the efficacy at the mean of theta
sceptic_top = efficacy(sceptic, (0, 0), (1, 1))[2]
new_a, new_b = weak[0] + cases[0], weak[1] + cases[1]
weights = [
    sceptic_strength / (sceptic_strength + count)
    for count in (total, severe_total)
]
conflict = stats.betabinom.cdf(cases[0], total, *sceptic)

fig, axes = plt.subplots(2, sharex=True, layout="constrained")
titles = [f"all {total} cases", f"{severe_total} severe cases"]
positions = range(len(priors))
for ax, rows, title in zip(axes, [results, few], titles, strict=True):
    median, low, high = 100 * np.array(rows).T
    ax.hlines(positions, low, high, color="C2", lw=2)
    ax.plot(median, positions, "o", color="C2", ms=4)
    ax.axvline(0, color="C7", lw=1, linestyle=":")
    ax.set_yticks(positions, [f"{name} prior" for name in priors])
    ax.text(
        0.98, 0.85, title, weight="bold", ha="right", transform=ax.transAxes
    )
    ax.set(ylim=(len(priors) - 0.4, -1.4))
axes[1].set(xlabel="efficacy (%)")
plt.show()
