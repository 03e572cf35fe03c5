"""Lay every stone out, then keep only those that fit the description."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.examples.stone_find import (
    meteorites,
    meteorites_kept,
    ordinary,
    ordinary_kept,
    posterior,
)

rng = np.random.default_rng(3)
turn = np.linspace(0, 2 * np.pi, 25)
circle = np.column_stack([np.cos(turn), np.sin(turn)])
pebbles = [  # circles, each dented in its own way
    circle * (10 + np.cos(2 * turn + a) + 0.7 * np.cos(3 * turn + b))[:, None]
    for a, b in rng.uniform(0, 2 * np.pi, size=(7, 2))
]
stars = [(5, 1, angle) for angle in (-10, 0, 10)]


def lay(x: np.ndarray, y: np.ndarray, star: bool, **style: object) -> None:
    """A star for each meteorite, or a pebble for each ordinary stone."""
    shapes = stars if star else pebbles
    pick = rng.integers(len(shapes), size=len(x))
    for i, shape in enumerate(shapes):
        (icons,) = ax.plot(x[pick == i], y[pick == i], ls="", marker=shape)
        icons.set(markeredgewidth=0, **style)


fig, ax = plt.subplots(figsize=(4.4, 3.1), layout="constrained")
rows = round(meteorites)
y = np.arange(rows)
fits = y < round(meteorites_kept)
ax.plot([0, 0], [0, rows - 1], "C0", lw=21, alpha=0.16, solid_capstyle="round")
lay(0 * y[fits], y[fits], True, color="C2", markersize=16)
lay(0 * y[~fits], y[~fits], True, color="C7", markersize=16, alpha=0.4)
y, x = np.divmod(np.arange(round(ordinary)), round(ordinary / rows))
fits = np.arange(len(x)) < round(ordinary_kept)
lay(x[fits] + 1.6, y[fits], False, color="C1", markersize=12.5)
lay(x[~fits] + 1.6, y[~fits], False, color="C7", markersize=12.5, alpha=0.22)
edge, top = x.max() + 2.1, y.max() + 1.0
ax.text(-0.7, top, f"{meteorites:.0f} meteorites", color="C0", weight="bold")
ax.text(edge, top, f"{ordinary:.0f} ordinary stones", ha="right")
ax.text(-0.7, -1.4, f"{meteorites_kept:.0f} fit", color="C2", weight="bold")
ax.text(10, -1.4, f"{ordinary_kept:.0f} fit", color="C1", weight="bold")
ax.set(xlim=(-0.9, edge + 0.1), ylim=(-1.6, top + 0.7))
ax.axis("off")
plt.show()

fig, ax = plt.subplots(figsize=(4.4, 1.9), layout="constrained")
x, y = np.divmod(np.arange(round(meteorites_kept)), 3)
lay(x, -y, True, color="C2", markersize=26)
gap = x.max() + 1.6
x, y = np.divmod(np.arange(round(ordinary_kept)), 3)
lay(x + gap, -y, False, color="C1", markersize=22)
for left, count, name, color in [
    (-0.4, meteorites_kept, "meteorites", "C2"),
    (gap - 0.4, ordinary_kept, "ordinary stones", "C1"),
]:
    ax.text(left, 0.75, f"{count:.0f} {name}", color=color, weight="bold")
ax.text(-0.4, -3.05, f"{posterior:.0%}", color="C2", size=15, weight="bold")
ax.text(gap - 0.4, -3.05, f"{1 - posterior:.0%}", color="C1", size=15)
ax.set(xlim=(-0.6, x.max() + gap + 0.6), ylim=(-3.2, 1.2))
ax.axis("off")
plt.show()
