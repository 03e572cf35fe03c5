"""How wrong is it to compare the likelihoods and forget the prior?"""

import matplotlib.pyplot as plt
import numpy as np

from snippets.examples.bike_click import false_alarm_rate, hit_rate, prior
from snippets.methods.evidence import probability_after

red = 0.2  # the share of bikes that are red, cracked or not

habit = hit_rate / (hit_rate + false_alarm_rate)
even = 0.5
even_prior = probability_after(even, hit_rate, false_alarm_rate)
real_prior = probability_after(prior, hit_rate, false_alarm_rate)

print(f"the habit:         {habit:.1%}")
print(f"Bayes, prior {100 * even:g}%:  {even_prior:.1%}")
print(f"Bayes, real prior: {real_prior:.1%}")

gap = 100 * (habit - real_prior)  # in percentage points

# Irrelevant evidence: red paint is equally common in both groups.
red_habit = red / (red + red)
red_posterior = probability_after(prior, red, red)

fig, ax = plt.subplots(layout="constrained")
priors = np.linspace(0, 1, 101)
curve = [probability_after(p, hit_rate, false_alarm_rate) for p in priors]
ax.fill_between(priors, curve, habit, color="C3", alpha=0.15, linewidth=0)
ax.plot(priors, curve, color="C2")
ax.plot([0, 1], [habit, habit], "--", color="C3")
ax.plot([prior, 0.5], [real_prior, habit], "o", color="C2")
ax.text(0.02, habit + 0.03, "the habit", color="C3")
ax.text(0.02, habit - 0.12, "its error", color="C3")
ax.text(0.16, 0.48, "Bayes' rule", color="C2")
ax.text(0.5, habit - 0.12, "right only here")
ax.text(prior + 0.04, real_prior - 0.02, f"this workshop: {real_prior:.1%}")
ax.set_xticks([0, 0.5, 1], ["0%", "50%", "100%"])
ax.set_yticks([0, 0.5, 1], ["0%", "50%", "100%"])
ax.set(xlabel="base rate of cracks", ylabel="P(crack | click)")
plt.show()
