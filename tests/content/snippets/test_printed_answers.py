"""The scripts behind the exercises print their answers."""

import re
import runpy
from pathlib import Path

import pytest

SNIPPETS = Path(__file__).parents[3] / "snippets"


@pytest.mark.parametrize(
    "path", sorted(SNIPPETS.glob("practice/*.py")), ids=lambda path: path.stem
)
def test_a_practice_script_prints_every_answer_under_a_header(path, capsys):
    variants = runpy.run_path(str(path), run_name="__main__")["variants"]
    header, *lines = capsys.readouterr().out.splitlines()
    assert re.search(r": [A-Za-z]", header)
    for line, variant in zip(lines, variants, strict=True):
        number, decimals, percent = re.fullmatch(r".+: (\d+\.(\d+))(%?)", line).groups()
        expected = variant["answer"] * (100 if percent else 1)
        assert float(number) == pytest.approx(expected, abs=0.501 * 10 ** -len(decimals))


def test_the_priors_script_prints_each_exercise(capsys):
    runpy.run_path(str(SNIPPETS / "exercises/priors.py"), run_name="__main__")
    lines = capsys.readouterr().out.splitlines()
    assert [line.partition(".")[0] for line in lines] == list("123456")
    assert lines[0].endswith(": 60%")  # 30 of 30 + 20
    assert lines[1].endswith(": 1.33")  # (6 + 14) / (3 + 12)
