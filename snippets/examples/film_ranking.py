"""Which film is best liked, when some have few ratings?"""

import matplotlib.pyplot as plt
import numpy as np

from snippets.methods.conjugate import rating_posterior

stars = {  # how many people gave 1, 2, 3, 4 and 5 stars (MovieLens 100K)
    "Santa with Muscles": [0, 0, 0, 0, 2],
    "Pather Panchali": [0, 0, 0, 3, 5],
    "A Close Shave": [1, 1, 10, 30, 70],
    "Schindler's List": [4, 6, 23, 79, 186],
    "Star Wars": [9, 16, 57, 176, 325],
}

if len({len(counts) for counts in stars.values()}) != 1:
    raise ValueError("each row of stars needs one count for every score")
names, table = list(stars), np.array(list(stars.values()))
mean, sd = rating_posterior(table, alpha=1)
ranking = np.argsort(-mean)  # the highest first
for i in ranking:
    print(f"{mean[i]:.2f} (sd {sd[i]:.2f})  {names[i]}")

raters = table.sum(axis=1)
totals = table @ np.arange(1, table.shape[1] + 1)
average = totals / np.where(raters > 0, raters, np.nan)  # none if unrated
rows = [", ".join(map(str, row)) for row in table]

height = 1.2 + 0.4 * len(names)
fig, ax = plt.subplots(figsize=(4.4, height), layout="constrained")
rank = np.argsort(ranking)
ax.errorbar(mean, rank, xerr=2 * sd, fmt="o", color="C2")
ax.plot(average, rank - 0.25, "v", color="black", mfc="white")
ax.text(0.02, 0.98, "● posterior", c="C2", va="top", transform=ax.transAxes)
ax.text(0.02, 0.02, "▽ plain average", transform=ax.transAxes)
ax.set_yticks(rank, names)
ax.set(ylim=(len(names) + 0.1, -1), xlabel="stars")
plt.show()
