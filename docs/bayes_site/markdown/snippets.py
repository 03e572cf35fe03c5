"""Show a snippet on a page: its excerpt, output, figure and complete script."""

import html
import re
from collections.abc import Callable

from bayes_site.errors import BuildError, UnknownNameError
from bayes_site.markdown import listings, runnable
from bayes_site.markdown.context import Fence, PageContext
from bayes_site.markdown.explorers import render_explorer
from bayes_site.markdown.interface import render_interface
from bayes_site.markdown.scanner import scan_markdown
from bayes_site.worker import svg

DEFAULT_PARTS = "code output"
PARTS_BY_OPTION = {"excerpt": {"code", "task"}, "figure": {"figure"}, "storage_key": {"code"}}
FUNCTION_DIRECTORIES = ("snippets/methods/", "snippets/tasks/")


def parse_fields(body: str) -> dict[str, str]:
    """Parse `name: text` entries. An indented line continues the one above."""
    fields = {}
    for entry in re.split(r"\n(?=\S)", body.strip()) if body.strip() else []:
        if not (match := re.fullmatch(r"(\w+)[:：](.*)", entry, re.DOTALL)):
            raise BuildError(f"write 'name: text', and indent the lines that continue it: {entry}")
        fields[match[1]] = " ".join(match[2].split())
    return fields


def pop_field(fields: dict[str, str], name: str) -> str:
    if not fields.get(name):
        raise BuildError(f"this figure needs its '{name}:' text")
    return fields.pop(name)


def _get_parts(fence: Fence) -> list[str]:
    return fence.options.get("show", DEFAULT_PARTS).split()


class SnippetFence:
    """Renders the parts that one fence's `show` option lists."""

    def __init__(
        self, fence: Fence, body: str, page: PageContext, convert_caption: Callable[[str], str]
    ) -> None:
        self._fence = fence
        self._page = page
        self._convert_caption = convert_caption
        self._name = fence.options["snippet"]
        self._selectors = fence.options.get("excerpt", "")
        self._parts = _get_parts(fence)
        self._fields = parse_fields(scan_markdown(body, page, fence.line + 1))
        completed = page.get_job(self._name)
        if completed.job.kind != "snippet":
            raise BuildError(f"'{self._name}' is a lab; expected the name of a snippet")
        self._job, self._result = completed.job, completed.final_result
        (self._snippet,) = self._job.units

    def render(self) -> str:
        renderers: dict[str, Callable[[], str]] = {
            "code": self._render_code,
            "output": self._render_output,
            "figure": self._render_figure,
            "explorer": self._render_explorer,
            "interface": self._render_interface,
            "task": self._render_task,
            "script": str,  # these two only choose the form of the download, which comes last
            "link": str,
        }
        for part in self._parts:
            if part not in renderers:
                raise UnknownNameError("part to show", part, renderers)
        for option, parts in PARTS_BY_OPTION.items():
            if option in self._fence.options and parts.isdisjoint(self._parts):
                raise BuildError(f'the option {option} needs "{min(parts)}" in show="..."')
        content = "".join(renderers[part]() for part in self._parts)
        if self._fields:
            field = min(self._fields)
            raise BuildError(f"nothing in this fence uses '{field}:'; is its show option right?")
        content += self._render_download()
        return f'<div class="snippet" data-snippet="{self._name}">{content}</div>'

    def _render_code(self) -> str:
        return runnable.render_listing(
            self._job,
            self._selectors,
            self._page,
            storage_key=self._fence.options.get("storage_key", self._selectors),
            shown_output=self._result.stdout if "output" in self._parts else None,
        )

    def _render_task(self) -> str:
        return runnable.render_task(self._job, self._result, self._selectors, self._page)

    def _render_output(self) -> str:
        stdout = self._result.stdout
        return listings.render_output(stdout, self._page.language) if stdout.strip() else ""

    def _render_interface(self) -> str:
        return render_interface(self._snippet.original.text, self._job.file, self._page.language)

    def _render_image(self) -> str:
        images = self._result.figures[self._page.language.code]
        number = self._fence.options.get("figure", "1")
        if not (number.isdecimal() and 1 <= int(number) <= len(images)):
            raise BuildError(
                f"there is no figure {number}: {self._name} shows {len(images)} with plt.show()"
            )
        alt = html.escape(pop_field(self._fields, "alt"))
        return svg.prepare_for_page(images[int(number) - 1], self._page.create_id(), alt)

    def _render_caption(self) -> str:
        caption = self._convert_caption(pop_field(self._fields, "caption"))
        return f"<figcaption>{caption}</figcaption>"

    def _render_figure(self) -> str:
        return f"<figure>{self._render_image()}{self._render_caption()}</figure>"

    def _render_explorer(self) -> str:
        if not (states := self._result.explorer):
            raise BuildError(f"{self._job.file} has no sliders")
        image = self._render_image()
        templates = {name: pop_field(self._fields, name) for name in [*states.stops, "result"]}
        content = render_explorer(self._name, states, image, templates, self._page)
        return f'<figure class="explorer">{content}{self._render_caption()}</figure>'

    def _render_download(self) -> str:
        """Offer the complete script where it is asked for, or else in the snippet's last fence."""
        if "script" in self._parts:
            return self._render_script(is_folded=True)
        fences = [item for item in self._page.fences if item.options.get("snippet") == self._name]
        all_parts = {part for fence in fences for part in _get_parts(fence)}
        if self._fence is not fences[-1] or "script" in all_parts:
            return ""
        # A calculation's script is there to be read and copied. Other scripts get only a link.
        calculation_parts = {
            part for parts in map(_get_parts, fences) if "link" not in parts for part in parts
        }
        calculation_parts -= {"figure", "task"}
        if self._job.file.startswith(FUNCTION_DIRECTORIES):
            calculation_parts.discard("code")
        return self._render_script(is_folded=bool(calculation_parts))

    def _render_script(self, *, is_folded: bool) -> str:
        page, messages, filename = self._page, self._page.messages, f"{self._name}.py"
        text = listings.localize_code(self._snippet.bundled.text, page.language)
        url = page.publish_file(f"downloads/{filename}", text)
        data_links = render_data_links(self._job.data_files, page)
        if not is_folded:
            link = f'<a href="{url}" download>{filename}</a>'
            return f'<p class="script">{messages["script"]} {link}{data_links}</p>'
        return (
            f'<details class="script"><summary>{messages["script"]} <code>{filename}</code>'
            f'</summary><p><button class="copy" type="button">{messages["copy"]}</button> '
            f'<a href="{url}" download>{messages["download"]}</a>{data_links}</p>'
            f"{listings.highlight_script(text)}</details>"
        )


def render_download_link(filename: str, content: str | bytes, page: PageContext) -> str:
    url = page.publish_file(f"downloads/{filename}", content)
    return f'<a href="{url}" download>{html.escape(filename)}</a>'


def render_data_links(data_files: dict[str, bytes], page: PageContext) -> str:
    """Publish `data_files`, and return the text that follows the link to their script."""
    links = [render_download_link(name, content, page) for name, content in data_files.items()]
    return f" {page.messages['download_data']} {' '.join(links)}" if links else ""
