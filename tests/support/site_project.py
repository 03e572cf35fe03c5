"""A small project with the real theme and settings, for tests to edit and build."""

import io
import logging
import os
import shutil
import subprocess
import sys

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from bayes_site.plugin.settings import CHROMIUM_KEY
from tests.running import ROOT

FILES = {
    "snippets/methods/doubling.py": '''\
"""Doubling."""

FACTOR = 2


def double(x):
    """Twice x.

    >>> double(2)
    4
    """
    return FACTOR * x
''',
    "snippets/examples/coin.py": '''\
"""A coin."""

import matplotlib.pyplot as plt

from snippets.methods.doubling import double

heads = 0.125
chance = double(heads)
print(f"chance = {chance}")

fig, ax = plt.subplots()
ax.bar(["heads"], [chance], color="C0")
ax.set_ylabel(f"{chance:.0%} of tosses")
plt.show()
''',
    "snippets/examples/die.py": "sides = 6\n",
    "docs/en/index.md": """\
# Home {#top}

The chance is @{coin.chance:.1%}, so $p = @{coin.chance:.3f}$. [More](more.md#sides).

```python exec="on" snippet="coin" show="code output figure"
alt: A bar of height @{coin.chance}.
caption: One bar.
```
""",
    "docs/zh/index.md": """\
# 首页 {#top}

概率是 @{coin.chance:.1%}，即 $p = @{coin.chance:.3f}$。[更多](more.md#sides)。

```python exec="on" snippet="coin" show="code output figure"
alt: 一根高为 @{coin.chance} 的柱子。
caption: 一根柱子。
```
""",
    "docs/en/more.md": "# More\n\n## Sides {#sides}\n\nThere are @{die.sides}.\n",
    "docs/zh/more.md": "# 更多\n\n## 面数 {#sides}\n\n共 @{die.sides} 面。\n",
    "docs/zh/labels.yml": '"heads": "正面"\n"{} of tosses": "占 {}"\n',
}
VARIANTS = """\
!!! exercise "Dice"
    @variants{dice}

    A die has @{variant.sides} sides.

    @answer{variant.chance:.3f}

    ??? solution "Solution"
        $1/@{variant.sides}$.
"""


def assert_mentions(message, *parts):
    assert [part for part in parts if part not in message] == [], message
    assert "Traceback" not in message and max(map(len, message.splitlines())) < 600


def read_files(directory):
    files = (path for path in directory.rglob("*") if path.is_file())
    return {path.relative_to(directory).as_posix(): path.read_bytes() for path in files}


class SiteProject:
    def __init__(self, root):
        self.root, self.site = root, root / "site"
        self.chromium = ""  # with a path, each build also prints the books
        shutil.copytree(ROOT / "docs/theme", root / "docs/theme")
        settings = (ROOT / "mkdocs.yml").read_text(encoding="utf-8")
        self.write("mkdocs.yml", settings.partition("\nnav:")[0])
        for name, text in FILES.items():
            self.write(name, text)

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_bytes(text.encode())

    def edit(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def read_article(self, address=""):
        """The article of a built page, such as "zh/more/"."""
        text = self.read(f"site/{address}index.html")
        return text[text.index("<article") : text.index("</article>")]

    def _build(self, level):
        logger, log = logging.getLogger("mkdocs"), io.StringIO()
        handler = logging.StreamHandler(log)
        logger.addHandler(handler)
        logger.setLevel(level)
        try:
            config = load_config(str(self.root / "mkdocs.yml"))
            config.extra[CHROMIUM_KEY] = self.chromium
            build(config)
        except Abort:
            return False, log.getvalue()
        finally:
            logger.removeHandler(handler)
        return True, log.getvalue()

    def build(self):
        """Build in this process, which is quick, and return the log."""
        succeeded, log = self._build(logging.INFO)
        assert succeeded, log
        return log

    def build_with_errors(self):
        """The message of a build that must fail, at the log level of -q and without --strict."""
        succeeded, log = self._build(logging.ERROR)
        assert not succeeded, "the build passed"
        return log

    def run_mkdocs(self, *arguments, **environment):
        """Run mkdocs in a process of its own."""
        return subprocess.run(
            [sys.executable, "-m", "mkdocs", *arguments],
            cwd=self.root,
            env=os.environ | {"NO_MKDOCS_2_WARNING": "1"} | environment,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=300,
        )
