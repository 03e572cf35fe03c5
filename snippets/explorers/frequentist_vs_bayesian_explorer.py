"""Repeat an experiment, and see which intervals catch the true rate."""

from functools import cache, partial

import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

from snippets.examples.spun_coin import fair, firm, level, spins
from snippets.explorers._marks import Curve, Dots, Label, Slider, State, play
from snippets.methods.intervals import coverage, wald_interval, wilson_interval
from snippets.methods.proportion import credible_interval

sliders = {
    "theta": Slider(fair, [0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.7, 0.9]),
    "spins": Slider(spins, [5, 20, 50, 200]),
    "strength": Slider(1, [3, firm]),
}
names = ["Wald", "Wilson", "credible"]
rows = 30
# Evenly spread luck, shuffled, makes a few experiments typical of many.
luck = np.random.default_rng(3).permutation((np.arange(rows) + 0.5) / rows)


@cache
def interval(name: str, a: int, k: int, n: int) -> tuple[float, float]:
    if name == "credible":
        return credible_interval(k, n, a, a, level)
    return (wald_interval if name == "Wald" else wilson_interval)(k, n, level)


def state(theta: float, spins: int, strength: int) -> State:
    results = stats.binom.ppf(luck, spins, theta).astype(int)
    drawn: State = ({}, [])
    values, marks = drawn
    for panel, name in enumerate(names):
        recipe = partial(interval, name, strength)
        values[name.lower()] = float(coverage(recipe, spins, theta))
        hit = "C2" if name == "credible" else "C4"
        ends = np.array([recipe(k, spins) for k in results])
        missed = (theta < ends[:, 0]) | (ends[:, 1] < theta)
        for row in range(rows):
            color = "C3" if missed[row] else hit
            marks.append(Curve(ends[row], [row, row], color, panel=panel))
        middles = ends[missed].mean(axis=1)
        marks += [
            Dots(middles, np.flatnonzero(missed), "C3", 5, True, panel),
            Curve([theta, theta], [-1, rows], "black", 1, panel=panel),
            Label(0.5, rows + 1.5, "{" + name.lower() + ":.1%}", panel=panel),
        ]
    return drawn


fig, axes = plt.subplots(1, 3, figsize=(4.4, 3.6), layout="constrained")
for ax, name in zip(axes, names, strict=True):
    ax.text(0.5, rows + 3.5, f"{name} interval", ha="center", size=10)
    ax.set(xlim=(-0.05, 1.05), ylim=(-1, rows + 6), yticks=[])
    ax.set_xticks([0, 0.5, 1], ["0", "0.5", "1"])
    ax.spines["left"].set_visible(False)
axes[1].set_xlabel("θ, the chance of heads")
controls = play(fig, sliders, state)
plt.show()
