"""Labs on a tiny site: what is published, what fails, and what runs again."""

import json
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import nbformat
import psutil
import pytest

from tests.support.site_project import read_files

ENGLISH, CHINESE = "docs/en/labs/my-lab.md", "docs/zh/labs/my-lab.md"
HEADER = """\
---
title: My lab
jupyter:
  jupytext:
    text_representation: {extension: .md, format_name: markdown}
  kernelspec: {display_name: Mine, language: python, name: mine}
---

"""
LAB = f"""{HEADER}\
# A lab {{#top}}

!!! guess "Guess"
    Is $\\prior{{p}} = @{{my_lab.share:.1%}}$? See [more](../more.md#sides).

```python
# Set-up
import os
from pathlib import Path

import matplotlib.pyplot as plt

from snippets.methods.doubling import double
```

```python
count = int(Path("../../../snippets/data/count.txt").read_text())
share = double(count) / 100
print("<b>$x$</b> @{{a.b}}", os.listdir())
count + 1
```

```python
plt.bar(["heads"], [share], color="C0")
plt.show()
```

alt: A bar of @{{my_lab.share}}.
caption: One bar, at $x$.

The count is @{{my_lab.count}}.
"""
TRANSLATION = """\
---
title: 我的实验
---

# 实验 {#top}

<!-- cell -->

alt: 高为 @{my_lab.share} 的柱子。
caption: 一根柱子。

次数是 @{my_lab.count}。
"""
RAN = f"Running {ENGLISH}"


@pytest.fixture
def lab(project):
    project.write(ENGLISH, LAB)
    project.write(CHINESE, TRANSLATION)
    project.write("snippets/data/count.txt", "21\n")
    project.write("snippets/data/unused.txt", "0\n")
    return project


def write_lab_with_cell(project, code):
    """A lab whose second cell, from line 16 on, is `code`."""
    project.write(ENGLISH, f"{HEADER}# A lab\n\n```python\nx = 1\n```\n\n```python\n{code}\n```\n")


def test_page_and_download(lab):
    lab.write("docs/en/labs/notes.md", "# Notes\n\n```python\n1 / 0\n```\n")  # not a lab
    assert lab.build().count(RAN) == 1
    english, chinese = lab.read_article("labs/my-lab/"), lab.read_article("zh/labs/my-lab/")
    assert "The count is 21." in english and "次数是 21。" in chinese
    assert 'aria-label="A bar of 0.42."' in english and ">正面</text>" in chinese
    for page, fold in [(english, "Set-up code"), (chinese, "准备代码")]:
        assert "&lt;b&gt;$x$&lt;/b&gt; @{a.b} [&#x27;count.txt&#x27;]\n22<" in page
        assert "FACTOR" in page.partition(f"{fold}</summary>")[2].partition("</details>")[0]
        assert "var(--prior)" in page.partition("<figure>")[2].partition("<figcaption>")[0]
        assert not any(leftover in page for leftover in ("jp-", "<style", "<button", "<!-- lab"))

    assert lab.read("site/zh/downloads/count.txt") == "21\n"
    assert "次数是 21。" in lab.read("site/zh/downloads/my-lab.ipynb")
    notebook = json.loads(lab.read("site/downloads/my-lab.ipynb"))
    nbformat.validate(notebook)
    cells = notebook["cells"]
    assert cells[0]["source"] == "# A lab\n\n> **Guess**\n> \n> Is ${p} = 42.0\\%$? See more."
    picture = cells[3]["outputs"][0]["data"]["image/svg+xml"]
    assert ElementTree.fromstring(picture).tag == "{http://www.w3.org/2000/svg}svg"
    assert "#1f77b4" in picture and "var(" not in picture

    (lab.root / CHINESE).unlink()
    assert RAN not in lab.build()
    assert "The count is 21." in lab.read_article("zh/labs/my-lab/")


def test_runs_again_only_when_the_result_may_change(lab):
    lab.build()
    for file, old, new, runs, shown in [
        (ENGLISH, "# A lab {#top}\n", "# A lab {#top}\n\nMore lines.\n", False, "More lines."),
        (CHINESE, "次数是", "一共", False, "一共 21"),
        ("docs/zh/labels.yml", "占", "占了", False, ""),
        ("snippets/data/unused.txt", "0", "1", False, ""),
        ("snippets/methods/doubling.py", '"""Doubling."""', '"""Twice."""', False, ""),
        ("snippets/methods/doubling.py", "FACTOR = 2", "FACTOR = 3", True, "0.63"),
        ("snippets/data/count.txt", "21", "11", True, "0.33"),
        ("docs/zh/labels.yml", "正面", "字面", True, "字面"),
        (ENGLISH, "/ 100", "/ 10", True, "3.3"),
    ]:
        lab.edit(file, old, new)
        assert (RAN in lab.build()) == runs, new
        assert shown in lab.read_article("labs/my-lab/") + lab.read_article("zh/labs/my-lab/")

    script = (
        "import sys, mkdocs.commands.build as b, mkdocs.config as c; b.build(c.load_config());"
        "print({'matplotlib'} & set(sys.modules))"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", script], cwd=lab.root).strip() == b"set()"
    )


