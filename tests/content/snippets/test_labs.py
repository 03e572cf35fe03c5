"""The labs' results and claims."""

import functools
import math
import warnings
from contextlib import chdir
from types import SimpleNamespace
from unittest.mock import patch

import jupytext
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import integrate, optimize, stats
from sklearn.model_selection import cross_val_predict
from sklearn.naive_bayes import GaussianNB

from tests.running import ROOT

LABS = ROOT / "docs/en/labs"
PENGUINS = ROOT / "snippets/data/penguins.csv"


@functools.cache
def lab(name, *changes):
    """A lab's variables, after its cells have run as they do in an author's Jupyter."""
    cells = jupytext.read(LABS / f"{name}.md").cells
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    for old, new in changes:
        assert old in code
        code = code.replace(old, new)
    variables = {}
    plt.switch_backend("agg")
    with chdir(LABS), warnings.catch_warnings(action="error"):  # noqa: SIM117
        with patch.object(plt, "show", lambda: plt.close("all")):
            exec(code, variables)
    return SimpleNamespace(**variables)


@pytest.mark.parametrize("path", sorted(LABS.glob("*.md")), ids=lambda path: path.stem)
def test_a_save_from_jupyter_changes_nothing(path):
    text = path.read_text(encoding="utf-8")
    notebook = jupytext.reads(text, "md")
    for cell in notebook.cells:
        cell.metadata["editable"] = True
    assert jupytext.writes(notebook, "md") == text


def test_kerrich():
    coins = lab("real-coins")
    for k, n, (low, high) in zip(coins.heads, coins.tosses, coins.intervals, strict=True):
        # The area of Beta(1 + k, 1 + n - k) below x is a binomial tail.
        assert stats.binom.sf(k, n + 1, [low, high]) == approx([0.025, 0.975])
        assert low < 0.5 < high
    assert coins.widths[4] / coins.widths[-1] == approx(10, rel=0.05)
    assert coins.for_fair == approx(math.comb(10000, 5067) * 10001 / 2**10000)
    assert coins.factor == approx(2**10000 / (math.comb(10000, 5067) * 10001))
    slight = stats.betabinom.pmf(5067, 10000, 5000, 5000) / stats.binom.pmf(5067, 10000, 0.5)
    assert coins.for_slight == approx(slight) and 1 / 1.5 < slight < 1.5
    assert coins.narrow_sd == approx(0.5 / math.sqrt(10001))


def test_same_side_matches_the_paper():
    coins = lab("real-coins")
    assert np.round([coins.share["same"], *coins.interval["same"]], 3).tolist() == [
        0.508,
        0.506,
        0.509,
    ]
    assert np.round(coins.interval["heads"], 3).tolist() == [0.498, 0.502]
    for name, count in [("same", 178079), ("heads", 175420)]:
        factor = 1 / 350758 / stats.binom.pmf(count, 350757, 0.5)
        assert coins.for_bias[name] == approx(factor)
    assert coins.heads_factors.max() < 1 and coins.weakest > 1e10
    assert coins.kerrich_factors[-1] == approx(1, abs=0.1) and coins.kerrich_factors[0] < 0.1
    assert coins.intervals[-1][0] < 0.5 < coins.share["same"] < coins.intervals[-1][1]


