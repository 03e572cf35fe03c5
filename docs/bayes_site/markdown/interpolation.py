"""Fill a document with its values, formulas, answer boxes, guesses and variants.

Directives are known only by their placeholders, so no inserted text is ever read as syntax.
"""

import html
import re
from collections import deque

from bayes_site.errors import BuildError
from bayes_site.markdown import exercises, values
from bayes_site.markdown.context import PLACEHOLDER, Directive, PageContext
from bayes_site.markdown.document import Element, Node, is_formula, is_literal, parse_html

# Punctuation that must stay on the same line as the formula beside it.
OPENING_PUNCTUATION = re.compile(r"[(（“]?\Z")
CLOSING_PUNCTUATION = re.compile(r"[.,;:?)，。；：、？！）”]*")


def get_tex(formula: Element) -> str:
    """Return the TeX of a formula element, without the delimiters that Arithmatex adds."""
    return html.unescape(formula.inner_html)[2:-2].strip()


def _get_leading_directive(node: Node, page: PageContext) -> tuple[Directive | None, str]:
    """If `node` is a paragraph that starts with a directive, return it and the HTML after it."""
    if isinstance(node, Element) and node.start_tag == "<p>" and node.children:
        first_child = node.children[0]
        if isinstance(first_child, str) and (match := PLACEHOLDER.match(first_child)):
            return page.get_directive(match), node.inner_html[match.end() :]
    return None, ""


def _pop_slips(siblings: deque[Node], page: PageContext) -> list[tuple[Directive, str]]:
    """Remove the slip paragraphs that start `siblings`. Return each with its explanation."""
    slips = []
    while len(siblings) > 1 and siblings[0] == "\n":
        directive, explanation = _get_leading_directive(siblings[1], page)
        if not (directive and directive.kind == "slip" and explanation.startswith(" ")):
            break
        siblings.popleft()
        siblings.popleft()
        document = parse_html(explanation[1:])
        interpolate_document(document, page)
        slips.append((directive, str(document)))
    return slips


def _render_inline_formula(
    formula: Element, preceding: list[Node], following: deque[Node], page: PageContext
) -> list[Node]:
    """Render `formula`, taking adjacent punctuation from its siblings if it cannot wrap."""
    markup = values.render_formula(get_tex(formula), page, display=False)
    if markup.count("<math") != 1:
        return parse_html(markup).children
    opening = closing = ""
    if preceding and isinstance(text := preceding[-1], str):
        opening = OPENING_PUNCTUATION.findall(text[-1:])[0]
        preceding[-1] = text.removesuffix(opening)
    if following and isinstance(text := following[0], str):
        closing = CLOSING_PUNCTUATION.findall(text)[0]
        following[0] = text.removeprefix(closing)
    math = Element("math", markup)
    if not (opening or closing):
        return [math]
    return [Element("span", '<span class="nowrap">', {}, [opening, math, closing], "</span>")]


def _take_variants_directive(exercise: Element, page: PageContext) -> Directive | None:
    """If `@variants{NAME}` follows the title of `exercise`, remove and return it."""
    for paragraph in exercise.child_elements[1:2]:
        directive, rest = _get_leading_directive(paragraph, page)
        if directive and directive.kind == "variants" and not rest:
            position = exercise.children.index(paragraph)
            del exercise.children[position : position + 2]  # with its newline
            return directive
    return None


def _render_variants(exercise: Element, directive: Directive, page: PageContext) -> list[Node]:
    """Publish every variant of `exercise`, and return the first, which the page shows."""
    name = directive.argument
    with values.collect_directive_errors(directive, page):
        if exercise.child_elements[-1].tag != "details":
            raise BuildError("an exercise with variants ends with its solution")
        variants = page.get_job(name).final_result.values.get("variants")
        if not (variants and isinstance(variants, list)):
            raise BuildError(f"{name} needs a list called variants, of one dict or more")
        exercise.start_tag = f'{exercise.start_tag[:-1]} data-kind="{name}">'
        exercise.attributes["data-kind"] = name
        rendered = []
        error_count = page.error_count
        for index in range(len(variants)):
            variant = exercise.copy()
            with page.bind_variant(name, index):
                interpolate_document(variant, page)
            if page.error_count > error_count:  # the other variants would repeat the error
                return []
            rendered.append(variant)
        page.publish_data(f"variants/{name}.js", list(map(str, rendered)))
        return [rendered[0]]
    return []


def _restore_directives(literal: Element, page: PageContext) -> None:
    """Show directives in code as they were written."""
    if "\ufdd1" in (content := literal.inner_html):
        literal.children = [
            PLACEHOLDER.sub(lambda match: html.escape(page.get_directive(match).source), content)
        ]


def _interpolate_element(
    element: Element, preceding: list[Node], following: deque[Node], page: PageContext
) -> list[Node]:
    """Return the nodes that replace `element`. This may consume parts of its siblings."""
    if is_formula(element):
        if element.tag == "span":
            return _render_inline_formula(element, preceding, following, page)
        markup = values.render_formula(get_tex(element), page, display=True)
        return [Element("div", markup, {"class": "formula"})]
    directive, rest = _get_leading_directive(element, page)
    if directive and not rest:
        if directive.kind == "answer":
            slips = _pop_slips(following, page)
            return parse_html(exercises.render_answer(directive, slips, page)).children
        if directive.kind in ("guess", "guessed"):
            return parse_html(exercises.render_guess(directive, page)).children
    if "exercise" in element.classes and (directive := _take_variants_directive(element, page)):
        return _render_variants(element, directive, page)
    if "\ufdd1" in element.start_tag:
        element.start_tag = values.interpolate_html(element.start_tag, page)
        for name, value in element.attributes.items():
            element.attributes[name] = values.interpolate_text(value, page)
    if is_literal(element):
        _restore_directives(element, page)
    else:
        interpolate_document(element, page)
    return [element]


def interpolate_document(parent: Element, page: PageContext) -> None:
    """Replace the placeholders and formulas below `parent`, in place."""
    remaining = deque(parent.children)
    parent.children = []
    while remaining:
        node = remaining.popleft()
        if isinstance(node, str):
            following_tag = getattr(remaining[0], "start_tag", "") if remaining else ""
            parent.children.append(values.interpolate_html(node, page, following_tag))
        else:
            parent.children += _interpolate_element(node, parent.children, remaining, page)
