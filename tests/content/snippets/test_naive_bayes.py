"""The numbers and the claims of classification/naive-bayes."""

from fractions import Fraction
from math import log

from pytest import approx
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import CategoricalNB, GaussianNB, MultinomialNB
from sklearn.pipeline import make_pipeline

from snippets.methods.categorical_naive_bayes import CategoricalNaiveBayes
from tests.running import run


def peer_filter(mail, **options):
    texts = [text for texts in mail.values() for text in texts]
    labels = [c for c, texts in mail.items() for _ in texts]
    words = CountVectorizer(token_pattern=r"\S+")
    return make_pipeline(words, MultinomialNB(**options)).fit(texts, labels)


def test_just_one_past_order_matches_and_it_was_returned():
    shop = run("shirt_orders")
    past = zip(shop.orders, shop.fates, strict=True)
    assert [fate for order, fate in past if order == shop.new_order] == ["returned"]


def test_li_hang_example_4_1():
    shop = run("shirt_orders")
    assert (shop.returned.joint, shop.kept.joint) == (Fraction(1, 15), Fraction(1, 45))
    assert shop.plain == Fraction(3, 4)


def test_li_hang_example_4_2():
    shop = run("shirt_orders")
    assert shop.smooth_returned.joint == Fraction(28, 459)
    assert shop.smooth_kept.joint == Fraction(5, 153)
    assert shop.added == [3, 3]
    assert shop.smoothed == approx([15 / 43, 28 / 43])
    assert run("shirt_sorter").chances == approx([15 / 43, 28 / 43])


def test_scikit_learn_does_not_smooth_the_prior():
    shop = run("shirt_orders")
    coded = [[quantity - 1, "SML".index(size)] for quantity, size in shop.orders]
    peer = CategoricalNB().fit(coded, shop.fates).predict_proba([[1, 0]])[0]
    assert shop.raw_prior == approx(peer)
    assert peer[1] == approx(16 / 25)
    model = CategoricalNaiveBayes().fit(shop.orders, shop.fates)  # "leave out prior_alpha"
    assert model.predict_proba([shop.new_order])[0] == approx(peer)


def test_the_grid_shows_the_row_and_column_shares():
    labels = [[text.get_text() for text in ax.texts] for ax in run("shirt_grid").axes]
    assert labels == [["2/6", "3/6", "6 returned"], ["3/9", "1/9", "9 kept"]]


def test_the_fruit_table_agrees_with_scikit_learn():
    sorter = run("fruit_sorter")
    peer = GaussianNB(var_smoothing=0).fit(sorter.apples + sorter.pears, sorter.kinds)
    expected = peer.predict_proba([sorter.fruit])[0]
    assert sorter.chances == approx(expected)
    assert sorter.joint / sorter.joint.sum() == approx(expected)
    assert sorter.densities[0, 0] == approx(sorter.densities[1, 0])  # "suits both equally"


def test_a_missing_height_leaves_its_factor_out():
    sorter = run("fruit_sorter")
    widths = [[width] for width, _ in sorter.apples + sorter.pears]
    peer = GaussianNB(var_smoothing=0).fit(widths, sorter.kinds)
    assert sorter.model.predict_proba([[75, None]]) == approx(peer.predict_proba([[75]]))


def test_the_filter_agrees_with_a_sum_by_hand():
    spam, ham = 3 * (2 * 3 * 1 * 3) / 31**4, 5 * (1 * 2 * 3 * 1) / 37**4
    assert run("spam_filter").verdict["spam"] == approx(spam / (spam + ham))
    votes = run("spam_votes")
    assert votes.log_odds == approx(log(spam / ham))
    assert votes.rate == approx({"spam": 3 / 31, "ham": 1 / 37})
    assert votes.example_vote == approx(log(3 * 37 / 31))
    assert "today" in votes.message.split()
    assert "today" not in votes.rates["spam"]
    assert [name for name, vote in votes.votes if vote < 0] == ["prior", '"lunch"']


def test_the_filter_handles_long_messages_and_three_classes():
    script = run("spam_filter")
    mail = script.mail | {"work": ["meeting notes now", "free the meeting room"]}
    for text in ["", "Free MEETING now", "free now meeting " * 400]:
        chances = script.classify(text, *script.train(mail))
        expected = peer_filter(mail).predict_proba([text])[0]
        assert [chances[c] for c in sorted(mail)] == approx(expected)


def test_punctuation_and_capitals_do_not_hide_words():
    script = run("spam_filter")
    shouted = script.classify("FREE!!! Prize! Win, now.", script.priors, script.likelihoods)
    expected = peer_filter(script.mail).predict_proba(["free prize win now"])[0, 1]
    assert shouted["spam"] == approx(expected)
    assert expected > 0.9


