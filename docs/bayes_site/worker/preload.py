"""Imported once by the fork server, so that no worker pays for these imports itself."""

import gc
import io

import matplotlib.pyplot as plt
import scipy.stats  # noqa: F401

import bayes_site.worker.session  # noqa: F401

# The first drawing loads fonts and backends.
plt.plot()
plt.savefig(io.StringIO(), format="svg")
plt.close()
gc.freeze()
