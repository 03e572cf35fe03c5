"""If the schools were all alike, how often would one look so good?"""

import matplotlib.pyplot as plt
import numpy as np

from snippets.examples.eight_schools import errors, estimates, schools

repeats = 1000

precisions = 1 / errors**2
pooled = precisions @ estimates / precisions.sum()
pooled_error = precisions.sum() ** -0.5

rng = np.random.default_rng(0)
studies = rng.normal(pooled, errors, (repeats, len(errors)))
as_high = np.sum(studies.max(axis=1) >= estimates.max())
print(f"as high a winner in {as_high} of {repeats} studies")

fig, ax = plt.subplots(figsize=(4.4, 3), layout="constrained")
ax.axhline(pooled, color="C7", linestyle="--", linewidth=1)
ax.errorbar(schools, estimates, errors, fmt="o", color="C1", mfc="white")
right = len(schools) - 0.7
ax.text(right, pooled, "pooled\nmean", color="C7", va="center", ha="left")
ax.set(xlim=(-0.5, right), xlabel="school", ylabel="effect, in points")
plt.show()