def test_the_tokeniser_splits_mixed_text():
    words_in = run("spam_filter").words_in
    assert words_in("免费iPhone15，快领！") == ["免", "费", "iphone15", "快", "领"]
    assert words_in("_Café_ (naïve)\n£5") == ["café", "naïve", "5"]
    assert words_in("") == words_in("?! 。") == []


def test_the_chinese_filter_agrees_with_scikit_learn():
    script = run("spam_chinese")

    def spaced(texts):
        return [" ".join(filter(str.isalpha, text)) for text in texts]

    peer = peer_filter({c: spaced(texts) for c, texts in script.chinese_mail.items()})
    assert script.chances == approx(peer.predict_proba(spaced(script.new_messages))[:, 1])
    assert script.chances[0] > 0.5 > script.chances[1]


def test_leaving_out_the_prior_changes_the_verdict():
    votes = run("spam_votes")
    right, wrong = peer_filter(votes.mail), peer_filter(votes.mail, fit_prior=False)
    assert votes.with_prior == approx(right.predict_proba([votes.innocent])[0, 1])
    assert votes.without_prior == approx(wrong.predict_proba([votes.innocent])[0, 1])
    assert votes.innocent_ratio == approx((1 * 1 * 3 * 3 / 31**4) / (2 * 2 * 2 * 2 / 37**4))
    assert votes.with_prior < 0.5 < votes.without_prior


def test_copies_of_a_feature_spoil_the_calibration():
    copies = run("spam_copies")
    assert copies.truth == approx(0.7)
    links, labels = [1] * 70 + [0] * 30 + [1] * 30 + [0] * 70, ["spam"] * 100 + ["ham"] * 100
    for k, claim in zip(range(1, 6), copies.claims, strict=True):
        peer = CategoricalNB(alpha=1e-10).fit([[link] * k for link in links], labels)
        assert claim == approx(peer.predict_proba([[1] * k])[0, 1])


def test_exercises():
    answers = run("naive_bayes")
    assert answers.ferry_answer == approx(6 / 7)
    beetles = CategoricalNB(min_categories=4).fit([[0], [1], [2]] * 4, [0] * 12)
    assert log(answers.beetle_answer) == approx(beetles.feature_log_prob_[0][0, 3])
    reviews = MultinomialNB().fit([[9, 1, 30] + [0] * 7, [3, 7, 20] + [0] * 7], [0, 1])
    assert answers.review_answer == approx(reviews.predict_proba([[2, 1] + [0] * 8])[0, 0])
    assert (answers.once, answers.thrice) == approx((5 / 24, 125 / 144))
    lamp = CategoricalNB().fit([[1, 1], [0, 0], [1, 0], [0, 1]], ["on", "on", "off", "off"])
    assert answers.lamp_answer == approx(lamp.predict_proba([[1, 1]])[0, 1])
    taught = peer_filter(answers.more_mail).predict_proba([answers.message])[0, 1]
    assert answers.taught == approx(taught)
    assert taught < 0.5  # "enough to change the verdict"
    _, rates = answers.train(answers.more_mail)
    assert rates["ham"]["today"] > rates["spam"]["today"]


def test_slips():
    answers = run("naive_bayes")
    assert (answers.ferry[0], answers.ferry_fits[0]) == approx((3 / 20, 3 / 8))
    assert answers.ferry_no_prior == approx(9 / 10)
    assert answers.beetle_unsmoothed == 0
    assert (answers.beetle_one_added, answers.beetle_two_added) == approx((1 / 13, 1 / 14))
    assert answers.review_good_once == approx(8 / (8 + 20))
    assert answers.review_unsmoothed == approx(243 / (243 + 448))
    assert (answers.thrice_no_prior, answers.ratio_tripled) == approx((125 / 126, 15 / 34))
    assert (answers.lamp_in_truth, answers.lamp[0]) == (1, 1 / 4)


def test_the_function_to_write():
    spam, ham, empty, long = run("write_naive_bayes").cases
    lesson = run("spam_filter")
    peer = peer_filter(lesson.mail)
    words = peer[0].transform([lesson.message])
    assert [ham, spam] == approx(peer[1].predict_joint_log_proba(words)[0])
    assert spam - ham == approx(run("spam_votes").log_odds)
    assert empty == approx(-log(5))
    assert long == approx(399 * log(2) - 1200 * log(10))
    assert long < log(5e-324)  # so a product of the likelihoods would underflow
