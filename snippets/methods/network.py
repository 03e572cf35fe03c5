"""Answer questions about a Bayesian network of true-or-false variables."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import product

import numpy as np

from snippets.methods._arrays import is_number
from snippets.methods._factors import Factor, eliminate_variables
from snippets.methods._numerics import compute_log, normalize_logs
from snippets.methods.checks import MIN_EVIDENCE, validate_number

# Enumeration does this many multiplications in a few seconds.
MAX_ENUMERATION_STEPS = 5e6


def validate_node(name: Hashable, node: Sequence) -> tuple[list, dict]:
    """Return a node's parents, and its table with its rows in order."""
    label = f"network[{name!r}]"
    match node:
        case [[*parents], table] if hasattr(table, "items"):
            rows = {}
        case _:
            raise ValueError(
                f"{label} must be (a list of parents, a table), "
                f"not {node!r:.40}"
            )
    if not all(isinstance(parent, Hashable) for parent in parents):
        raise ValueError(f"{label} must have names as parents, not {parents}")
    if len(set(parents)) < len(parents):
        raise ValueError(f"{label} repeats a parent: {parents}")
    for row in product([False, True], repeat=len(parents)):
        if row not in table:
            raise ValueError(f"{label} is missing the table row {row}")
        rows[row] = validate_number(f"{label} at {row}", table[row], 0, 1)
    if len(table) > len(rows):
        raise ValueError(
            f"{label} must have {len(rows)} table rows, not {len(table)}"
        )
    return parents, rows


def validate_network(network: Mapping) -> dict:
    """Return the network, if every parent is known and there is no cycle."""
    if not hasattr(network, "items"):
        raise ValueError(f"network must be a dict, not {network!r:.40}")
    nodes = {name: validate_node(name, node) for name, node in network.items()}
    edges = {name: parents for name, (parents, _) in nodes.items()}
    for name, parents in edges.items():
        if unknown := [parent for parent in parents if parent not in nodes]:
            raise ValueError(
                f"network[{name!r}] has an unknown parent, {unknown[0]!r}"
            )
    try:
        TopologicalSorter(edges).prepare()
    except CycleError as error:
        raise ValueError(f"network has a cycle: {error.args[1]}") from None
    return nodes


def validate_query(
    network: Mapping, target: Hashable, evidence: Mapping
) -> tuple[dict, dict]:
    """Return the network and the evidence, if every name is known."""
    nodes = validate_network(network)
    if target not in list(nodes):
        raise ValueError(f"target is an unknown name, {target!r}")
    if not hasattr(evidence, "items"):
        raise ValueError(f"evidence must be a dict, not {evidence!r:.40}")
    for name, value in evidence.items():
        if name not in nodes:
            raise ValueError(f"evidence has an unknown name, {name!r}")
        if not (is_number(value) and value in (0, 1)):
            raise ValueError(
                f"evidence[{name!r}] must be True or False, not {value!r}"
            )
    return nodes, {name: bool(value) for name, value in evidence.items()}


def find_ancestors(network: Mapping, names: Iterable[Hashable]) -> list:
    """Return the names and all their ancestors, in the network's order."""
    found, pending = set(), list(names)
    while pending:
        if (name := pending.pop()) not in found:
            found.add(name)
            pending += network[name][0]
    return [name for name in network if name in found]


def build_factor(network: Mapping, name: Hashable, known: Mapping) -> Factor:
    """Return log P(node | its parents), with the known values filled in."""
    parents, table = network[name]
    variables = [*parents, name]
    probabilities = np.array([(1 - p, p) for p in table.values()])
    logs = compute_log(probabilities).reshape([2] * len(variables))
    index = [int(known[v]) if v in known else slice(None) for v in variables]
    return Factor([v for v in variables if v not in known], logs[*index])


