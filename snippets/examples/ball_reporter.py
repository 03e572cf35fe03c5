"""A reporter who prefers black balls changes the likelihood."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.examples.ball_box import balls
from snippets.methods.update import posterior

truth = 8  # black balls in this box
peeks = 4  # draws for each report, which is black if any of them is
reports = 100
many = 16

true_other = 1 - truth / balls
true_rate = 1 - true_other**peeks
said_black = round(reports * true_rate)  # a typical run
said_white = reports - said_black
black = np.arange(1, balls + 1)


def believe(chance: np.ndarray) -> np.ndarray:
    """The posterior, given each box's chance of a report of black."""
    likelihood = chance**said_black * (1 - chance) ** said_white
    return posterior(np.ones(balls), likelihood)


naive = believe(black / balls)
aware = believe(1 - (1 - black / balls) ** peeks)

naive_best, aware_best = black.item(naive.argmax()), black.item(aware.argmax())
naive_many = naive[black >= many].sum()
print(f"most probable box: {naive_best} if naive, {aware_best} if aware")

fig, ax = plt.subplots(figsize=(4.4, 2.8), layout="constrained")
ax.bar(black, aware, color="C2")
ax.bar(black, naive, color="C3", alpha=0.7)
for best, height, name, color in [
    (aware_best, aware.max(), "allows for selection", "C2"),
    (naive_best, naive.max(), "ignores selection", "C3"),
]:
    ax.text(best, height + 0.02, name, color=color, ha="center")
ticks = [1, truth, naive_best, balls]
names = [f"{b} (the truth)" if b == truth else str(b) for b in ticks]
ax.set_xticks(ticks, names)
ax.set_yticks([0, 0.25, 0.5], ["0%", "25%", "50%"])
ax.set(xlim=(0, balls + 2), ylim=(0, 0.62))
ax.set(xlabel="black balls in the box", ylabel="posterior")
plt.show()