def test_coin_things_to_try():
    early = lab("real-coins", ("k, n = heads[-1], tosses[-1]", "k, n = heads[4], tosses[4]"))
    assert early.for_fair == approx(math.comb(100, 44) * 101 / 2**100)
    assert early.kerrich_factors == approx(lab("real-coins").kerrich_factors)
    tenth, hundredth = (early.credible_interval(178079 // d, 350757 // d) for d in (10, 100))
    assert hundredth[0] < 0.5 < tenth[0]


def test_without_clemente_the_strength_runs_to_the_end():
    rest = lab("batting", ("[18, 17,", "[17,"), ("[0.346, ", "["))
    assert rest.fitted == approx(10_000) and rest.seen_sd < rest.luck_sd


def test_batting_errors():
    batting = lab("batting")
    published = {"own": 0.0753, "flat": 0.0717, "pooled": 0.0243}
    assert {name: round(batting.errors[name], 4) for name in published} == published
    assert round(batting.errors["fitted"], 3) == 0.023
    assert batting.errors["pooled"] / batting.errors["own"] == approx(1 / 3, abs=0.02)
    assert 0.9 < batting.luck_sd**2 / batting.seen_sd**2 < 1
    assert batting.closer == 14
    assert abs(batting.shrunk[0] - 0.346) > abs(0.4 - 0.346)
    assert (batting.later[:5] < batting.own[:5]).all()
    assert (batting.later[-5:] > batting.own[-5:]).all()
    assert batting.error_curve[batting.strengths >= 100].max() < batting.errors["own"] / 3


def test_four_batters_lose_by_shrinkage():
    batting = lab("batting")
    lost = abs(batting.shrunk - batting.later) > abs(batting.own - batting.later)
    clemente, *others = np.flatnonzero(lost)
    assert (batting.further, clemente, len(others)) == (4, 0, 3)
    assert max(*batting.own[others], *batting.later[others]) < 215 / 810


def test_two_other_ways_to_shrink():
    batting = lab("batting")
    # Efron and Morris keep 0.209 of each distance, and predict 0.290 for Clemente.
    assert (1 - batting.pull, batting.stein[0]) == approx((0.209, 0.290), abs=5e-4)
    assert batting.errors["stein"] == approx(0.0215, abs=5e-5)

    # With equal standard errors, the posterior of tau has a closed form.
    noise, scatter = 215 * 595 / 810**2 / 45, 18 * np.var(batting.hits / 45)
    tau = np.linspace(0, 0.5, 5001)
    density = (noise + tau**2) ** -8.5 * np.exp(-scatter / (2 * (noise + tau**2)))
    pull = integrate.trapezoid(density * noise / (noise + tau**2)) / integrate.trapezoid(density)
    assert batting.full == approx(batting.own + pull * (215 / 810 - batting.own))
    assert max(pull, batting.pull) < 1 - batting.own_weight
    for name in ("stein", "full"):
        assert 0.9 < batting.errors[name] / batting.errors["fitted"] < 1


def test_fitted_strength_by_integration():
    batting, mean = lab("batting"), 215 / 810
    theta = np.linspace(0, 1, 2001)
    likelihoods = stats.binom.pmf(batting.hits[:, None], 45, theta)

    def cost(strength):
        prior = stats.beta.pdf(theta, strength * mean, strength * (1 - mean))
        return -np.log(integrate.trapezoid(likelihoods * prior, theta)).sum()

    best = optimize.minimize_scalar(cost, bounds=(50, 5000))
    assert batting.fitted == approx(best.x, rel=0.03)  # half a step of the lab's grid
    assert cost(10_000) - best.fun < 0.02 and cost(10) - best.fun > 7


def test_penguins_agree_with_pandas_and_scikit_learn():
    birds = lab("penguins")
    frame = pd.read_csv(PENGUINS).dropna(subset=birds.features)
    X, y = frame[birds.features].to_numpy(), frame["species"].to_numpy(str)
    assert (birds.rows, birds.dropped) == (344, 2)
    assert (X == birds.X).all() and (y == birds.y).all()
    assert sorted([*birds.train, *birds.test]) == list(range(342))

    peer = GaussianNB(var_smoothing=0).fit(X[birds.train], y[birds.train])
    assert birds.model.predict_proba(X) == approx(peer.predict_proba(X), abs=1e-9)
    assert birds.posterior == approx(peer.predict_proba(X[[birds.bird]])[0])
    assert birds.accuracy == peer.score(X[birds.test], y[birds.test])
    assert birds.classes.tolist() == ["Adelie", "Chinstrap", "Gentoo"]
    assert birds.baseline == np.mean(y[birds.test] == "Adelie")
    assert len(birds.missed) < 0.05 * birds.tested

    folds = [(np.setdiff1d(birds.order, held), held) for held in np.array_split(birds.order, 10)]
    for name, columns in [("all", [0, 1, 2, 3]), ("once", [1, 3]), ("copied", [1, 3] * 5)]:
        chances = cross_val_predict(peer, X[:, columns], y, cv=folds, method="predict_proba")
        assert birds.claimed[name] == approx(chances.max(axis=1).mean())
        assert birds.achieved[name] == np.mean(peer.classes_[chances.argmax(axis=1)] == y)
    gaps = {name: birds.claimed[name] - birds.achieved[name] for name in birds.claimed}
    assert abs(gaps["all"]) < 0.02 and abs(gaps["once"]) < 0.02 and gaps["copied"] > 0.1
    assert birds.achieved["copied"] == approx(birds.achieved["once"], abs=0.01)


def test_penguin_claims_in_words():
    birds = lab("penguins")
    for name in birds.classes:
        assert np.corrcoef(birds.X[birds.y == name][:, [1, 3]].T)[0, 1] > 0.4
    for name, too_sure in [("once", [2]), ("copied", [1, 2, 3])]:
        sure, right = birds.trials[name]
        gaps = pd.Series(sure - right).groupby(np.digitize(sure, [0.7, 0.9, 0.99])).mean()
        assert gaps.index[gaps.abs() > 0.05].tolist() == too_sure
        assert (gaps[too_sure] > 0).all()


def test_penguins_take_a_small_file_in_small_units(tmp_path, capsys):
    rows = [f"{'ab'[i % 2]},{0.002 + i / 1e4:.4f},{i**2}" for i in range(9)]
    (tmp_path / "seeds.csv").write_text("\n".join(["kind,width,mass", *rows]))
    own = f"path, label, features = {str(tmp_path / 'seeds.csv')!r}, 'kind', ['width', 'mass']"
    assert lab("penguins", ("table, labels =", f"{own}\ntable, labels =")).kept == 9
    assert "0.002" in capsys.readouterr().out.split("width")[1].split("sd")[0]


def test_penguins_take_a_file_of_your_own(tmp_path):
    grapes = np.random.default_rng(1).normal(size=(60, 2)) + np.repeat([[0], [8]], 30, axis=0)
    rows = [f"{x},{y},{'ab'[i // 30]}" for i, (x, y) in enumerate(grapes)]
    (tmp_path / "wines.csv").write_text("\n".join(["alcohol,acidity,grape", *rows, "1,2,"]))
    own = (
        f"path, label, features = {str(tmp_path / 'wines.csv')!r}, 'grape', ['alcohol', 'acidity']"
    )
    wines = lab("penguins", ("table, labels =", f"{own}\ntable, labels ="))
    assert (wines.rows, wines.dropped, wines.accuracy) == (61, 1, 1)
    assert wines.model.predict_proba([[13.2, 5.1]]).round(3).tolist() == [[0, 1]]


def test_two_features_in_a_german_file_are_both_cross_validated(tmp_path):
    y = np.repeat(["NA", "Spätburgunder"], 40)
    X = np.random.default_rng(2).normal([13, 3750], [0.5, 200], (80, 2)).round(2)
    X[40:, 0] += 1  # only the first feature tells the classes apart
    swap = str.maketrans(".,", ",.")
    rows = [f"{c};{a:.2f};{b:,.2f}".translate(swap) for c, (a, b) in zip(y, X, strict=True)]
    file = tmp_path / "wines.csv"
    file.write_text("\n".join(["grape;alcohol;acidity", *rows]), "cp1252")
    page = (LABS / "penguins.md").read_text("utf-8")
    recipe = page.split("```text\n")[1].split("```")[0].replace("wines.csv", file.as_posix())
    settings = f"{recipe}decimal, encoding = ',', 'cp1252'\n"
    wines = lab("penguins", ("table, labels =", f"{settings}table, labels ="))
    assert approx(X) == wines.X and wines.classes.tolist() == ["NA", "Spätburgunder"]

    folds = [(np.setdiff1d(wines.order, held), held) for held in np.array_split(wines.order, 10)]
    for name, columns in [("once", [0, 1]), ("copied", [0, 1] * 5)]:
        peer = GaussianNB(var_smoothing=0)
        chances = cross_val_predict(peer, X[:, columns], y, cv=folds, method="predict_proba")
        assert wines.claimed[name] == approx(chances.max(axis=1).mean())


def test_the_lab_presets_no_decimal_mark(tmp_path):
    file = tmp_path / "towns.csv"
    file.write_text("kind;area;people\ncity;12;100.000\n")
    own = f"path, label, features = {str(file)!r}, 'kind', ['area', 'people']"
    with pytest.raises(ValueError, match="line 2, column people: '100.000' is ambiguous"):
        lab("penguins", ("table, labels =", f"{own}\ntable, labels ="))


def test_penguins_by_sex_have_two_classes():
    birds = lab("penguins", ('"species"', '"sex"'), ('unknown = [""]', 'unknown = ["", "NA"]'))
    assert birds.classes.tolist() == ["female", "male"]
    assert birds.kept == pd.read_csv(PENGUINS)["sex"].count()
    assert birds.accuracy < lab("penguins").accuracy - 0.1


def test_a_hidden_measurement_is_as_if_never_taken():
    birds = lab("penguins")
    for j, found in enumerate(birds.without):
        rest = np.delete(birds.X, j, axis=1)
        peer = GaussianNB(var_smoothing=0).fit(rest[birds.train], birds.y[birds.train])
        assert found == approx(peer.predict_proba(rest[[birds.bird]])[0])
