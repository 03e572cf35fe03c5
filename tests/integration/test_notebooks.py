"""An .ipynb file, as Jupyter saves it, becomes a page."""

import base64
import io
import json

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from PIL import Image

from tests.support.site_project import assert_mentions

FILE = "docs/en/labs/My rolls.ipynb"
PROSE = r"""# Rolls of $\theta$

It costs \$5, or `$x$`, and $ a_1 * b_1 $ is:
- a list
  - with a [list](../more.md#sides)

$$e^{i\pi} = -1$$

## Last Part
## 数据
![a dot](attachment:dot.png) and ![a file](dot.png), @{My_rolls.total} in all. [On](#Last-Part)
"""


def dot():
    image = io.BytesIO()
    Image.new("RGB", (1, 1)).save(image, "png")
    return image.getvalue()


def save(project, *cells):
    kernel = {"name": "my-env", "display_name": "Mine", "language": "python"}
    project.write(
        FILE, nbformat.writes(new_notebook(cells=cells, metadata={"kernelspec": kernel}))
    )


def test_page(project):
    pasted = {"dot.png": {"image/png": base64.b64encode(dot()).decode()}}
    setup = (
        "%matplotlib inline\n%config InlineBackend.figure_format = 'retina'\n"
        "import pandas as pd\nimport matplotlib.pyplot as plt\n"
        "from IPython.display import Markdown, Math, display\n"
        "from snippets.methods.doubling import double"
    )
    table = "rolls = pd.read_csv('rolls.csv')\ntotal = double(int(rolls.roll.sum()))\nrolls"
    save(
        project,
        new_markdown_cell(PROSE, attachments=pasted),
        new_code_cell(setup),
        new_code_cell(table, outputs=[new_output("stream", text="stale")]),
        new_code_cell(""),
        new_code_cell("plt.xlabel('heads')\nplt.plot(rolls.roll)"),
        new_code_cell("print(1)\ndisplay(Math(r'\\frac12'), Markdown('**b** $y$'))\nprint(2)\n3;"),
    )
    project.write("docs/en/labs/rolls.csv", "who,roll\n<b>Al</b>,2\nBo,5\n")
    (project.root / "docs/en/labs/dot.png").write_bytes(dot())
    project.write("docs/en/new.md", "[It](labs/My%20rolls.ipynb)")
    project.build()

    for language in ("", "zh/"):
        text = project.read_article(f"{language}labs/My rolls/")
        page = BeautifulSoup(text, "html.parser")
        assert [h.text.rstrip("#") for h in page.select("h1, h2")] == [
            "Rolls of θ",
            "Last Part",
            "数据",
        ]
        assert "It costs $5, or $x$, and" in page.text and "14 in all" in page.text
        assert page.select_one("ul ul a")["href"] == "../../more/#sides"
        assert len(page.select("msub")) == 2 and page.select(".formula msup, .formula mfrac")
        assert [image["src"][:14] for image in page("img")] == ["data:image/png", "../dot.png"]
        assert [cell.text for cell in page.select("td")] == ["<b>Al</b>", "2", "Bo", "5"]
        assert "var(--prior)" in str(page.figure) and page.svg["aria-label"]
        last = page.select(".snippet")[-1]
        assert [part.text for part in last.select(".output, strong, mfrac")] == [
            "1", "12", "b", "2",
        ]  # fmt: skip
        assert not any(
            leftover in text for leftover in ("stale", "0x", "<style", "<script", "jp-")
        )
        assert len(text) < 15_000
    assert "Rolls of" in project.read("site/search/search_index.js")
    download = json.loads(project.read("site/downloads/My rolls.ipynb"))
    nbformat.validate(download)
    assert download["cells"][0]["attachments"] == pasted
    assert download["cells"][1]["source"].startswith("%matplotlib inline\n")
    assert project.read("site/downloads/rolls.csv").startswith("who,roll")


def test_a_translation_has_the_prose_alone(project):
    save(project, new_markdown_cell("# Rolls"), new_code_cell("print(6 * 7)"))
    project.write("docs/zh/labs/My rolls.md", "# 掷骰子\n")
    project.build()
    assert "掷骰子" in (page := project.read_article("zh/labs/My rolls/")) and "42" in page


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("y = (", "SyntaxError"),
        ("%nope", "%nope"),
        ("import random; y = random.random()", "seed any randomness"),
    ],
)
def test_a_failing_cell_fails_the_build(project, code, cause):
    save(project, new_markdown_cell("# Rolls"), new_code_cell(f"x = 1\n{code}"))
    assert_mentions(project.build_with_errors(), f"{FILE}:cell 2:2", cause)


def test_a_damaged_file(project):
    project.write(FILE, "{")
    assert_mentions(project.build_with_errors(), FILE, "not a notebook")
