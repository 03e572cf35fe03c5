"""The numbers and the claims of classification/cat-or-dog."""

from math import exp, pi, sqrt

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import brentq
from scipy.stats import norm
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from tests.running import run


def cat_chance(kg, prior):
    cat, dog = norm.pdf(kg, [4, 8], sqrt(448 / 200))
    return prior * cat / (prior * cat + (1 - prior) * dog)


def test_bayes_rule_gives_back_the_count():
    flap = run("flap_visits")
    assert flap.likelihood == approx([27 / 120, 3 / 80])
    assert flap.table.posterior == approx([27 / 30, 3 / 30])
    assert flap.heaviest_cat == 7


def test_the_bars_pick_out_the_visitors_column():
    labels = [{text.get_text() for text in ax.texts} for ax in run("flap_counts").axes]
    assert labels == [{"27", "120 cats"}, {"3", "80 dogs"}]


def test_the_curves_agree_with_the_counts_and_with_scikit_learn():
    model = run("flap_model")
    kg = np.concatenate([model.cat_kg, model.dog_kg])[:, None]
    peer = LinearDiscriminantAnalysis(solver="lsqr").fit(kg, [0] * 120 + [1] * 80)
    assert model.smooth_answer == approx(peer.predict_proba([[5]])[0, 0])
    assert model.smooth_answer == approx(0.9, abs=0.005)
    assert model.cat_kg.std() == approx(model.dog_kg.std(), rel=0.1)  # "look alike"


def test_the_marked_heights_are_normal_densities():
    by_hand = [exp(-(gap**2) / 4.48) / sqrt(4.48 * pi) for gap in (1, 3)]
    assert run("flap_curves").heights == approx(by_hand)


def test_the_prior_pushes_the_boundary_towards_the_rarer_class():
    model = run("flap_model")
    assert cat_chance(model.even_at, 0.6) == approx(0.5)
    assert model.boundary(0.1) < model.boundary(0.5) == 6 < model.even_at


def test_the_scaled_curves_cross_at_the_marked_boundary():
    figure = run("flap_boundary")
    for ax, prior, edge in zip(figure.axes, [0.6, 0.1], figure.edges, strict=True):
        assert cat_chance(edge, prior) == approx(0.5)
        cats, dogs = (np.interp(edge, *line.get_data()) for line in ax.lines)
        assert cats == approx(dogs, rel=0.01)


def test_the_log_likelihood_ratio_is_a_straight_line():
    model, kg = run("flap_model"), np.arange(13)
    cat, dog = (norm.logpdf(kg, mean, sqrt(448 / 200)) for mean in (4, 8))
    assert (model.midpoint - kg) / model.step == approx(cat - dog)


def test_the_most_probable_class_is_not_the_best_decision():
    flap = run("flap_decision")
    assert (flap.if_open, flap.if_shut) == approx((3 * 20 / 30, 27 * 1 / 30))
    assert flap.threshold == approx(20 / 21)
    assert cat_chance(flap.open_below, 0.6) == approx(20 / 21)


def test_the_cost_lines_cross_at_the_threshold():
    opening, shutting = run("flap_costs").ax.lines[:2]
    for line in (opening, shutting):
        assert np.interp(20 / 21, *line.get_data()) == approx(20 / 21)


def test_reweighting_matches_a_recount_in_the_new_garden():
    cats, dogs = 80 * 27 / 120, 720 * 3 / 80
    moved = run("flap_moved")
    assert moved.corrected[0] == approx(cats / (cats + dogs))
    assert moved.corrected[0] < 0.5
    assert moved.rescaled == approx([0.15, 0.225])


@pytest.mark.parametrize("setting", [(0.6, 20, 1), (0.05, 40, 1), (0.95, 1, 40)])
def test_the_explorers_boundary_is_where_the_two_costs_are_equal(setting):
    prior, dog_cost, cat_cost = setting
    values, marks = run("cat_or_dog_explorer").state(*setting)
    chance = cat_chance(values["boundary"], prior)
    assert (1 - chance) * dog_cost == approx(chance * cat_cost)
    assert values["threshold"] == approx(chance)
    assert 0 < values["boundary"] < 12
    assert marks[3].y == approx([cat_chance(kg, prior) for kg in marks[3].x])


def test_only_the_ratio_of_the_costs_matters():
    state = run("cat_or_dog_explorer").state
    assert state(0.6, 20, 1)[0] == approx(state(0.6, 40, 2)[0])


def test_a_cost_hidden_in_the_prior_gives_the_same_boundary():
    assert cat_chance(run("flap_decision").open_below, 120 / (120 + 80 * 20)) == approx(0.5)


def test_exercises():
    answers = run("cat_or_dog")
    assert answers.walnut_answer == approx(30 / 70)
    crossing = brentq(lambda x: 0.8 * norm.pdf(x, 24, 4) - 0.2 * norm.pdf(x, 34, 4), 24, 34)
    assert answers.fish_answer == approx(crossing)
    assert (1 - answers.frost_answer) * 30 == approx(answers.frost_answer * 570)
    assert (answers.if_covered, answers.if_bare) == approx((26.4, 68.4))
    assert answers.tile_answer == approx(19 / (19 + 49))
    assert answers.tile_weights == approx([0.038, 0.098])
    assert (1 - answers.clerk_answer) * 10 == approx(1.5)


def test_slips():
    answers = run("cat_or_dog")
    assert (answers.rattle_rates[0], answers.walnut_of_all) == approx((1 / 5, 30 / 200))
    assert answers.halfway == 29
    assert answers.fish_wrong_way == approx(29 + 16 / 10 * np.log(1 / 4))
    assert answers.fish_unsquared == approx(29 + 4 / 10 * np.log(4))
    assert answers.frost_equal_costs == 1 / 2
    assert (answers.frost_swapped, answers.frost_as_odds) == approx((19 / 20, 1 / 19))
    assert (answers.clerk_doubt, answers.clerk_as_mistake) == approx((3 / 20, 20 / 23))


def test_the_function_to_write():
    actions, costs = zip(*run("write_cat_or_dog").cases, strict=True)
    assert actions == ("shut", "open", "ask", "bus")
    assert costs == approx((run("flap_decision").if_shut, 0.4, 1.5, 1.5 + 0.3 + 0.4))
