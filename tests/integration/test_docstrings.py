"""numpydoc docstrings in the reference, in translations and in scripts that borrow a function."""

import json

import pytest
from bs4 import BeautifulSoup

METHOD = '''\
"""Doubling."""


def double(x: float, *, times: int = 1) -> float:
    """Double a number.

    It never rounds.

    Parameters
    ----------
    x : float
        The number, which may be
        < 0.
    times : int
        How often to double `x`.

    Returns
    -------
    float
        The product.

    Examples
    --------
    >>> print(" a", double(2))
     a 4
    """
    return 2**times * x
'''
CHINESE = {
    "Double a number.": "把数加倍。",
    "It never rounds.": "不取整。",
    "The number, which may be < {}.": "这个数，可以 < {}。",
    "How often to double `x`.": "`x` 加倍的次数。",
    "The product.": "乘积。",
}


@pytest.fixture
def documented(project):
    project.write("snippets/methods/doubling.py", METHOD)
    project.write("docs/zh/code.yml", json.dumps(CHINESE, ensure_ascii=False))
    for language in ("en", "zh"):
        fence = '```python exec="on" snippet="doubling" show="interface"\n```\n'
        project.write(f"docs/{language}/new.md", fence)
    project.build()
    return project


def test_the_reference_lists_parameters_and_the_return_value(documented):
    page = BeautifulSoup(documented.read_article("zh/new/"), "html.parser")
    assert page.dt.text == "double(x, *, times=1)"
    assert [item.text for item in page.select("dd li")] == [
        "x : float这个数，可以 < 0。",
        "times : intx 加倍的次数。",
        "float乘积。",
    ]
    assert page.select_one("dd pre").text == '>>> print(" a", double(2))\n a 4'


def test_a_translated_download_keeps_its_headings_and_doctest(documented):
    expected = METHOD.replace("may be\n        < 0", "may be < 0")
    for english, chinese in CHINESE.items():
        expected = expected.replace(english.format(0), chinese.format(0))
    assert documented.read("site/zh/downloads/doubling.py") == expected


def test_a_borrowed_function_keeps_only_its_description(documented):
    shortened = (
        '    """Double a number.\n\n    It never rounds.\n    """\n    return 2**times * x\n'
    )
    assert shortened in documented.read("site/downloads/coin.py")
