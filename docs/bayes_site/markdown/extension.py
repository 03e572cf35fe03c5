"""Connect the site's syntax to Python-Markdown."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any
from xml.etree.ElementTree import Element

import markdown_exec
from markdown import Extension, Markdown
from markdown.blockprocessors import BlockProcessor

from bayes_site.errors import BuildError
from bayes_site.markdown import fences, lint
from bayes_site.markdown.context import PageContext
from bayes_site.markdown.scanner import FENCE_INDEX_OPTION

type BlockCheck = Callable[[Element, str], Iterator[BuildError]]


class _BlockChecker(BlockProcessor):
    """Sees each block as the parser does, inside its box or list, and consumes none."""

    def __init__(self, md: Markdown, extension: SiteExtension, check: BlockCheck) -> None:
        super().__init__(md.parser)
        self._extension = extension
        self._check = check

    def test(self, parent: Element, block: str) -> bool:
        if page := self._extension.page:
            for error in self._check(parent, block):
                page.report(error)
        return False

    def run(self, parent: Element, blocks: list[str]) -> bool:
        return False


class SiteExtension(Extension):
    """Renders executed fences and checks blocks, for the page that is active."""

    def __init__(self, extensions: list[Any], extension_configs: dict[str, Any]) -> None:
        """Add this extension to the site's Markdown `extensions` and `extension_configs`."""
        super().__init__()
        self.page: PageContext | None = None
        self._extensions = extensions
        self._extension_configs = extension_configs
        extensions.append(self)
        # Of two fences with one name, SuperFences tries the later first.
        superfences = extension_configs.setdefault("pymdownx.superfences", {})
        superfences.setdefault("custom_fences", []).extend(
            {
                "name": name,
                "class": name,
                "validator": markdown_exec.validator,
                "format": self._format_fence,
            }
            for name in ("python", "py")
        )

    def extendMarkdown(self, md: Markdown) -> None:
        # Just above the processors of indented code and of paragraphs.
        processors = md.parser.blockprocessors
        processors.register(_BlockChecker(md, self, lint.check_block), "check_block", 81)
        processors.register(_BlockChecker(md, self, lint.check_paragraph), "check_paragraph", 11)

    @contextmanager
    def activate(self, page: PageContext) -> Iterator[None]:
        # markdown-exec numbers ids across pages, which would make a page depend on the others.
        markdown_exec.MarkdownConverter.counter = 0
        self.page = page
        try:
            yield
        finally:
            self.page = None

    def create_parser(self) -> Markdown:
        return Markdown(extensions=self._extensions, extension_configs=self._extension_configs)

    @cached_property
    def _caption_parser(self) -> Markdown:
        """Shared by all captions, because creating a parser costs more than a caption."""
        return self.create_parser()

    def _convert_caption(self, text: str) -> str:
        return self._caption_parser.reset().convert(text)

    def _format_fence(
        self, source: str, _: str, __: str, options: dict[str, Any], md: Markdown, **___: Any
    ) -> str:
        page = self.page
        assert page is not None
        index = options["extra"].pop(FENCE_INDEX_OPTION, None)
        if index is None:
            message = 'write this fence\'s header as: python exec="on" option="value"'
            page.report(BuildError(message, near=source.strip().partition("\n")[0]))
            return ""
        fence = page.fences[int(index)]
        with page.collect_errors(fence.line):
            try:
                return fences.render_fence(fence, source, options, md, page, self._convert_caption)
            except BuildError:
                raise
            except Exception as error:  # SuperFences would hide it, and publish the fence as text
                raise BuildError(repr(error)) from error
        return "<div></div>"
