"""The in-page Python's modules, imported into CPython as the worker imports them."""

import sys
from importlib import import_module
from unittest.mock import patch

from bayes_site import translation
from tests.running import ROOT

sys.path.append(str(ROOT / "docs/theme/assets/python"))
sys.modules["translation"] = translation
runner = import_module("runner")


def create_source(key, program, code=None):
    """Return a `ListingSource` of src/editor/protocol.ts. `code` is the reader's edit."""
    source = {name: program.get(name, "") for name in ("before", "code", "after")}
    source |= {"key": key, "shared": program.get("shared", [])}
    return source if code is None else source | {"code": code}


def run_source(listing, dependencies=(), **options):
    """Return the runner's result, with what it printed under the key "output"."""
    output = []
    request = {"listing": listing, "dependencies": list(dependencies), **options}
    with patch.object(sys, "stdin"):
        result = runner.run_listing(request, output.append)
    return result | {"output": "".join(output)}
