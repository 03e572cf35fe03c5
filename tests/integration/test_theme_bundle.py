"""The build bundles the theme with Node.js, and reports what prevents that."""

import os

import pytest

from bayes_site.errors import BuildError
from bayes_site.execution import node
from tests.support.site_project import assert_mentions, read_files

ENTRY_POINT = "docs/theme/src/entries/page.ts"
needs_shell = pytest.mark.skipif(os.name == "nt", reason="the fake program is a shell script")


def install_fake_program(directory, name, commands, monkeypatch):
    directory.mkdir()
    (directory / name).write_text(f"#!/bin/sh\n{commands}\n", encoding="utf-8")
    (directory / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(directory))


def test_a_missing_node_stops_the_build_before_any_snippet_runs(project, monkeypatch):
    monkeypatch.setenv("PATH", str(project.root / "empty"))
    assert_mentions(project.build_with_errors(), "Node.js 26", "not on PATH")
    assert not (project.root / ".cache").exists()


@needs_shell
def test_an_old_node_is_named_with_its_version(project, tmp_path, monkeypatch):
    install_fake_program(tmp_path / "bin", "node", "echo v22.4.0", monkeypatch)
    assert_mentions(project.build_with_errors(), "Node.js 26", "v22.4.0")


@needs_shell
def test_a_failed_installation_shows_the_output_of_npm(tmp_path, monkeypatch):
    (tmp_path / "package.json").write_text("{}", encoding="utf-8")
    lock = '{"packages": {"node_modules/esbuild": {"version": "1.0.0"}}}'
    (tmp_path / "package-lock.json").write_text(lock, encoding="utf-8")
    monkeypatch.setattr(node, "find_content_root", lambda: tmp_path)
    install_fake_program(tmp_path / "bin", "npm", "echo code E403 >&2; exit 1", monkeypatch)
    with pytest.raises(BuildError, match=r"(?s)npm ci.*code E403"):
        node.install_packages(tmp_path / "cache")
    assert list((tmp_path / "cache/npm").iterdir()) == []


def test_a_syntax_error_names_its_file_and_line(project):
    project.write(ENTRY_POINT, "\nconst = 1;\n")
    assert_mentions(project.build_with_errors(), f"{ENTRY_POINT}:2:")


def test_the_bundle_is_cached_until_a_source_changes(project):
    project.build()
    cache_file = project.root / ".cache/theme_bundle"
    modified_time = cache_file.stat().st_mtime_ns
    project.edit("docs/theme/main.html", "{% block footer %}", "{% block footer %}<hr>")
    project.build()
    assert cache_file.stat().st_mtime_ns == modified_time
    project.write(ENTRY_POINT, 'const text: string = "{{ edited }}";\nconsole.log(text);\n')
    project.build()
    assert "{{ edited }}" in project.read("site/zh/assets/page.js")


def test_the_site_has_no_sources_and_none_of_materials_scripts(project):
    project.build()
    paths = read_files(project.site)
    assert "assets/page.js" in paths
    assert [path for path in paths if path.endswith(".ts") or "javascripts/" in path] == []


def test_the_lock_file_has_no_download_addresses():
    lock = (node.find_content_root() / "package-lock.json").read_text(encoding="utf-8")
    assert '"integrity"' in lock and '"resolved"' not in lock
