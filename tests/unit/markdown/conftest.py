import pytest

from tests.support.rendering import PageRenderer
from tests.support.site_project import SiteProject

SNIPPETS = {
    "examples/odd": "nothing = float('nan')\nitems = [1, 2]\nminus = -3\nhuge = 2.0**70\n",
    "examples/slotted": (
        "from dataclasses import dataclass\n\n\n@dataclass(slots=True)\n"
        "class Point:\n    x: int\n\n\npoint = Point(7)\n"
    ),
    "tasks/decide": (
        'def decide(p):\n    """Decide."""\n    return "reject the null"\n\n\n'
        "cases = [decide(0.01)]\n"
    ),
}


@pytest.fixture(scope="session")
def renderer(tmp_path_factory):
    project = SiteProject(tmp_path_factory.mktemp("renderer"))
    for name, code in SNIPPETS.items():
        project.write(f"snippets/{name}.py", code)
    return PageRenderer(project.root)
