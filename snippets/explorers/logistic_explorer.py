"""Fit the shuttle's curve by hand, by making the cross-entropy small."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.examples.shuttle_flights import damaged, temperature
from snippets.explorers._marks import Curve, Slider, State, play

sliders = {
    "middle": Slider(70, [55, 60, 62, 65, 68, 70, 75]),
    "slope": Slider(-0.1, [-1, -0.6, -0.4, -0.3, -0.23, -0.15, -0.05, 0]),
}


def state(middle: float, slope: float) -> State:
    x = np.linspace(50, 84, 52)
    curve = 1 / (1 + np.exp(-slope * (x - middle)))
    p = 1 / (1 + np.exp(-slope * (temperature - middle)))
    given = np.where(damaged, p, 1 - p)  # the chance of what happened
    worst = given.argmin()
    miss = [damaged[worst], p[worst]]
    losses = -np.log(given)
    values = {"loss": float(losses.sum()), "worst": float(losses[worst])}
    return values, [
        Curve(x, curve, "C2"),
        Curve([temperature[worst]] * 2, miss, "C3", dashed=True),
    ]


fig, ax = plt.subplots(layout="constrained")
ax.plot(temperature, damaged, "o", color="black", markersize=4, alpha=0.6)
ax.set(xlim=(50, 84), ylim=(-0.05, 1.05), yticks=[0, 0.5, 1])
ax.set(xlabel="launch temperature (°F)", ylabel="P(damage)")
controls = play(fig, sliders, state)
plt.show()
