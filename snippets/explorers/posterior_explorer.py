"""How the data and the prior set the posterior and its interval."""

import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

from snippets.examples.bent_coin import level
from snippets.examples.coin_tosses import heads, tosses
from snippets.explorers._marks import (
    Box,
    Curve,
    Dots,
    Label,
    Slider,
    State,
    play,
)
from snippets.methods.proportion import credible_interval

sliders = {
    "tosses": Slider(tosses, [10, 20, 40, 100, 400, 1000]),
    "share": Slider(heads / tosses, np.arange(11) / 10),
    "strength": Slider(1, [1, 2, 5, 11, 50]),
}


def state(tosses: int, share: float, strength: int) -> State:
    heads = round(share * tosses)
    a, b = strength + heads, strength + tosses - heads
    low, high = credible_interval(heads, tosses, strength, strength, level)
    mean, width = a / (a + b), high - low

    # Put the points where the curve bends, however narrow it is.
    near = np.linspace(low - width / 2, high + width / 2, 60).clip(0, 1)
    theta, inside = np.r_[0, near, 1], np.linspace(low, high, 40)
    everywhere = np.linspace(0, 1, 79)
    prior = stats.beta.pdf(everywhere, strength, strength)
    density = stats.beta.pdf(theta, a, b)
    top = max(density.max(), prior.max())
    values = {"heads": heads, "low": low, "high": high, "mean": mean}
    # The difference of the ends as they are printed, so that the three agree.
    printed_width = round(high, 3) - round(low, 3)
    return values | {"width": printed_width}, [
        Curve(inside, stats.beta.pdf(inside, a, b) / top, "C2", shade=0.25),
        Curve(everywhere, prior / top, "C0", dashed=True),
        Curve(theta, density / top, "C2"),
        Box(low, 0, width, 0.025, "C2"),
        Dots([mean], [0.07], "black"),
        Label(1, 1.15, f"posterior Beta({a}, {b})", "C2", "right"),
    ]


fig, ax = plt.subplots(layout="constrained")
ax.text(0.02, 1.15, "prior (dashed)", color="C0", va="center")
ax.set(xlim=(0, 1), ylim=(0, 1.25), yticks=[])
ax.set(xlabel="θ, the chance of heads", ylabel="density (rescaled)")
controls = play(fig, sliders, state)
plt.show()
