"""Finish a test with any number of arms: which one, and is that enough?"""

import numpy as np

from snippets.examples.gate_test import draw_worlds
from snippets.methods.ab_test import compute_sample_size

# The ESETT trial (Kapur and others, 2019). Put the control first.
names = ["levetiracetam", "fosphenytoin", "valproate"]
successes = [68, 53, 56]
trials = [145, 118, 121]
a, b = 1, 1  # each arm's Beta prior
tolerance = 0.01  # the expected loss that you can accept, as a rate
margin = 0.05  # the smallest lift that you want to detect, as a rate
power = 0.8  # the chance of detecting a lift of that size

if not len(names) == len(successes) == len(trials) > 1:
    raise ValueError("names, successes and trials need the same 2+ arms")
for name, k, n in zip(names, successes, trials, strict=True):
    if not (k % 1 == 0 and 0 <= k <= n):
        raise ValueError(f"{name} needs a count from 0 to {n}, not {k}")

worlds = draw_worlds(successes, trials, a, b)
best = worlds.max(axis=1, keepdims=True)
chance_best = (worlds == best).mean(axis=0)
loss = (best - worlds).mean(axis=0)
lifts = worlds - worlds[:, :1]  # over the first arm
low, high = np.quantile(lifts, [0.025, 0.975], axis=0)
choice = loss.argmin()

# A tolerance or a margin is large or small beside the rarer outcome.
rate = (a + successes[0]) / (a + b + trials[0])  # the control's
rarer_rate = min(rate, 1 - rate)
tolerance_limit = rarer_rate / 10

if tolerance > tolerance_limit:
    verdict = f"no verdict: set tolerance below {tolerance_limit:.2g}"
elif loss[choice] <= tolerance:
    verdict = "within tolerance"
else:
    verdict = "above tolerance"

needed = None
if 0 < margin < rarer_rate:
    needed = compute_sample_size(rate, rate + margin, power=power)

# By hand: the size at which the lift's interval is one margin each way.
for_margin = 8 * rate * (1 - rate) / margin**2 if margin else np.inf

loss_points, low_points, high_points = 100 * loss, 100 * low, 100 * high
tolerance_points, margin_points = 100 * tolerance, 100 * margin

if __name__ == "__main__":
    if min(a, b) < 0:
        raise ValueError(f"a and b cannot be below 0, but are {a} and {b}")
    if not (0 <= tolerance <= 1 and 0 < margin <= 1):
        raise ValueError(
            "tolerance and margin are rates (5% is 0.05), "
            f"not {tolerance} and {margin}"
        )
    for arm, name in enumerate(names):
        print(f"{name}: rate {100 * worlds[:, arm].mean():.3g}%")
        print(f"  chance best {chance_best[arm]:.1%}")
        print(f"  expected loss {loss_points[arm]:.3g} points")
        if arm > 0:
            start, end = low_points[arm], high_points[arm]
            print(f"  lift {start:+.3g} to {end:+.3g} points")
    print(f"smallest loss: {names[choice]}")
    print(f"tolerance in points: {tolerance_points:g}")
    print(verdict)
    print(f"margin in points: {margin_points:g}")
    if needed is None:
        print(f"no sample size: set margin below {rarer_rate:.2g}")
    else:
        print(f"trials needed in each arm: {needed:,}")
        print(f"  for {100 * power:g}% power at a 5% significance level")
