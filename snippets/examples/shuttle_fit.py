"""How does the chance of O-ring damage depend on the temperature?"""

import matplotlib.pyplot as plt
import numpy as np

from snippets.examples.shuttle_flights import damaged, launch_day, temperature
from snippets.methods.logistic import fit_logistic

intercept, (slope,) = fit_logistic(temperature, damaged)

days = np.array([launch_day, 53, 70])
log_odds = intercept + slope * days
chances = np.exp(-np.logaddexp(0, -log_odds))  # 1 / (1 + exp(-log_odds))

print(f"log-odds = {intercept:.5g} {slope:+.4g} * temperature")
for day, chance in zip(days, chances, strict=True):
    print(f"P(damage | {day} F) = {chance:.2%}")

with np.errstate(over="ignore", divide="ignore", invalid="ignore"):
    factor, even_at = np.exp(-slope), -intercept / slope

fig, (top, ax) = plt.subplots(2, sharex=True, layout="constrained")
fig.set_figheight(4.2)
low, high = float(min(temperature)), float(max(temperature))
# The curve is dashed where days lie beyond the data.
first, last = float(min(days)), float(max(days))
pieces = [(first, low, "--"), (low, high, "-"), (high, last, "--")]
for start, end, style in pieces:
    if start >= end:
        continue
    x = np.linspace(start, end, 50)
    line = intercept + slope * x
    top.plot(x, line, style, color="C2")
    ax.plot(x, np.exp(-np.logaddexp(0, -line)), style, color="C2")
    if style == "--" and end - start > (high - low) / 2:
        ax.text((start + end) / 2, 0.5, "no data here", ha="center")
top.axhline(0, color="C7", linewidth=1)
top.set(ylabel="log-odds")
ax.plot(temperature, damaged, "o", color="black", markersize=4, alpha=0.6)
ax.set(xlabel="launch temperature (°F)", ylabel="P(damage)")
plt.show()
