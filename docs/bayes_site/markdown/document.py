"""A page's HTML as a tree that serializes back to the same text.

Beautiful Soup is several times slower, and it rewrites entities, attributes and inline SVG.
"""

import html
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

# The content of these is one string: nothing in it is page syntax, and it is most of a page.
OPAQUE_TAGS = ("script", "style", "svg", "math", "pre")
VOID_TAGS = frozenset(
    ["area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"]
)
AMPERSAND_MASK = "\ufdd0"  # a Unicode noncharacter, which keeps the parser from decoding entities
TAG = re.compile(r"<[^>]+>")

type Node = Element | str  # a string is text, still escaped


@dataclass(eq=False, slots=True)
class Element:
    """An element. For a comment or a formula, which no step enters, `start_tag` is all of it."""

    tag: str
    start_tag: str = ""
    attributes: dict[str, str] = field(default_factory=dict)
    children: list[Node] = field(default_factory=list)
    end_tag: str = ""

    @property
    def classes(self) -> list[str]:
        return self.attributes.get("class", "").split()

    @property
    def child_elements(self) -> list[Element]:
        return [child for child in self.children if isinstance(child, Element)]

    @property
    def inner_html(self) -> str:
        return serialize_nodes(self.children)

    @property
    def text(self) -> str:
        return html.unescape(TAG.sub("", self.inner_html))

    def __str__(self) -> str:
        return f"{self.start_tag}{self.inner_html}{self.end_tag}"

    def copy(self) -> Element:
        children = [child if isinstance(child, str) else child.copy() for child in self.children]
        return Element(self.tag, self.start_tag, dict(self.attributes), children, self.end_tag)

    def walk(self, skip: Callable[[Element], bool] | None = None) -> Iterator[Element]:
        """Yield this element and its descendants in order, without the subtrees to `skip`.

        An element's children may be replaced when it is yielded.
        """
        stack = [self]
        while stack:
            element = stack.pop()
            if not (skip and skip(element)):
                yield element
                stack += reversed(element.child_elements)


class _TreeBuilder(HTMLParser):
    CDATA_CONTENT_ELEMENTS = OPAQUE_TAGS  # type: ignore[misc]

    def __init__(self) -> None:
        super().__init__()
        self.open_elements = [Element("root")]

    def _append_markup(self, text: str) -> None:
        self.open_elements[-1].children.append(Element("", _unmask(text)))

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: html.unescape(_unmask(value or "")) for name, value in attrs}
        start_tag = _unmask(self.get_starttag_text() or "")
        self.open_elements[-1].children.append(Element(tag, start_tag, attributes))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_startendtag(tag, attrs)
        element = self.open_elements[-1].children[-1]
        if isinstance(element, Element) and tag not in VOID_TAGS:
            self.open_elements.append(element)

    def handle_endtag(self, tag: str) -> None:
        for depth in range(len(self.open_elements) - 1, 0, -1):
            if self.open_elements[depth].tag == tag:
                self.open_elements[depth].end_tag = f"</{tag}>"
                del self.open_elements[depth:]
                return
        self._append_markup(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        siblings = self.open_elements[-1].children
        if siblings and isinstance(siblings[-1], str):
            siblings[-1] += _unmask(data)
        else:
            siblings.append(_unmask(data))

    def handle_comment(self, data: str) -> None:
        self._append_markup(f"<!--{data}-->")

    def handle_decl(self, decl: str) -> None:
        self._append_markup(f"<!{decl}>")

    def handle_pi(self, data: str) -> None:
        self._append_markup(f"<?{data}>")


def _unmask(text: str) -> str:
    return text.replace(AMPERSAND_MASK, "&")


def parse_html(text: str) -> Element:
    """Return a root element, with no tags of its own, that holds the nodes of `text`."""
    builder = _TreeBuilder()
    builder.feed(text.replace("&", AMPERSAND_MASK))
    builder.close()
    return builder.open_elements[0]


def serialize_nodes(nodes: Iterable[Node]) -> str:
    return "".join(map(str, nodes))


def is_literal(element: Element) -> bool:
    """Return whether the content of `element` is code, a drawing or text taken from code."""
    return (
        element.tag in OPAQUE_TAGS
        or element.tag == "code"
        or (element.tag, element.attributes.get("class")) in (("p", "gloss"), ("dl", "interface"))
    )


def is_formula(element: Element) -> bool:
    """Return whether `element` holds TeX that has not been converted yet."""
    return element.attributes.get("class") == "arithmatex"
