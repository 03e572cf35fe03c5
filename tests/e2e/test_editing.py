"""A reader's edit gives output that follows from it, or a refusal that names the input."""

import warnings

import pytest

from tests.support.pages import LESSONS, read_programs, run_in_cpython

pytestmark = pytest.mark.usefixtures("runtime")

STONE, FLAP, OVEN = (
    "stone_find:prior..posterior",
    "flap_visits:weights..table",
    "oven_loaf:ovens..posteriors",
)
JOURNAL, BIOASSAY = "journal_trials:seen_yes..low", "bioassay:dose..log_posterior"
MELON, BIKE = "melon_clues:prior..by_method", "bike_click:causes..most_probable"
ARMS, BURGLARY = "three_arms:names..choice", "burglary:p_burglary..if_both"
FLIPPERS, POLL = "hierarchies:same..flippers", "counts:poll..ahead"
SLOPE, SLEEP = "sampling_answers:prior_means..slope_answer", "sampling_answers:gains..sigma_answer"
MIXED = "mixed_naive_bayes:MixedNaiveBayes.log_likelihood"
VACCINE = "vaccine_simulation:cases..wide"

# The listing, the text that is replaced, what replaces it, and the expected text.
REFUSED = [
    (STONE, "prior = 0.05", "prior = 5", "prior must be from 0 to 1"),
    (STONE, "meteorite = 0.9", "meteorite = 90", "fit_if_meteorite must be from 0 to 1"),
    (STONE, "ordinary = 0.1", "ordinary = -0.1", "fit_if_ordinary must be from 0 to 1"),
    (STONE, "stones = 200", "stones = -200", "stones must be above 0"),
    (FLAP, "visitor = 5", "visitor = 0", "not in list"),  # the page quotes the line, too
    (FLAP, "[6, 12,", "[-6, 12,", "cats and dogs cannot"),
    (FLAP, "[6, 12,", "[12,", "one count for each weight"),
    (OVEN, "0.02,", "2,", "likelihood must hold chances"),
    (OVEN, "0.6,", "0.7,", "prior must hold shares from 0 to 1 that sum to 1"),
    (OVEN, "0.6, 0.3,", "1.2, -0.3,", "prior must hold shares"),
    (OVEN, '"C"', '"C", "D"', "one entry for each oven"),
    (JOURNAL, "level = 0.9", "level = 90", "level must be"),
    (JOURNAL, "48, 3", "48, -3", "seen_no cannot"),
    (JOURNAL, '"hidden": 22', '"hidden": -2', "other cannot"),
    (BIOASSAY, "[0, 1, 3, 5]", "[0, 1, 3, 9]", "deaths must be from 0 to animals"),
    (BIOASSAY, "3000, 250", "200, 250", "warm must be"),
    ("coin_tosses:", "heads = 7", "heads = 12", "heads must be from 0 to tosses"),
    ("coin_mle:thetas..estimate", "(0, 1, 101)", "(0, 100, 101)", "thetas must be"),
    (
        "gate_test:players returned draw_worlds worlds..high",
        "20_034",
        "50_000",
        "successes [50000, 20119] must be from 0 to trials [44700, 45489]",
    ),
    (ARMS, "[68,", "[168,", "levetiracetam needs a count from 0 to 145"),
    (ARMS, "tolerance = 0.01", "tolerance = 5", "tolerance and margin are rates"),
    (ARMS, "a, b = 1, 1", "a, b = -1, 1", "a and b cannot"),
    ("airline_check:deaths..observed", "734", "-734", "deaths cannot"),
    ("melon_underflow:readings..belief", "0.2002", "1.2", "each must hold chances"),
    (MELON, "[0.6,", "[60,", "if_ripe must hold chances"),
    (MELON, "[0.2,", "[20,", "if_unripe must hold chances"),
    (MELON, "prior = 0.2", "prior = 20", "prior must"),
    (BIKE, "[0.8,", "[80,", "click_rates must be"),
    (BIKE, ', "no fault"', "", "each of the causes"),
    ("ball_box:all_black prior..belief", "(1, balls)", "(2, balls)", "prior must hold"),
    (FLIPPERS, "[780,", "[1780,", "same cannot exceed flips"),
    (BURGLARY, "0.001, 0.002", "5, 0.002", "'burglary'"),
    ("car_alarm:prior..posterior", "prior = 0.001", "prior = 5", "prior must"),
]
PRINTED = [
    (STONE, "prior = 0.05", "prior = 0.5", "P(meteorite | fits) = 90.0%"),
    (FLAP, "[1, 2, 3, 4, 5,", "[0, 1, 2, 5, 5.5,", "P(cat | 5 kg) = 0.97"),  # 30 of 31
    ("coin_pseudo_counts:a..with_flat", "= 1, 1", "= 2, 2", "Beta(2, 2):   0.667"),  # 8 of 12
    (JOURNAL, "level = 0.9", "level = 0.5", "middle 50% of"),
    ("bike_habit:habit..real_prior", "even = 0.5", "even = 1", "prior 100%:  100.0%"),
    (
        BURGLARY,
        '"earthquake": True}',
        '"earthquake": False}',
        "P(burglary | alarm, no earthquake) = 48.48%",  # 940 of 940 + 999
    ),
    (BURGLARY, '= {"alarm": True}', '= {"earthquake": True}', "P(burglary | earthquake) = 0.1%"),
    (BIOASSAY, "[0, 1, 3, 5]", "[5, 5, 5, 5]", "to [ 2 10]: 1.00"),  # uphill
    (BIOASSAY, "= [2, 10]", "= [1e-6, 1e-6]", "accepted: 100%"),
    ("coin_tosses:", "** tails", "** 0", "likelihood(0.5) = 0.00781"),  # 1 in 128
    (BIKE, "[10, 40, 150, 800]", "[10, 0, 0, 400]", "P(cracked frame | click) = 40.0%"),
    (MELON, "[0.6,", "[0.9,", "hollow sound: ratio 4.5"),
    (VACCINE, "beta(1, 1,", "beta(1e-3, 1e9,", "flat prior:\n  0 to 0 vaccine cases"),
    (VACCINE, "beta(10, 10,", "beta(1e9, 1e-3,", "sceptic prior:\n  170 to 170 vaccine cases"),
    (FLIPPERS, "[780,", "[800,", "flipper 1: 50.0% seen"),
    (POLL, "[727, 583, 137]", "[59, 29, 9]", "mean lead: 30.0%"),
    (SLOPE, "[0, 10]), np.array([2, 10]", "[0, 4]), np.array([2, 0.1]", "mean slope: 4.0"),
    (MIXED, '[[3, "x"]]', '[[3, "y"]]', "[[0.333 0.667]]"),  # 1/4 against 2/4
    (MIXED, "+ from_categories", "", "[[0.5 0.5]]"),
    ("sampling:metropolis", "x[0] - 3", "x[0] - 1", "mean 1.0, sd 1.0"),
    ("pooling:partial_pooling", "np.sqrt(", "0 * np.sqrt(", "sds [0. 0. 0. 0.]"),
    ("conjugate:rating_posterior", "0, 2]", "0, 0]", "mean 3.00, sd 0.58"),  # the root of 2/6
    ("proportion:mle", "(7, 10)", "(1, 3)", "0.3333\n"),
]


