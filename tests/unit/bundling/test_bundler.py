"""Bundling a snippet with what it imports."""

import pytest

from bayes_site.bundling.bundler import bundle_script
from bayes_site.bundling.excerpts import extract_excerpt
from bayes_site.errors import BuildError
from bayes_site.markdown.interface import find_public_calls
from bayes_site.project import Project

SHAPES = '''\
import math
import random
from functools import cache

from snippets.methods.doubling import double

sizes = []
sizes.append(1)
rng = random.Random(1)
first = rng.random()
second = rng.random()
faces = [1, 2]
twos = faces.count(2)


def radius():
    return 1


# Cached, because it is slow.
@cache
def around(size, turns=1):
    """The way round.

    >>> around(0)
    0.0
    """
    radius = abs(size)
    return double(math.pi) * radius
'''


@pytest.fixture
def bundle(project):
    project.write("snippets/methods/shapes.py", SHAPES)
    return lambda text: bundle_script(Project(project.root), text, "main.py")


def test_takes_what_is_needed_and_no_more(bundle):
    script = bundle("from snippets.methods.shapes import around\n\nradius = around(2)\n")
    namespace = {}
    exec(script.text, namespace)
    assert namespace["radius"] == pytest.approx(12.566, abs=1e-3)
    assert "snippets" not in script.text and "def radius" not in script.text
    assert "# Cached, because it is slow.\n@cache\ndef around" in script.text


def test_a_variable_that_is_only_read_can_be_imported(bundle):
    script = bundle("from snippets.methods.shapes import twos")
    assert script.text.strip() == "faces = [1, 2]\ntwos = faces.count(2)"


def test_a_comprehensions_variable_is_not_a_name_that_can_clash(project, bundle):
    project.write("snippets/examples/squares.py", "squares = [n * n for n in (1, 2)]\n")
    assert "n = 3" in bundle("from snippets.examples.squares import squares\nn = 3\n").text


def test_each_line_knows_where_it_came_from(bundle):
    script = bundle('"""Doc."""\nfrom snippets.methods.shapes import around\nx = around(2)\n')
    locations = dict(zip(script.text.split("\n"), script.locations, strict=False))
    assert locations["x = around(2)"] == "main.py:3"
    assert locations["FACTOR = 2"] == "snippets/methods/doubling.py:3"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("from snippets.methods.shapes import around as a", "no alias"),
        ("from snippets.methods.shapes import *", "star"),
        ("import snippets.methods.shapes", "write 'from"),
        ("from .shapes import around", "relative"),
        ("def f():\n    from snippets.methods.shapes import around", "top level"),
        ("from snippets.methods.shape import around", "did you mean 'snippets.methods.shapes'"),
        ("from snippets.methods.shapes import aroud", "did you mean 'around'"),
        ("from snippets.methods.shapes import around\nFACTOR = 3", "'FACTOR' means something"),
        ("from snippets.methods.shapes import around\nabs = 3", "'abs' means something"),
        ("from snippets.methods.shapes import around\nimport cmath as math", "'math' means"),
    ],
)
def test_refusals(bundle, text, cause):
    with pytest.raises(BuildError, match=cause):
        bundle(text)


def test_a_script_reads_question_inputs_functions_calculation(project, bundle):
    project.write("snippets/examples/wheel.py", "spokes = 32\nprint(spokes)\n")
    imports = (
        "from snippets.examples.wheel import spokes\nfrom snippets.methods.doubling import double"
    )
    text = bundle(f'"""Why?"""\n\n{imports}\n\nwheels = 2\n\nboth = 1\nn = double(spokes)\n').text
    parts = ['"""Why?"""', "spokes = 32", "wheels = 2", "FACTOR = 2", "def double", "both = 1"]
    assert sorted(parts, key=text.index) == parts


def test_an_excerpt_keeps_comments_and_shortens_docstrings():
    assert extract_excerpt(SHAPES, "shapes.py", "around").split("\n") == [
        "# Cached, because it is slow.",
        "@cache",
        "def around(size, turns=1):",
        '    """The way round."""',
        "    radius = abs(size)",
        "    return double(math.pi) * radius",
    ]


def test_excerpts_by_range_and_by_method():
    text = "a = 1\nb = 2\nc = 3\nclass K:\n    def m(self):\n        pass\nplt.show()\n"
    assert extract_excerpt(text, "x.py", "a..b K.m") == "a = 1\nb = 2\n\ndef m(self):\n    pass"
    assert (
        extract_excerpt(text, "x.py", "c..") == "c = 3\nclass K:\n    def m(self):\n        pass"
    )


def test_interface():
    assert [call for call, _ in find_public_calls(SHAPES, "x.py")] == ["around(size, turns=1)"]


def test_a_methods_table_is_copied_with_the_loop_that_fills_it(project, bundle):
    table = "SQUARES = {}\nfor n in range(4):\n    SQUARES[n] = n * n\n"
    project.write("snippets/methods/table.py", table + "def square(x):\n    return SQUARES[x]\n")
    exec(bundle("from snippets.methods.table import square\ny = square(3)\n").text, names := {})
    assert names["y"] == 9