def test_same_bytes_whatever_the_files_and_settings(lab):
    lab.build()
    first = read_files(lab.site)
    shutil.rmtree(lab.root / ".cache")
    for file in (ENGLISH, CHINESE, "snippets/data/count.txt"):
        lab.write(file, "\ufeff" + lab.read(file).replace("\n", "\r\n"))
    kernel = json.dumps({"argv": ["no-such-python"], "display_name": "x", "language": "python"})
    for name, text in {
        "kernels/python3/kernel.json": kernel,
        "profile_default/startup/a.py": "print = None",
        "jupyter_nbconvert_config.py": "c.TemplateExporter.exclude_output = True",
    }.items():
        lab.write(f"user/{name}", text)
    user = dict.fromkeys(["JUPYTER_PATH", "JUPYTER_CONFIG_DIR", "IPYTHONDIR"], f"{lab.root}/user")
    user["PYTHONSTARTUP"] = f"{lab.root}/user/profile_default/startup/a.py"
    done = lab.run_mkdocs("build", BAYES_START_METHOD="spawn", **user)
    assert done.returncode == 0, done.stderr
    assert read_files(lab.site) == first


@pytest.mark.parametrize(
    ("code", "line", "cause"),
    [
        ("y = 2\nx / 0", 17, "ZeroDivisionError"),
        ("import numpy as np\nnp.zeros(1) / 0", 17, "RuntimeWarning"),
        ("import sys\nsys.exit(0)", 17, "SystemExit"),
        ("import os\nos._exit(0)", 16, "ended its process"),
        ("import sys\nprint('careful', file=sys.stderr)", 16, "warning: careful"),
        ("while True:\n    print('x' * 99)", 17, "limit of 20,000 characters"),
        ("'x' * 30_000", 16, "limit of 20,000 characters"),
        ("object()", 16, "changes on every run"),
        ("from snippets.methods.doubling import double\ndouble(None)", 17, "doubling.py:12"),
        ("y = 2\nz = (", 17, "SyntaxError"),
        ("from snippets.methods.doubling import duble", 16, "did you mean 'double'"),
        ("y = 2\nopen('../../../snippets/data/none.csv')", 17, "unknown data file 'none.csv'"),
        ("import matplotlib.pyplot as plt\nplt.plot()\nplt.show()", 16, "needs its 'alt:'"),
    ],
)
def test_a_failing_cell_is_named(project, code, line, cause):
    write_lab_with_cell(project, code)
    message = project.build_with_errors()
    assert f"{ENGLISH}:{line}: " in message and cause in message
    assert message.count(ENGLISH) == 1 and len(message) < 300


def test_time_limit_covers_all_cells_and_ends_the_kernel(project, tmp_path):
    project.edit("mkdocs.yml", "lab_seconds: 120", "lab_seconds: 5")
    record = tmp_path / "pid"
    first = f"import os, pathlib, time\npathlib.Path({str(record)!r}).write_text(str(os.getpid()))"
    cells = [first, *["time.sleep(3)"] * 3]
    write_lab_with_cell(project, "\n```\n\n```python\n".join(cells))
    assert "time limit of 5 seconds" in project.build_with_errors()
    assert not psutil.pid_exists(int(record.read_text()))


def test_errors_in_the_prose_and_the_names(lab):
    for file, old, new, message in [
        (ENGLISH, "alt: A bar of @{my_lab.share}.\n", "", f"{ENGLISH}:36: this figure needs"),
        (ENGLISH, "my_lab.count", "my_lab.cont", f"{ENGLISH}:39: @{{my_lab.cont}}: unknown"),
        (ENGLISH, "count + 1", "FACTOR = 1", "'FACTOR' means something else"),
        (ENGLISH, "python\nplt", 'python exec="on"\nplt', f"{ENGLISH}:31: in a lab, write"),
        (CHINESE, "<!-- cell -->", "", f"{CHINESE}: this has 1 prose cells and the original lab"),
        (CHINESE, "alt:", "atl:", f"{CHINESE}:9: this figure needs its 'alt:'"),
        (CHINESE, "# 实验", "alt: 无图\n\n# 实验", f"{CHINESE}:5: the cell above shows no figure"),
    ]:
        before = lab.read(file)
        lab.edit(file, old, new)
        assert message in lab.build_with_errors()
        lab.write(file, before)
    lab.write("snippets/examples/my_lab.py", "x = 1\n")
    assert "need different names" in lab.build_with_errors()


def test_a_copied_lab_cannot_quote_the_one_that_it_came_from(lab):
    lab.write("docs/en/labs/copy.md", LAB)
    assert "docs/en/labs/copy.md:12: this value is another lab's" in lab.build_with_errors()


def test_code_that_would_not_run_is_refused(lab):
    lab.edit(ENGLISH, "```python\nplt.bar", "```py\nplt.bar")
    assert "this would not run" in lab.build_with_errors()
