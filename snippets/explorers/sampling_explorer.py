"""How the size of a step decides what a Metropolis chain is worth."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.examples.bioassay import here, log_posterior, step
from snippets.explorers._marks import Curve, Slider, State, play
from snippets.methods.sampling import effective_size, metropolis

length = 1000
sliders = {"size": Slider(step[1], [0.1, 0.3, 1, 3, 10, 30, 60])}


def state(size: float) -> State:
    scaled = np.multiply(step, size / step[1])
    chain = metropolis(log_posterior, [here], length, scaled, seed=0)
    slopes = chain[0, :, 1]
    moved = np.mean(np.diff(slopes) != 0)
    numbers = {
        "moved": moved,
        "worth": effective_size(chain, method="mean")[1],
    }
    return numbers, [Curve(np.arange(0, length, 3), slopes[::3], "C2", 1)]


fig, ax = plt.subplots(figsize=(4.4, 2.6), layout="constrained")
ax.set(xlim=(0, length), ylim=(0, 40), yticks=[0, 20, 40])
ax.set(xlabel="draw number", ylabel="slope, b")
controls = play(fig, sliders, state)
plt.show()
