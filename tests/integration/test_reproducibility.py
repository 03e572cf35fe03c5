"""What is published is what `python -m` gives, on every build, or else the build fails."""

import pytest

from tests.support.site_project import assert_mentions

DIE, DATA = "snippets/examples/die.py", "snippets/examples/data.py"
NUMPY = "import numpy as np\n"
IMPORT = "from snippets.examples.data import x\n"


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("x = [[1, 2]]\nx[0][1] = 5", 1),
        ("x = [1]\nalias = x\nalias += [2]", 1),
        ("x = [1]\ndef grow():\n    x.append(2)\ngrow()", 1),
        ("x = 1\nx = 2", 1),
        (NUMPY + "x = np.arange(9)\nnp.random.default_rng(0).shuffle(x)", 2),
        (NUMPY + "np.random.seed(0)\nx = np.random.rand()", 3),
        (NUMPY + "rng = np.random.default_rng(0)\nfirst = rng.random()\nx = rng.random()", 4),
    ],
)
def test_an_imported_variable_that_its_file_changes(project, source, line):
    project.write(DATA, source + "\n")
    project.write(DIE, IMPORT + "sides = str(x)\n")
    assert_mentions(
        project.build_with_errors(), "docs/en/more.md:5", DIE, f"{DATA}:{line}", "'x' differs"
    )


def test_a_change_that_shows_only_through_a_function(project):
    project.write(DATA, "table = {1: 2}\ndef x():\n    return table[1]\ntable[1] = 3\n")
    project.write(DIE, IMPORT + "sides = x()\n")
    assert_mentions(project.build_with_errors(), f"{DIE}:2", "'sides' differs")


def test_a_change_is_seen_though_the_script_stays_the_same(project):
    quiet = NUMPY + "np.random.seed(1)\nx = [6]\ny = x.copy()\ny.pop()\nprint('noise')\n"
    project.write(DATA, quiet)
    project.write(DIE, IMPORT + "sides = x[0]\n")
    project.build()
    assert "There are 6." in project.read_article("more/")
    project.write(DATA, quiet + "x[0] = 7\n")
    assert_mentions(project.build_with_errors(), "'x' differs")


@pytest.mark.parametrize(
    "source",
    [
        NUMPY + "sides = np.random.default_rng().random()",
        NUMPY + "rng = np.random.default_rng()\nsides = int(rng.random() > 2)",
        NUMPY + "sides = int(np.random.rand() > 2)",
        "import random\nsides = int(random.random() > 2)",
        "from scipy import stats\nsides = 6\nprint(stats.norm.rvs() > 99)",
        "import uuid\nsides = 6\nprint(uuid.uuid4())",
        "import time\nsides = time.perf_counter()",
        NUMPY + "import matplotlib.pyplot as plt\nsides = 6\n"
        "plt.scatter(*np.random.default_rng().random((2, 5)))\nplt.show()",
    ],
)
def test_unseeded_randomness_even_when_two_draws_agree(project, source):
    project.write(DIE, source + "\n")
    assert_mentions(project.build_with_errors(), DIE, "seed any randomness")


def test_unseeded_randomness_in_a_fence(project):
    project.write("docs/en/new.md", '```python exec="on"\nimport random\nx = random.random()\n```')
    assert_mentions(project.build_with_errors(), "docs/en/new.md:3", "seed any randomness")


def test_seeded_randomness_and_settings_pass(project):
    lines = ["import random", "print(np.ones(1) / 3)", "np.set_printoptions(precision=2)"]
    lines += ["np.random.seed(0)", "random.seed(0)", "random.random()", "sides = np.random.rand()"]
    project.write(DIE, NUMPY + "\n".join(lines))
    project.build()
    assert "There are 0.548814." in project.read_article("more/")
