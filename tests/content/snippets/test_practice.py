"""Every variant of every kind of problem, worked again by another route."""

import math
import re
from collections import Counter
from fractions import Fraction
from itertools import pairwise, permutations, product

import numpy as np
import pytest
from pytest import approx
from scipy import integrate, optimize, special, stats
from sklearn.naive_bayes import CategoricalNB

from bayes_site.markdown.formatting import format_value, resolve_path
from snippets.methods.categorical_naive_bayes import CategoricalNaiveBayes
from tests.running import ROOT, run

KINDS = sorted(path.stem for path in ROOT.glob("snippets/practice/*.py"))
RATES = np.linspace(0, 1, 100_001)


def exact(variant, *names):
    return [Fraction(str(variant[name])) for name in names]


def whole(*counts):
    return counts == approx([round(count) for count in counts])


def mean_of(density, low, high):
    """The mean of an unnormalised density, on a grid."""
    x = np.linspace(low, high, 20_001)
    return np.average(x, weights=density(x))


def test_signal():
    for variant in run("practice_signal").variants:
        prior, hit, false = exact(variant, "prior", "hit_rate", "false_alarm_rate")
        odds = prior / (1 - prior) * hit / false
        assert variant["answer"] == approx(float(odds / (1 + odds)))
        assert whole(*(variant[name] for name in ("faulty", "sound", "hits", "false_alarms")))


def test_causes():
    for v in run("practice_causes").variants:
        made = [round(100 * share) for share in v["prior"]]
        painted = [n * round(100 * share) for n, share in zip(made, v["likelihood"], strict=True)]
        assert sum(made) == 100
        assert v["answer"] == approx(painted[1] / sum(painted))
        assert v["joint"] == approx(np.array(painted) / 10_000)
        assert v["equal_priors"] == approx(v["likelihood"][1] / sum(v["likelihood"]))


def test_negative():
    for v in run("practice_negative").variants:
        prior, hit, false = exact(v, "prior", "hit_rate", "false_alarm_rate")
        reported = prior * hit + (1 - prior) * false
        assert v["if_reported"] == approx(prior * hit / reported)
        # The two posteriors, weighted by their chances, average to the prior.
        assert reported * v["if_reported"] + (1 - reported) * v["answer"] == approx(prior)
        assert whole(v["rotten"], v["sound"], v["missed"], v["cleared"])
        assert v["missed"] == approx(v["rotten"] * (1 - hit))
        assert v["cleared"] == approx(v["sound"] * (1 - false))


def test_clues():
    for v in run("practice_clues").variants:
        hives, shares = np.array([v["prior"], 1 - v["prior"]]), []
        for clue in v["clues"]:
            hives = hives * clue
            shares.append(hives[0] / hives.sum())
        assert [v["two_clues"], v["answer"]] == approx(shares[1:])
        assert v["odds"] == approx(hives[0] / hives[1])
        assert v["ratios"][2] < 1 and whole(v["against"])


def test_sequence():
    for v in run("practice_sequence").variants:
        pairs = list(permutations(range(v["size"]), 2))
        both_dark = [sum(max(pair) < dark for pair in pairs) for dark in v["dark"]]
        for name, ways in [("answer", both_dark), ("put_back", np.square(v["dark"]))]:
            rich, mild = np.multiply(v["prior"], ways)
            assert v[name] == approx(rich / (rich + mild))


def test_network():
    for v in run("practice_network").variants:
        stale, cold = v["stale"], v["cold"]
        if_stale, if_fresh = np.reshape(v["table"], (2, 2)) @ [cold, 1 - cold]
        odds = stale / (1 - stale) * if_stale / if_fresh
        assert v["answer"] == approx(odds / (1 + odds))
        odds = stale / (1 - stale) * v["table"][1] / v["table"][3]
        assert v["if_warm"] == approx(odds / (1 + odds))
        assert whole(*v["counts"], *v["failures"]) and sum(v["counts"]) == approx(10_000)
        assert v["failures"] == approx(np.multiply(v["counts"], v["table"]))


def mode_and_mean(v):
    """Those of a rate's posterior, on a grid."""
    heights = stats.beta.pdf(RATES, v["a"], v["b"]) * stats.binom.pmf(v["k"], v["n"], RATES)
    return approx([RATES[heights.argmax()], np.average(RATES, weights=heights)], abs=1e-5)


def test_map():
    for v in run("practice_map").variants:
        assert [v["answer"], v["mean"]] == mode_and_mean(v)


