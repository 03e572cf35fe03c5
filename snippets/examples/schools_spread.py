"""How much do the schools differ, and what does that mean for each?"""

import matplotlib.pyplot as plt
import numpy as np

from snippets.examples.eight_schools import (
    errors,
    estimates,
    means,
    schools,
    sds,
)
from snippets.methods.pooling import given_tau

# A round number above which tau is improbable, unless the groups are few.
largest_tau = float(f"{max(np.ptp(estimates), 1.5 * errors.max()):.1g}")
taus = largest_tau * np.array([1, 3, 5, 7, 9]) / 10  # five slices' middles

mu, _, log_likelihood = given_tau(estimates, errors, taus[:, None])
weights = np.exp(log_likelihood - log_likelihood.max())
chances = weights / weights.sum()
centres = mu[:, 0]
pulls = errors[0] ** 2 / (errors[0] ** 2 + taus**2)
school_a = estimates[0] + pulls * (centres - estimates[0])
rough = chances @ school_a
print(f"school A, from five slices: {rough:.3g}")

# Few groups leave a long tail, so extend the axis until the curve is low.
for end in largest_tau * 2 ** np.arange(8):
    tau = np.linspace(0, end, 121)
    log_curve = given_tau(estimates, errors, tau[:, None])[2]
    curve = np.exp(log_curve - log_curve.max())
    if curve[-1] < 0.02:
        break
fig, ax = plt.subplots(figsize=(4.4, 2.4), layout="constrained")
ax.plot(tau, curve, color="C2")
ax.fill_between(tau, curve, color="C2", alpha=0.2, lw=0)
ax.set(xlim=(0, end), ylim=(0, 1.1), yticks=[])
ax.set(ylabel="posterior density")
ax.set(xlabel="τ, the spread between schools")
plt.show()

x = np.arange(len(schools))
fig, ax = plt.subplots(figsize=(4.4, 3), layout="constrained")
ax.errorbar(x - 0.15, estimates, errors, fmt="o", color="C1", mfc="white")
ax.errorbar(x + 0.15, means, sds, fmt="s", color="C2")
ax.text(0.18, 0.93, "○ each school alone", color="C1", transform=ax.transAxes)
ax.text(0.18, 0.84, "■ partial pooling", color="C2", transform=ax.transAxes)
bottom, top = ax.get_ylim()
ax.set_xticks(x, schools)
ax.set_ylim(bottom, top + (top - bottom) / 6)  # room for the labels
ax.set(xlabel="school", ylabel="effect, in points")
plt.show()
