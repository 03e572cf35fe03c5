"""Every methods file keeps the rules that let the site inline it."""

import ast
import doctest
import importlib
import runpy
import sys
from collections import Counter

import pytest

from tests.running import ROOT

METHODS_DIRECTORY = ROOT / "snippets" / "methods"
FILES = sorted(set(METHODS_DIRECTORY.glob("[a-z]*.py")) - {METHODS_DIRECTORY / "checks.py"})
WITH_HELPERS = sorted(METHODS_DIRECTORY.glob("*.py"))
each_file = pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)


def statements(path):
    return ast.parse(path.read_text(encoding="ascii")).body


def defined_names(path):
    for node in statements(path):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.TypeAlias):
            names = (part for part in ast.walk(node) if isinstance(part, ast.Name))
            yield from (name.id for name in names if isinstance(name.ctx, ast.Store))


@each_file
def test_docstring_examples_hold(path):
    result = doctest.testmod(importlib.import_module(f"snippets.methods.{path.stem}"))
    assert result.failed == 0
    assert result.attempted


@each_file
def test_demo_prints_ascii(path, capsys):
    runpy.run_path(str(path), run_name="__main__")
    printed = capsys.readouterr().out
    assert printed.strip() and printed.isascii()


@pytest.mark.parametrize("path", WITH_HELPERS, ids=lambda path: path.stem)
def test_imports_are_few_and_plain(path):
    allowed = sys.stdlib_module_names - {"__future__"} | {"numpy", "scipy"}
    for node in statements(path):
        if isinstance(node, ast.Import):
            assert {alias.name.split(".")[0] for alias in node.names} <= allowed
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0
            is_method = node.module.startswith("snippets.methods.")
            assert is_method or node.module.split(".")[0] in allowed
            assert all(alias.asname is None and alias.name != "*" for alias in node.names)


def test_no_name_is_defined_twice():
    names = Counter(name for path in WITH_HELPERS for name in defined_names(path))
    assert [name for name, times in names.items() if times > 1] == []
