"""Building never deletes what it did not write, and publishes the right files."""

import errno
from pathlib import Path

import pytest

from tests.support.site_project import read_files


@pytest.mark.parametrize("name", ["notes.txt", "index.html", ".git/config"])
def test_refuses_a_directory_with_other_files(project, name):
    project.write(f"site/{name}", "mine")
    assert f"such as {name}" in project.build_with_errors()
    assert project.read(f"site/{name}") == "mine"


def test_refuses_its_own_site_once_someone_adds_a_file(project):
    project.build()
    project.write("site/zh/notes.txt", "mine")
    assert "such as zh/notes.txt" in project.build_with_errors()
    assert project.read("site/zh/notes.txt") == "mine"


def test_leftovers_stay_out_and_a_hosts_files_go_in(project):
    leftovers = ["more.md~", "more.md.bak", "a.orig", "~$notes.docx", "#more.md#", ".env"]
    expected = [
        ".nojekyll",
        ".well-known/security.txt",
        "data.yml",
        "a.js.map",
        "styles/a.css",
        "CNAME",
    ]
    for name in leftovers + expected:
        project.write(f"docs/en/{name}", "text")
    project.write("docs/theme/assets/page.js~", "text")
    project.build()
    published = read_files(project.site)
    assert {name for name in published if published[name] == b"text"} == {
        language + name for name in expected for language in ("", "zh/")
    }
    assert "zh/labels.yml" not in published and "words.yml" not in published


@pytest.mark.parametrize("room", [0, 2])
def test_a_full_disk_leaves_the_last_good_site(project, monkeypatch, room):
    project.build()
    good, write, written = read_files(project.site), Path.write_bytes, []
    project.edit("snippets/methods/doubling.py", "FACTOR = 2", "FACTOR = 3")

    def fill_up(path, data):
        if project.site in path.parents:
            written.append(path)
            if len(written) > room:
                write(path, data[:10])
                raise OSError(errno.ENOSPC, "No space left on device")
        return write(path, data)

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    assert "No space left on device" in project.build_with_errors()
    assert read_files(project.site) == good


def test_a_site_that_the_first_release_wrote(project):
    project.write("site/old/index.html", "old")
    project.write("site/.bayes-by-example", "index.html\nold/index.html")
    project.build()
    assert not (project.site / "old").exists()
    listed = project.read("site/.bayes-by-example").split("\n")
    assert listed == sorted(read_files(project.site).keys() - {".bayes-by-example"})


def test_accepts_an_empty_directory_and_a_file_managers_litter(project):
    project.write("site/.DS_Store", "")
    project.build()
    assert "25.0%" in project.read_article()
