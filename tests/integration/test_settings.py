"""Settings, languages, the course model and data files, each through a whole build."""

import socket
import subprocess
import sys

import pytest
import yaml

from tests.support.site_project import assert_mentions
from tests.support.waiting import run_server

DIE = "snippets/examples/die.py"
NAV = "\nnav: [index.md, more.md, part_rule: [rule/a.md, rule/b.md, rule/c.md]]\n"


@pytest.mark.parametrize("palette", ["{scheme: slate}", "[{scheme: slate}]"])
def test_a_palette_without_a_toggle(project, palette):
    settings = project.read("mkdocs.yml")
    old_palette = settings[settings.index("  palette:") : settings.index("\nextra:")]
    project.edit("mkdocs.yml", old_palette, f"  palette: {palette}\n")
    project.build()
    assert 'data-md-color-scheme="slate"' in project.read("site/index.html")


def test_a_missing_plugin_is_named(project):
    project.edit("mkdocs.yml", "  - markdown-exec:\n      languages: [python]\n", "")
    assert_mentions(project.build_with_errors(), "mkdocs.yml:", "markdown-exec")


def test_an_unwritable_cache(project, monkeypatch):
    monkeypatch.setenv("BAYES_CACHE_DIR", str(project.root / "mkdocs.yml/cache"))
    assert "BAYES_CACHE_DIR" in project.build()
    assert "There are 6." in project.read_article("more/")


def test_search_exclude_beside_another_key(project):
    project.write("docs/en/new.md", "---\nsearch: {boost: 2, exclude: true}\n---\n\n# Secret\n")
    project.build()
    assert "Secret" not in project.read("site/search/search_index.js")


def test_serving_on_an_ipv6_address(project):
    try:
        with socket.create_server(("::1", 0), family=socket.AF_INET6) as probe:
            port = probe.getsockname()[1]
    except OSError:
        pytest.skip("this machine has no IPv6 loopback")
    script = (
        "import sys; from bayes_site.plugin.commands import serve_site;"
        "serve_site('mkdocs.yml', sys.argv[-1], strict=False)"
    )
    command = [sys.executable, "-c", script]
    with run_server(command, host=f"[::1]:{port}", cwd=project.root) as fetch:
        assert f'"http://[::1]:{port}/zh/more/"' in fetch("zh/more/")


def test_adding_a_language(project):
    messages = yaml.load(project.read("docs/theme/words.yml"), yaml.BaseLoader)
    messages = {key: texts | {"de": texts["en"]} for key, texts in messages.items()}
    messages["language_name"]["de"] = "Deutsch"
    project.write("docs/theme/words.yml", yaml.dump(messages))
    project.edit("mkdocs.yml", "[en, zh]", "[en, zh, de]")
    project.write("docs/de/index.md", project.read("docs/en/index.md").replace("Home", "Start"))
    project.write("docs/de/labels.yml", '"heads": "Kopf"\n')
    project.build()
    assert ">Kopf<" in project.read_article("de/") and "Start" in project.read_article("de/")
    assert "正面" in project.read_article("zh/")
    assert 'href="./../de/"' in project.read("site/zh/index.html")
    assert project.read("site/de/more/index.html").count('<a class="language"') == 2


def test_removing_a_lesson_renumbers_the_others_and_reports_what_refers_to_it(project):
    project.write("mkdocs.yml", project.read("mkdocs.yml") + NAV)
    project.write("docs/en/rule/a.md", "# Apples\n")
    project.write("docs/en/rule/b.md", "# Bananas\n")
    project.write("docs/en/rule/c.md", "---\nprerequisites: [rule/a.md, rule/b.md]\n---\n# Figs\n")
    plan = "@lesson{rule/c.md} after @prerequisites{rule/c.md}\n"
    project.write("docs/en/plan.md", plan + "\n@number{rule/a.md}\n")
    project.build()
    assert '<a href="../rule/c/">3. Figs</a> after 1, 2' in project.read_article("plan/")

    (project.root / "docs/en/rule/a.md").unlink()
    project.edit("mkdocs.yml", "rule/a.md, ", "")
    assert_mentions(project.build_with_errors(), "docs/en/rule/c.md:2", "docs/en/plan.md:3")
    project.edit("docs/en/rule/c.md", "rule/a.md, ", "")
    project.write("docs/en/plan.md", plan)
    project.build()
    assert "2. Figs</a> after 1<" in project.read_article("plan/")
    assert "Lesson 2 of 2" in project.read_article("rule/c/")


def test_a_data_file_is_tracked_and_offered(project):
    code = 'from pathlib import Path\nsides = int(Path("snippets/data/n.txt").read_text())\n'
    project.write(DIE, code + "print(sides)\n")
    project.write("docs/en/new.md", '```python exec="on" snippet="die"\n```\n')
    for sides in ("4", "8"):
        project.write("snippets/data/n.txt", sides)
        project.build()
        assert f"There are {sides}." in project.read_article("more/")
    assert 'href="../downloads/n.txt"' in project.read_article("new/")
    downloads = project.site / "downloads"
    assert subprocess.check_output([sys.executable, "die.py"], cwd=downloads).strip() == b"8"


@pytest.mark.parametrize("is_absolute", [True, False])
def test_any_other_file_is_refused_by_name(project, is_absolute):
    project.write("n.txt", "4")
    path = str(project.root / "n.txt") if is_absolute else "n.txt"
    project.write(DIE, f"from pathlib import Path\nsides = Path({path!r}).read_text()\n")
    assert_mentions(project.build_with_errors(), f"{DIE}:2", "n.txt", "snippets/data/")


def test_a_nav_may_reorder_or_omit_a_prerequisite(project):
    nav = "\nnav: [index.md, part_rule: [rule/c.md, rule/b.md]]\n"
    project.write("mkdocs.yml", project.read("mkdocs.yml") + nav)
    project.write("docs/en/rule/a.md", "# Apples\n")
    project.write("docs/en/rule/b.md", "# Bananas\n")
    front_matter = "---\nprerequisites: [rule/a.md, rule/b.md]\n---\n"
    project.write("docs/en/rule/c.md", front_matter + "After @prerequisites{rule/c.md}.\n")
    project.build()
    assert "After 2, Apples." in project.read_article("rule/c/")
