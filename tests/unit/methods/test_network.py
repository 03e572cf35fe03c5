"""Variable elimination and enumeration, against each other, textbook networks and pgmpy."""

from copy import deepcopy
from fractions import Fraction
from itertools import combinations, product

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from snippets.methods.network import query, query_by_enumeration
from tests.support.networks import HAS_PGMPY, PGMPY_SKIP_REASON, pgmpy_query, random_network

T, F = True, False
# Pearl (1988), with the numbers of Russell and Norvig's Artificial Intelligence.
BURGLARY = {
    "B": ([], {(): 0.001}),
    "E": ([], {(): 0.002}),
    "A": (["B", "E"], {(F, F): 0.001, (F, T): 0.29, (T, F): 0.94, (T, T): 0.95}),
    "J": (["A"], {(F,): 0.05, (T,): 0.9}),
    "M": (["A"], {(F,): 0.01, (T,): 0.7}),
}
# Kevin Murphy's Bayes Net Toolbox, after Russell and Norvig.
SPRINKLER = {
    "C": ([], {(): 0.5}),
    "S": (["C"], {(F,): 0.5, (T,): 0.1}),
    "R": (["C"], {(F,): 0.2, (T,): 0.8}),
    "W": (["S", "R"], {(F, F): 0, (F, T): 0.9, (T, F): 0.9, (T, T): 0.99}),
}
COPY = {(T,): 0.9, (F,): 0.1}


@pytest.mark.parametrize(
    ("network", "target", "seen", "published"),
    [
        (BURGLARY, "B", "JM", "0.284"),
        (SPRINKLER, "W", "", "0.6471"),
        (SPRINKLER, "S", "W", "0.4298"),
        (SPRINKLER, "R", "W", "0.7079"),
        (SPRINKLER, "S", "WR", "0.1945"),
    ],
)
@pytest.mark.parametrize("method", [query, query_by_enumeration])
def test_published_answers(method, network, target, seen, published):
    found = method(network, target, dict.fromkeys(seen, True))
    assert f"{found:.{len(published) - 2}f}" == published


def test_an_earthquake_explains_the_alarm_away():
    assert query(BURGLARY, "B", {"A": T}) == approx(0.373551)
    assert query(BURGLARY, "B", {"A": T, "E": T}) == approx(0.95 / (0.95 + 999 * 0.29))
    assert query(BURGLARY, "B", {"E": T}) == approx(0.001)


@pytest.mark.skipif(not HAS_PGMPY, reason=PGMPY_SKIP_REASON)
@pytest.mark.parametrize("seed", range(12))
def test_random_networks_match_pgmpy(seed):
    rng = np.random.default_rng(seed)
    network = random_network(rng, 8)
    target, *seen = rng.permutation(list(network))[: 1 + seed % 6].tolist()
    evidence = {name: rng.random() < 0.5 for name in seen}
    assert query(network, target, evidence) == approx(pgmpy_query(network, target, evidence))


def test_an_observed_target_is_certain():
    assert [query(BURGLARY, "B", {"B": value}) for value in (T, F)] == [1, 0]


def test_other_types_are_accepted_and_left_unchanged():
    network = SPRINKLER | {"C": ((), {(): Fraction(1, 2)})}
    before = deepcopy(network)
    for evidence in [{"W": 1}, {"W": np.True_}, pd.Series({"W": True})]:
        assert query(network, "S", evidence) == approx(0.4298, abs=5e-5)
        assert len(evidence) == 1
    assert network == before


@pytest.mark.parametrize("seed", range(20))
def test_elimination_matches_enumeration(seed):
    rng = np.random.default_rng(seed)
    network = random_network(rng, 9)
    target = rng.choice(list(network)).item()
    evidence = {name: rng.random() < 0.5 for name in network if rng.random() < 0.3}
    expected = query_by_enumeration(network, target, evidence)
    assert query(network, target, evidence) == approx(expected, abs=1e-12)


def test_thousands_of_sorted_clues_do_not_underflow():
    network = {"cause": ([], {(): 0.3})} | dict.fromkeys(range(2000), (["cause"], COPY))
    evidence = {clue: clue < 1000 for clue in range(2000)}
    assert query(network, "cause", evidence) == approx(0.3)
    with pytest.raises(ValueError, match="underflows, use query"):
        query_by_enumeration(network, "cause", evidence)


@pytest.mark.parametrize("length", [19, 3000])
def test_a_long_chain(length):
    """Each link keeps 0.999 - 0.001 of a variable's distance from even odds."""
    copy = {(T,): 0.999, (F,): 0.001}
    chain = {0: ([], {(): 0.5})} | {i: ([i - 1], copy) for i in range(1, length)}
    expected = (1 + 0.998 ** (length - 1)) / 2
    assert query(chain, 0, {length - 1: T}) == approx(expected)
    assert query(chain, length - 1, {0: T}) == approx(expected)
    with pytest.raises(ValueError, match="too many unobserved nodes to enumerate"):
        query_by_enumeration(chain, 0, {})


def test_a_dense_network_is_refused_unless_the_dense_part_is_irrelevant():
    table = dict.fromkeys(product([T, F], repeat=2), 0.5)
    pairs = {pair: (list(pair), table) for pair in combinations(range(30), 2)}
    network = dict.fromkeys(range(30), ([], {(): 0.2})) | pairs
    assert query(network, 0, {}) == approx(0.2)
    with pytest.raises(ValueError, match="network is too dense"):
        query(network, 0, dict.fromkeys(pairs, T))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"C": (["W"], COPY)}, "network has a cycle"),
        ({"X": (["X"], COPY)}, "network has a cycle"),
        ({"X": (["Y"], COPY)}, "has an unknown parent, 'Y'"),
        ({"X": (["C"], {(T,): 0.5})}, r"network\['X'\] is missing the table row \(False,\)"),
        ({"X": (["C"], {T: 0.5, F: 0.5})}, "missing the table row"),
        ({"X": ([*range(100)], {})}, "missing the table row"),
        ({"X": (["C"], COPY | {(T, T): 0.5})}, "must have 2 table rows, not 3"),
        ({"X": ("C", COPY)}, "a list of parents"),
        ({"X": ({"S", "R"}, SPRINKLER["W"][1])}, "a list of parents"),
        ({"X": 0.5}, r"network\['X'\] must be .a list of parents, a table."),
        ({"X": ([], 0.5)}, r"network\['X'\] must be .a list of parents, a table."),
        *[
            ({"X": ([], {(): p})}, "must be a number from 0 to 1")
            for p in (5, -1, np.nan, None, "1")
        ],
        ({"X": (["C", "C"], SPRINKLER["W"][1])}, "repeats a parent"),
    ],
)
def test_a_bad_network_is_refused(change, message):
    with pytest.raises(ValueError, match=message):
        query(SPRINKLER | change, "S", {})


@pytest.mark.parametrize(
    ("target", "evidence", "message"),
    [
        ("X", {}, "target is an unknown name, 'X'"),
        ("C", {"X": T}, "evidence has an unknown name, 'X'"),
        ("C", ["W"], "evidence must be a dict"),
        ("C", {"W": T, "S": F, "R": F}, "impossible evidence"),
        ("W", {"W": T, "S": F, "R": F}, "impossible evidence"),
        *[("C", {"W": bad}, r"evidence\['W'\]") for bad in (0.5, 2, "no", None, np.nan, pd.NA)],
    ],
)
@pytest.mark.parametrize("method", [query, query_by_enumeration])
def test_a_bad_question_is_refused(method, target, evidence, message):
    with pytest.raises(ValueError, match=message):
        method(SPRINKLER, target, evidence)