@pytest.fixture(scope="module")
def run(site):
    """Runs a listing's program as its page does, after one replacement, and gives its output."""
    known = {
        box.get("data-key"): each for slug in LESSONS for box, each in read_programs(site, slug)
    }

    def run(key, old="", new=""):
        code = known[key]["code"]
        assert not old or code.count(old) == 1
        with warnings.catch_warnings(action="error"):
            return run_in_cpython(known[key] | {"code": code.replace(old, new)})

    return run


@pytest.mark.parametrize(("key", "old", "new", "expected"), REFUSED)
def test_an_impossible_input_is_refused_in_one_line(run, key, old, new, expected):
    with pytest.raises(ValueError) as refusal:
        run(key, old, new)
    assert expected in str(refusal.value) and "\n" not in str(refusal.value)


@pytest.mark.parametrize(("key", "old", "new", "expected"), PRINTED)
def test_the_output_follows_the_edit(run, key, old, new, expected):
    assert expected in run(key, old, new)
    assert expected not in run(key)


@pytest.mark.parametrize(
    ("key", "starts"),
    [
        (SLOPE, "5. mean slope"),
        (SLEEP, "6. median sigma"),
        (FLIPPERS, "6. flipper"),
        (POLL, ("5. mean lead", "5. ahead")),
        ("networks:john..calls_answer", "7. chance of a burglary"),
        ("logistic_stones:groups..factor", ("odds factor", "with the size")),
    ],
)
def test_a_solution_prints_its_own_answers_with_labels(run, key, starts):
    lines = run(key).splitlines()
    assert lines and all(line.startswith(starts) for line in lines)
