"""`pip install ./snippets` gives every public method, and needs only NumPy and SciPy."""

import ast
import inspect
import os
import re
import subprocess
import sys
import zipfile
from email import message_from_bytes

import pytest

from snippets import package
from tests.running import ROOT

# Each function or class that has a doctest is public.
PUBLIC_NAMES = [
    node.name
    for path in sorted(ROOT.glob("snippets/methods/*.py"))
    for node in ast.parse(path.read_text(encoding="utf-8")).body
    if isinstance(node, ast.FunctionDef | ast.ClassDef)
    and ">>>" in (ast.get_docstring(node) or "")
]
USER_SCRIPT = """\
import pickle, sys
sys.path.insert(0, sys.argv[1])
import bayes_by_example as bayes

assert all(callable(getattr(bayes, name)) for name in sys.argv[2:])
line = pickle.loads(pickle.dumps(bayes.line_posterior([0, 1, 2, 3], [1, 3, 4, 8])))
print(type(line).__module__, line.loc.round(3), bayes.mle(7, 10))
print(*sorted({"snippets", "pandas", "matplotlib"} & sys.modules.keys()))
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the source distribution, so that both are tested."""
    output_directory = tmp_path_factory.mktemp("dist")
    command = [sys.executable, "-m", "build", "--no-isolation", "--outdir", output_directory]
    subprocess.run([*command, ROOT / "snippets"], check=True)
    (path,) = output_directory.glob("*.whl")
    return path


def test_the_wheel_holds_one_typed_package_with_two_dependencies(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        (metadata,) = (archive.read(name) for name in names if name.endswith("/METADATA"))
    assert {name.split("/")[0] for name in names if ".dist-info" not in name} == {
        "bayes_by_example"
    }
    assert "bayes_by_example/py.typed" in names
    requirements = message_from_bytes(metadata).get_all("Requires-Dist")
    assert [re.match(r"\w+", each)[0] for each in requirements] == ["numpy", "scipy"]


def test_every_public_method_is_imported_from_the_wheel(wheel, tmp_path):
    command = [sys.executable, "-I", "-c", USER_SCRIPT, wheel, *PUBLIC_NAMES]
    printed = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert printed == "bayes_by_example._multivariate_t [0.7 2.2] 0.7\n\n"


@pytest.mark.parametrize("name", PUBLIC_NAMES)
def test_the_docstring_describes_each_parameter_and_the_result(name):
    method = getattr(package, name)
    section = re.search(
        r"Parameters\n-+\n(.*?)\n\n(Returns|Attributes)\n-+\n\S", inspect.getdoc(method), re.DOTALL
    )
    headings = re.findall(r"^(\w[\w, ]*?)(?: : .*)?\n    \S", section[1], re.MULTILINE)
    assert ", ".join(headings).split(", ") == list(inspect.signature(method).parameters)
    assert name in package.__all__


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_reference_pages_example_runs_on_the_wheel(wheel, tmp_path, language):
    page = (ROOT / f"docs/{language}/reference/snippets.md").read_text(encoding="utf-8")
    (code,) = re.findall(r'```python title="installed.py"\n(.*?)```', page, re.DOTALL)
    environment = os.environ | {"PYTHONPATH": str(wheel)}
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=environment)
    assert float(printed) == pytest.approx(95 / (95 + 999))
