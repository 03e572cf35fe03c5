"""Does open surgery help, once the size of the kidney stone is allowed for?"""

import numpy as np

from snippets.methods.logistic import fit_logistic

# Charig and others (1986). Each group is [open surgery, large stone].
groups = [[1, 0], [1, 1], [0, 0], [0, 1]]
cured = [81, 192, 234, 55]
failed = [6, 71, 36, 25]

x = np.repeat(groups + groups, cured + failed, axis=0)  # one row a patient
y = np.repeat([1, 0], [sum(cured), sum(failed)])

_, (alone,) = fit_logistic(x[:, 0], y)
_, (surgery, size) = fit_logistic(x, y)
factor_alone, factor = np.exp(alone), np.exp(surgery)
factor_penalised = np.exp(fit_logistic(x, y, prior_sd=1)[1][0])

print(f"odds factor of open surgery, alone: {factor_alone:.2f}")
print(f"with the size allowed for: {factor:.2f}")
