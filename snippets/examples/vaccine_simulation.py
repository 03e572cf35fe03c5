"""What results does each prior expect, before the trial is run?"""

import matplotlib.pyplot as plt
import numpy as np

cases, trials = 170, 10_000
wide_sd = 10  # of a Normal prior on the log-odds
rng = np.random.default_rng(0)


def simulate(theta: np.ndarray) -> np.ndarray:
    """For each theta, toss a coin for every case and count the heads."""
    return (rng.random((len(theta), cases)) < theta[:, None]).sum(axis=1)


flat = simulate(rng.beta(1, 1, trials))
sceptic = simulate(rng.beta(10, 10, trials))
wide = simulate(1 / (1 + np.exp(-rng.normal(0, wide_sd, trials))))

one_sided = np.sum((wide == 0) | (wide == cases))
doubled = np.sum(flat >= 2 * (cases - flat))
sceptic_low, sceptic_high = np.quantile(sceptic, [0.025, 0.975])
for name, counts in [("flat", flat), ("sceptic", sceptic), ("wide", wide)]:
    low, high = np.quantile(counts, [0.025, 0.975])
    extreme = np.mean((counts == 0) | (counts == cases))
    print(f"{name} prior:")
    print(f"  {low:.0f} to {high:.0f} vaccine cases in 95% of trials")
    print(f"  all cases in one arm in {extreme:.0%}")

fig, axes = plt.subplots(3, sharex=True, sharey=True, layout="constrained")
fig.set_figheight(3.6)
names = ["flat prior", "sceptic's prior", "wide on the log-odds"]
width = cases // 19 + 1  # each bar covers the same number of counts
edges = np.arange(0, cases + width + 1, width) - 0.5
for ax, counts, name in zip(axes, [flat, sceptic, wide], names, strict=True):
    ax.stairs(np.histogram(counts, edges)[0] / trials, edges, fill=True)
    ax.text(0.5, 0.75, name, ha="center", transform=ax.transAxes)
axes[1].set(ylabel="share of simulated trials")
axes[2].set(xlabel=f"vaccinated cases, out of {cases}")
plt.show()