def test_next():
    for v in run("practice_next").variants:
        assert [v["mode"], v["answer"]] == mode_and_mean(v)
        assert [v["new_a"], v["new_b"]] == [v["a"] + v["k"], v["b"] + v["failures"]]


def test_loss():
    for v in run("practice_loss").variants:
        gaps = [round(1000 * (a - b)) for a, b in zip(v["a"], v["b"], strict=True)]
        behind = [gap for gap in gaps if gap > 0]
        assert v["answer"] == approx(sum(behind) / 5000)
        assert v["answer"] - v["loss_of_a"] == approx(sum(gaps) / 5000)
        assert v["when_behind"] == approx(np.mean(behind) / 1000)
        assert v["behind"] == len(behind) > 1 and len(gaps) == 5


def test_threshold():
    def saving(q, v):
        return q * v["miss_cost"] - (1 - q) * v["false_alarm_cost"]

    for v in run("practice_threshold").variants:
        assert v["answer"] == approx(optimize.brentq(saving, 0, 1, args=(v,)))
        assert v["odds"] == approx(v["answer"] / (1 - v["answer"]))


def test_naive():
    for v in run("practice_naive").variants:
        X, y = [], []
        for label, (n, phone, weekend) in enumerate([v["missed"], v["kept"]]):
            X += [[0 if i < phone else 1 + i % 2, int(i >= weekend)] for i in range(n)]
            y += [label] * n
        for model in CategoricalNB(alpha=1), CategoricalNaiveBayes(alpha=1):
            assert v["answer"] == approx(model.fit(X, y).predict_proba([[0, 0]])[0, 0])
        even = CategoricalNB(alpha=1, fit_prior=False).fit(X, y)
        assert v["no_prior"] == approx(even.predict_proba([[0, 0]])[0, 0])


def test_logistic():
    for v in run("practice_logistic").variants:
        assert special.logit(v["answer"]) == approx(v["intercept"] + v["slope"] * v["x"])
        assert v["wrong_sign"] == approx(1 - v["answer"])
        assert 15 <= v["x"] <= 55


def test_axioms():
    # The unknowns are the shares with both, a car only, a bicycle only and neither.
    sums = [[1, 1, 0, 0], [1, 0, 1, 0], [0, 0, 0, 1], [1, 1, 1, 1]]
    for v in run("practice_axioms").variants:
        cells = np.linalg.solve(sums, [v["car"], v["bicycle"], v["neither"], 1])
        assert cells.min() > 0.01
        assert v["answer"] == approx(cells[0] / (cells[0] + cells[1]))
        assert v["turned_round"] == approx(cells[0] / (cells[0] + cells[2]))


def test_factor():
    for v in run("practice_factor").variants:
        likelihood = stats.binom.pmf(v["k"], v["n"], RATES)
        if_fair = stats.binom.pmf(v["k"], v["n"], 0.5)
        assert v["answer"] == approx(integrate.trapezoid(likelihood, RATES) / if_fair)
        assert v["orders"] / v["sequences"] == approx(if_fair)


def test_rate():
    for v in run("practice_rate").variants:

        def height(rate, v=v):
            prior = stats.gamma.pdf(rate, v["a"], scale=1 / v["b"])
            return prior * stats.poisson.pmf(v["k"], rate * v["km"] / 1000)

        assert v["answer"] == approx(mean_of(height, 0, 10))
        assert v["t"] != v["b"]


def normal_mean(prior_mean, prior_sd, values, sd):
    def height(mu):
        likelihood = stats.norm.pdf(np.array(values)[:, None], mu, sd).prod(axis=0)
        return stats.norm.pdf(mu, prior_mean, prior_sd) * likelihood

    return mean_of(height, prior_mean - 100, prior_mean + 100)


def test_normal():
    for v in run("practice_normal").variants:
        prior, values = (v["prior_mean"], v["prior_sd"]), v["average"] + np.linspace(-6, 6, v["n"])
        assert v["answer"] == approx(normal_mean(*prior, values, v["sd"]))
        assert v["one_value"] == approx(normal_mean(*prior, [v["average"]], v["sd"]))
        assert v["prior_sd"] != v["sd"]  # or counting the prior as one sample would be right


def test_walk():
    for v in run("practice_walk").variants:
        places = [v["here"][0], v["there"][0]]
        here, there = stats.beta.pdf(places, 1 + v["k"], 1 + v["n"] - v["k"])
        assert there < here  # as the solution and the slips say
        assert [v["answer"], v["share"]] == approx([there / here, there / (here + there)])


