"""Random Bayesian networks, and pgmpy's answers about them."""

import sys
import warnings
from itertools import product

HAS_PGMPY = sys.version_info < (3, 15)  # the same condition as in pyproject.toml
PGMPY_SKIP_REASON = "pgmpy has no release for Python 3.15"

if HAS_PGMPY:
    with warnings.catch_warnings(action="ignore", category=FutureWarning):  # about its own modules
        from pgmpy.factors.discrete import TabularCPD
        from pgmpy.inference import VariableElimination
        from pgmpy.models import DiscreteBayesianNetwork


def random_network(rng, size):
    """Nodes n0, n1, ... with up to three parents each, the children listed first."""
    network = {}
    for i in reversed(range(size)):
        parents = [f"n{j}" for j in rng.permutation(i)[: rng.integers(1, 4)]]
        rows = product([False, True], repeat=len(parents))
        network[f"n{i}"] = parents, {row: rng.random() for row in rows}
    return network


def pgmpy_query(network, target, evidence):
    model = DiscreteBayesianNetwork()
    model.add_nodes_from(network)
    for name, (parents, table) in network.items():
        model.add_edges_from((parent, name) for parent in parents)
        true = [table[row] for row in sorted(table)]
        columns = [[1 - p for p in true], true]
        model.add_cpds(TabularCPD(name, 2, columns, parents, [2] * len(parents)))
    states = {name: int(value) for name, value in evidence.items()}
    return VariableElimination(model).query([target], states, show_progress=False).values[1]