def compute_log_joint(
    network: Mapping, target: Hashable, evidence: Mapping
) -> np.ndarray:
    """Return log P(target, evidence) for a false and for a true target."""
    # Any other node's probabilities sum to 1, and drop out.
    relevant = find_ancestors(network, [target, *evidence])
    known = {name: value for name, value in evidence.items() if name != target}
    factors = [build_factor(network, name, known) for name in relevant]
    log_joint = eliminate_variables(factors, target)
    if target in evidence:
        log_joint[int(not evidence[target])] = -np.inf
    if log_joint.max() == -np.inf:
        raise ValueError(f"impossible evidence: {evidence!r:.200}")
    return log_joint


def query(network: Mapping, target: Hashable, evidence: Mapping) -> float:
    """The probability that the target is true, given the evidence.

    It uses variable elimination, so a sparse network may be large.

    Parameters
    ----------
    network : dict
        Maps each name to (parents, table). A table maps each tuple of the
        parents' values to the probability that the variable is true.
    target : str
        The name of the variable to ask about.
    evidence : dict
        Maps the name of each observed variable to True or False.

    Returns
    -------
    float
        The posterior probability that `target` is true.

    Examples
    --------
    >>> rain = ([], {(): 0.2})
    >>> wet = (["rain"], {(True,): 0.9, (False,): 0.1})
    >>> round(query({"rain": rain, "wet": wet}, "rain", {"wet": True}), 4)
    0.6923
    """
    network, evidence = validate_query(network, target, evidence)
    # P(target, evidence) is the product of every P(node | its parents), summed
    # over the unobserved nodes. Normalising it divides by P(evidence).
    _, p_true = normalize_logs(compute_log_joint(network, target, evidence))
    return float(p_true)


def joint_probability(network: Mapping, world: Mapping) -> float:
    """The probability of one world: the product of P(node | its parents)."""
    probability = 1.0
    for name, (parents, table) in network.items():
        p_true = table[tuple(world[parent] for parent in parents)]
        probability *= p_true if world[name] else 1 - p_true
    return probability


def validate_enumeration(
    network: Mapping, target: Hashable, evidence: Mapping
) -> tuple[dict, dict]:
    """Return the network and the evidence, if they can be enumerated."""
    network, evidence = validate_query(network, target, evidence)
    hidden_count = len(network) - len(evidence)
    if 2**hidden_count * len(network) > MAX_ENUMERATION_STEPS:
        raise ValueError(
            f"network has too many unobserved nodes to enumerate, "
            f"{hidden_count}: use query"
        )
    return network, evidence


def validate_evidence(probability: float) -> float:
    """Return the probability of the evidence, if it can be divided by."""
    if probability < MIN_EVIDENCE:
        raise ValueError(
            f"impossible evidence: its probability is {probability:g}; if it "
            "only underflows, use query"
        )
    return probability


def query_by_enumeration(
    network: Mapping, target: Hashable, evidence: Mapping
) -> float:
    """The same answer as query, found by listing every world.

    Each unobserved variable doubles the work.

    Parameters
    ----------
    network, target, evidence
        As for `query`, with up to about 18 unobserved variables.

    Returns
    -------
    float
        The posterior probability that `target` is true.

    Examples
    --------
    >>> rain = ([], {(): 0.2})
    >>> wet = (["rain"], {(True,): 0.9, (False,): 0.1})
    >>> lawn = {"rain": rain, "wet": wet}
    >>> round(query_by_enumeration(lawn, "rain", {"wet": True}), 4)
    0.6923
    """
    network, evidence = validate_enumeration(network, target, evidence)
    hidden = [name for name in network if name not in evidence]
    # Add up every world that agrees with the evidence, by its target.
    total = {True: 0.0, False: 0.0}
    for values in product([True, False], repeat=len(hidden)):
        world = evidence | dict(zip(hidden, values, strict=True))
        total[world[target]] += joint_probability(network, world)
    return total[True] / validate_evidence(total[True] + total[False])


if __name__ == "__main__":
    lawn = {
        "rain": ([], {(): 0.2}),
        "wet": (["rain"], {(True,): 0.9, (False,): 0.1}),
    }
    print(f"P(rain | wet) = {query(lawn, 'rain', {'wet': True}):.1%}")
