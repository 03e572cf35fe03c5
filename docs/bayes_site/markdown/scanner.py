"""Find a page's directives and executed fences, with their lines, before Markdown is parsed.

Python-Markdown keeps no line numbers. So each directive becomes a placeholder, and each executed
fence gains an option, through which later steps find the node that the scanner stored.
"""

import re

from bayes_site.errors import BuildError, UnknownNameError
from bayes_site.markdown.context import Directive, Fence, PageContext

FENCE = re.compile(
    r"^[ \t>]*(?P<marks>`{3,}|~{3,})(?P<header>[^`\n]*)\n(?P<body>.*?)^[ \t>]*(?P=marks)[ \t]*$",
    re.MULTILINE | re.DOTALL,
)
CODE_SPAN = r"(?<![\\`])(?P<ticks>`+)(?!`)(?:[^\n]|\n(?![ \t]*(?:\n|```)))+?(?<!`)(?P=ticks)(?!`)"
COMMENT = r"(?P<comment><!--.*?-->)"
VALUE_DIRECTIVE = r"@(?P<value_kind>answer|slip(?!\{\d)|)\{(?P<reference>\w*\.[^{}\n]+)\}"
NAME_DIRECTIVE = r"@(?P<name_kind>guess|guessed|variants)\{(?P<name>\w+)\}"
COURSE_DIRECTIVE = r"@(?P<course_kind>lesson|number|prerequisites)\{(?P<path>[^{}\n]+)\}"
TOKEN = re.compile(
    "|".join(
        [FENCE.pattern, CODE_SPAN, COMMENT, VALUE_DIRECTIVE, NAME_DIRECTIVE, COURSE_DIRECTIVE]
    ),
    FENCE.flags,
)
MARKDOWN_PUNCTUATION = re.compile(r"[\\`*_\[\]$|]")

FENCE_INDEX_OPTION = "fence_index"
OPTION = re.compile(r"""([^\s=]+)(?:=("[^"]*"|'[^']*'|\S*))?""")
LISTING_OPTIONS = {"exec", "title", "linenums", "hl_lines"}
SNIPPET_OPTIONS = {"exec", "snippet", "show", "excerpt", "figure", "storage_key"}
PLAIN_OPTIONS = LISTING_OPTIONS | {
    "id", "idprefix", "html", "source", "result", "returncode", "session", "updatetoc", "tabs",
    "workdir", "width", "interactive",
}  # fmt: skip
SOURCE_POSITIONS = (
    "above", "below", "block", "material-block", "tabbed-left", "tabbed-right", "console",
)  # fmt: skip


def parse_fence_header(header: str) -> dict[str, str] | None:
    """Return the options of an executed fence, or None for a fence that is only shown."""
    language, _, option_text = header.strip().partition(" ")
    if language.startswith("{") or option_text.lstrip().startswith("{"):
        return None  # attribute syntax, which markdown-exec does not read
    pairs = OPTION.findall(option_text)
    options = {name: value.strip("\"'") for name, value in pairs}
    known_options = SNIPPET_OPTIONS if "snippet" in options else PLAIN_OPTIONS
    for name, value in pairs:
        if name not in known_options:
            raise UnknownNameError("fence option", name, known_options | {"snippet"})
        if value[:1] not in ("", '"', "'"):
            raise BuildError(f'put each fence option\'s value in quotes: {name}="{value}"')
    if options.get("source", "above") not in SOURCE_POSITIONS:
        raise UnknownNameError("source", options["source"], SOURCE_POSITIONS)
    if options.get("exec", "no").lower() in ("", "no", "off", "false", "0"):
        if unused := sorted(options.keys() - LISTING_OPTIONS):
            raise BuildError(f'these fence options need exec="on": {", ".join(unused)}')
        return None
    if language not in ("python", "py"):
        raise BuildError(f"only python fences can be run, and this is '{language}'")
    return options


def blank_comments(text: str) -> str:
    """Empty each multi-line comment, so that nothing in it runs. Line numbers stay the same."""

    def blank_comment(token: re.Match[str]) -> str:
        newlines = "\n" * (token["comment"] or "").count("\n")
        return f"<!--{newlines} -->" if newlines else token[0]

    return TOKEN.sub(blank_comment, text) if "<!--" in text else text


def _register_fence(token: re.Match[str], line: int, page: PageContext) -> str:
    before = token.string[token.start() : token.start("header")]
    after = token.string[token.end("header") : token.end()]
    with page.collect_errors(line):
        if (options := parse_fence_header(token["header"])) is None:
            return token[0]
        page.fences.append(Fence(options, line))
        index = len(page.fences) - 1
        return f'{before}{token["header"].rstrip()} {FENCE_INDEX_OPTION}="{index}"{after}'
    return before + after  # an invalid fence is shown as plain text


def _escape_markdown(text: str) -> str:
    return MARKDOWN_PUNCTUATION.sub(r"\\\g<0>", text).replace("<", "&lt;")


def _expand_course_directive(kind: str, path: str, page: PageContext) -> str:
    """Return the Markdown for `@lesson{path}`, `@number{path}` or `@prerequisites{path}`."""
    course, code = page.site.course, page.language.code
    target = course.get_page(path)
    if kind == "prerequisites":
        names = [course.pages[required].get_short_name(code) for required in target.prerequisites]
        text = page.messages["lesson_separator"].join(names)
        return _escape_markdown(text) or page.messages["lesson_no_prerequisites"]
    if kind == "number":
        return _escape_markdown(target.get_short_name(code))
    text = target.titles[code]
    if target.number:
        text = f"{target.number}. {text}"
    elif target.kind == "lab":
        text = page.messages["lab_title"].format(text)
    return f"[{_escape_markdown(text)}](<{'../' * page.path.count('/')}{path}>)"


def _replace_token(token: re.Match[str], line: int, page: PageContext) -> str:
    if token["marks"]:
        return _register_fence(token, line, page)
    if reference := token["reference"]:
        if reference.startswith("."):
            reference = f"{page.front_matter.get('snippet', '')}{reference}"
        kind = token["value_kind"] or "value"
        return page.add_directive(Directive(kind, reference, token[0], line))
    if token["name"]:
        return page.add_directive(Directive(token["name_kind"], token["name"], token[0], line))
    if token["path"]:
        with page.collect_errors(line):
            return _expand_course_directive(token["course_kind"], token["path"], page)
        return "?"
    return "<!-- -->" if "\n" in (token["comment"] or "") else token[0]


def scan_markdown(text: str, page: PageContext, first_line: int, *, is_source: bool = True) -> str:
    """Return `text` ready for Python-Markdown, and store its directives and fences in `page`.

    `text` starts at `first_line` of the page's file, or at an unknown line if that is 0. If it is
    generated, and not `is_source`, all of it is attributed to `first_line`.
    """
    line, position = first_line, 0

    def replace_token(token: re.Match[str]) -> str:
        nonlocal line, position
        if first_line and is_source:
            line += text.count("\n", position, token.start())
            position = token.start()
        return _replace_token(token, line, page)

    return TOKEN.sub(replace_token, text)
