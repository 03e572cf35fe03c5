"""Make matplotlib's SVG small, themed, and safe to put inside a page."""

import re

# matplotlib's default C0, C1, C2, C3, C4 and C7, with black and white.
THEME_COLORS = {
    "#1f77b4": "var(--prior)",
    "#ff7f0e": "var(--likelihood)",
    "#2ca02c": "var(--posterior)",
    "#d62728": "var(--wrong)",
    "#9467bd": "var(--other)",
    "#7f7f7f": "var(--muted)",
    "#000000": "var(--ink)",
    "#ffffff": "var(--paper)",
}
# These are in points, so two decimals are plenty. A scale or an opacity needs all of its own.
LENGTHS = re.compile(r' (?:d|x|y)="[^"]*"|(?:translate|rotate)\([^)]*\)')
REFERENCE = re.compile(r'(?<= id=")[^"]+|(?<=href="#)[^"]+|(?<=url\(#)[^)]+')


def _shorten_path(path_data: re.Match[str]) -> str:
    """Round to 0.1 point, except in a small shape such as a marker, and drop optional spaces."""
    rounded = re.sub(r"\d{2,}\.\d+", lambda number: f"{float(number[0]):.1f}", path_data[0])
    return re.sub(r" ?([MLQCz]) ?", r"\1", rounded)


def _minify_tag(tag: str, referenced_ids: set[str]) -> str:
    tag = re.sub(
        r' id="([^"]+)"', lambda match: match[0] if match[1] in referenced_ids else "", tag
    )
    tag = re.sub(r' transform="rotate\(-?0 [^"]*"|font-family: [^;"]*;? ?', "", tag)
    tag = re.sub(r"#[0-9a-f]{6}\b", lambda match: THEME_COLORS.get(match[0], match[0]), tag)
    if not tag.startswith("<image"):  # whose transform scales its x and y
        tag = LENGTHS.sub(lambda match: re.sub(r"(?<=\.\d\d)\d+", "", match[0]), tag)
    tag = re.sub(r"\s+", " ", tag).replace("xlink:href", "href")
    return re.sub(r'(?<= d=")[^"]*', _shorten_path, tag)


def minify_svg(document: str) -> str:
    view_box = re.search(r'viewBox="[^"]*"', document)
    assert view_box is not None
    body = document.partition("</defs>")[2]  # what comes before is metadata and a global style
    referenced_ids = set(re.findall(r'(?:href="|url\()#([^")]+)', body))
    body = re.sub(r"<[^>]+>", lambda tag: _minify_tag(tag[0], referenced_ids), body)
    body = re.sub(r">\s+<", "><", body.strip())
    return f"<svg {view_box[0]}>{body}"


def prepare_for_page(image: str, prefix: str, alt: str) -> str:
    """Return `image` with the HTML-escaped text `alt`, and with ids that start with `prefix`."""
    ids: dict[str, str] = {}

    def rename_id(match: re.Match[str]) -> str:
        return ids.setdefault(match[0], f"{prefix}-{len(ids)}")

    image = re.sub(r"<[^>]+>", lambda tag: REFERENCE.sub(rename_id, tag[0]), image)
    return image.replace("<svg ", f'<svg role="img" aria-label="{alt}" ', 1)
