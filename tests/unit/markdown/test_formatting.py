"""How numbers and formulas are written."""

from fractions import Fraction
from math import comb

import pytest

from bayes_site.markdown.formatting import format_value
from bayes_site.markdown.mathml import convert_tex


@pytest.mark.parametrize(
    ("value", "spec", "text"),
    [
        (100_000, "", "100,000"),
        (1946, "d", "1946"),
        (1 - 0.9, "", "0.1"),
        (1e-6, "", "0.000001"),
        (1200.0, "", "1,200"),
        (2 / 3, "", "0.666667"),
        (1e-42, "", "1 × 10⁻⁴²"),
        (0.0, "", "0"),
        (0.001, "%", "0.1%"),
        (1, "%", "100%"),
        (0.125, ".2f", "0.13"),
        (0.285, ".0%", "29%"),
        (-0.0001, ".2f", "0.00"),
        (-1.5, ".1f", "−1.5"),
        (1.5, "+.1f", "+1.5"),
        (0.99996, ".1%", "99.996%"),
        (1 - 1e-12, ".1%", "99.9999999999%"),
        (0.0000123, ".1%", "0.001%"),
        (1e-40, ".1%", "1 × 10⁻³⁸%"),
        (1.0, ".1%", "100.0%"),
        (1.146e-42, ".1e", "1.1 × 10⁻⁴²"),
        (Fraction(11, 21), "", "11/21"),
        (Fraction(11, 21), ".3f", "0.524"),
        (comb(60, 30), ",.0f", "118,264,581,564,861,424"),
        (Fraction(10**20 + 1, 2), ".0f", "50,000,000,000,000,000,001"),
        (1234567890123456.0, ".0f", "1,234,567,890,123,456"),
        (1e22, "", "10,000,000,000,000,000,000,000"),
        (1 / 3, ".15f", "0.333333333333333"),
        (0.9996, "5.1%", "99.96%"),
        (0.9996, ">8,.1%", "99.96%"),
        (0.99999999, "", "0.99999999"),
        (1.00000001, "", "1.00000001"),
        (0.125, ".1e", "1.3 × 10⁻¹"),
        (0.125, ".1E", "1.3 × 10⁻¹"),
        (9.95, ".1e", "1.0 × 10¹"),
        (0.125, ".2g", "0.13"),
        (0.125, "6.2f", "0.13"),
        (Fraction(1, 10**400), ".1e", "1.0 × 10⁻⁴⁰⁰"),
        (7, "02d", "07"),
    ],
)
def test_text(value, spec, text):
    assert format_value(value, spec) == text


@pytest.mark.parametrize(
    ("value", "spec", "tex"),
    [
        (0.167, ".1%", r"16.7\%"),
        (1094, "", "1{,}094"),
        (Fraction(1, 1320), "", r"\frac{1}{1320}"),
        (2e-12, ".0e", r"2\times 10^{-12}"),
        ("5% & up", "", r"\text{5\% \& up}"),
    ],
)
def test_tex(value, spec, tex):
    assert format_value(value, spec, tex=True) == tex


def test_a_formula_can_break_at_its_top_level_relations_only():
    pieces = convert_tex(r"a = \frac{b = c}{d} \approx \prior{e}", display=True).split("</math>")[
        :-1
    ]
    assert len(pieces) == 3
    assert 'class="prior"' in pieces[2]