def test_shrinkage():
    for v in run("practice_shrinkage").variants:
        assert v["answer"] == approx(normal_mean(v["mu"], v["tau"], [v["y"]], v["sigma"]))
        assert v["swapped"] == approx(normal_mean(v["mu"], v["sigma"], [v["y"]], v["tau"]))


def box(kind, language="en"):
    """The Markdown of one kind of problem."""
    page = (ROOT / f"docs/{language}/practice.md").read_text(encoding="utf-8")
    return page.split(f"@variants{{{kind}}}")[1].split("```")[0]


def shown(text, variant):
    """The text with its values in, rounded as the page rounds them."""
    values = {name: np.asarray(value).tolist() for name, value in variant.items()}
    return re.sub(
        r"@(?:answer)?\{variant\.([^:}]+):?([^} ]*)[^}]*\}",
        lambda found: f"{format_value(resolve_path(values, found[1]), found[2])}".replace(
            "−", "-"
        ),
        text,
    )


def answer_of(kind, variant):
    return shown(re.search(r"@answer\{.*\}", box(kind))[0], variant)


def calculated(tex):
    """What a calculator makes of one side of an equation, or None if it has symbols."""
    for pattern, python in [
        (r"\\(prior|likelihood|posterior)|\\text\{.*?\} \\quad|(?<=\d),(?=\d)", ""),
        (r"\}\{", "}/{"),
        (r"\\frac", ""),
        (r"\\times", "*"),
        (r"\\ln ([\d.]+)", r"* log(\1)"),
        (r"\\exp|e\^", "exp"),
        (r"\^", "**"),
        (r"\\?%", "/100"),
        (r"\{", "("),
        (r"\}", ")"),
    ]:
        tex = re.sub(pattern, python, tex)
    if re.fullmatch(r"([-+*/()\d. ]|log|exp)+", tex):
        return eval(tex, {"log": math.log, "exp": math.exp})
    return None


def test_the_calculator():
    assert calculated(r"\frac{\prior{1,000} \times 3}{2^2 + 6}") == 300
    assert calculated(r"\exp(2 \ln 3) - e^{0} + 50\%") == approx(8.5)
    assert calculated(r"P(A \cup B)") is None


@pytest.mark.parametrize(("kind", "language"), list(product(KINDS, ["en", "zh"])))
def test_the_numbers_shown_lead_to_the_answer_shown(kind, language):
    for variant in run(kind).variants:
        steps = []
        for formula in re.findall(r"\$\$\s+(.*)\s+\$\$", shown(box(kind, language), variant)):
            parts = re.split(r" (=|\\approx) ", formula)
            for (left, right), sign in zip(pairwise(parts[::2]), parts[1::2], strict=True):
                if None in (values := (calculated(left), calculated(right))):
                    continue
                places = len(re.search(r"\.(\d*)|$", right)[1] or "") + 2 * ("%" in right)
                allowed = 0 if sign == "=" else 0.5 / 10**places
                assert abs(values[0] - values[1]) <= allowed + 1e-12, formula
                steps.append(values[1])
        assert steps[-1] == calculated(answer_of(kind, variant))


@pytest.mark.parametrize("kind", KINDS)
def test_the_variants_differ(kind):
    variants = run(kind).variants
    questions = {shown(box(kind).split("@answer")[0], variant) for variant in variants}
    assert len(variants) == len(questions) == 24
    assert len({answer_of(kind, variant) for variant in variants}) >= 20


@pytest.mark.parametrize("kind", KINDS)
def test_a_slip_is_not_a_rounding_error_away_from_the_answer(kind):
    slips = re.findall(r"@slip\{variant\.(.*?)\}", box(kind))
    places, percent = re.search(r"@answer\{.*:\.(\d)(%?)", box(kind)).groups()
    assert 1 <= len(slips) <= 3
    for variant in run(kind).variants:
        values = [
            calculated(shown(f"@{{variant.{name}}}", variant)) for name in ["answer", *slips]
        ]
        assert np.diff(sorted(values)).min() > 2 / 10 ** (int(places) + 2 * bool(percent))


def test_every_part_of_the_course_has_its_problems():
    page = (ROOT / "docs/en/practice.md").read_text(encoding="utf-8")
    kinds = Counter()
    for section in page.split("\n## ")[2:]:
        kinds[re.search(r"\{#(\w+)\}", section)[1]] = section.count("@variants")
    parts = ["rule", "estimation", "classification", "foundations", "models"]
    assert min(kinds[part] for part in parts) >= 2 and kinds.total() == len(KINDS)
