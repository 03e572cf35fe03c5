"""Find a computed value by name, and format it for a page."""

import math
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import Any

from bayes_site.errors import BuildError, UnknownNameError

SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
# Python's format, of which a page has no use for the padding or the grouping.
FORMAT_SPEC = re.compile(r"(?:.?[<>^=])?([-+ ]?)z?#?\d*[,_]?(?:\.(\d+))?([fFeEgG%]?)")
DECIMAL_CONTEXT = Context(prec=2000, rounding=ROUND_HALF_UP)
FLOAT_DIGITS = 14  # those beyond are noise, which would stop a half from rounding up
OPERATOR = re.compile(r"([-+/]|\\(times|cdot|div|pm))\s*$")
OPERAND = re.compile(r"((?<![\\a-zA-Z])[a-zA-Z]+|[)\]])\s*$")

Value = int | float | Fraction | str


def resolve_path(values: dict[str, Any], path: str) -> Value:
    """Follow a path such as `counts.hits` or `estimates[0]`."""
    value: Any = values
    for step in re.findall(r"[^.\[\]]+", path):
        if isinstance(value, list) and re.fullmatch(r"-?\d+", step):
            if not -len(value) <= int(step) < len(value):
                raise BuildError(f"'{path}' is out of range: the list has {len(value)} items")
            value = value[int(step)]
        elif isinstance(value, dict) and step in value:
            value = value[step]
        else:
            items = value.items() if isinstance(value, dict) else []
            raise UnknownNameError("value", step, (key for key, item in items if item is not None))
    if not isinstance(value, Value):
        raise BuildError(f"'{path}' is not a single number or string")
    if isinstance(value, float) and not math.isfinite(value):
        raise BuildError(f"'{path}' is {'NaN' if math.isnan(value) else 'infinite'}")
    return value


def _round_half_up(value: int | float | Fraction, places: int) -> Decimal:
    exact = _to_decimal(value)
    if isinstance(value, float) and exact.adjusted() + places >= FLOAT_DIGITS:
        exact = Decimal(repr(value))
        if exact.adjusted() + places > 15 and len(exact.normalize().as_tuple().digits) > 15:
            raise BuildError("a float does not hold so many digits: show fewer, or use integers")
    return DECIMAL_CONTEXT.plus(
        exact.quantize(Decimal(1).scaleb(-places), context=DECIMAL_CONTEXT)
    )


def _to_decimal(value: int | float | Fraction) -> Decimal:
    if isinstance(value, float):
        return Decimal(f"{value:.{FLOAT_DIGITS}g}")
    return DECIMAL_CONTEXT.divide(value.numerator, value.denominator)


def _format_number(value: int | float | Fraction, spec: str) -> str:
    if not (parts := FORMAT_SPEC.fullmatch(spec)):
        return format(value, spec)  # an integer's own formats, such as d
    sign, digits, kind = parts[1].strip(" -"), parts[2], parts[3].lower()
    if not (kind or digits or isinstance(value, float)):
        if isinstance(value, int):
            return f"{value:{sign},}"
        return f"{sign}{value}" if value > 0 else str(value)
    exact = _to_decimal(value)
    percent, shift = ("%", 2) if kind == "%" else ("", 0)
    magnitude = exact.adjusted() + shift if exact else 0
    if kind == "e":
        places = int(digits or 6)
        return f"{_round_half_up(value, places - magnitude):{sign}.{places}e}" if value else "0"
    if kind == "g" or (digits and not kind):
        places = max(int(digits or 6), 1)
        return f"{float(_round_half_up(value, places - 1 - magnitude)):{sign},.{places}g}"
    if kind != "f" and magnitude < -9:
        tiny = _round_half_up(value, 5 - exact.adjusted()).scaleb(shift).normalize()
        return f"{tiny:{sign}e}{percent}"

    trims_zeros = not digits and kind != "f"
    places = max(5 - magnitude, 0) if trims_zeros else int(digits or 6)
    # Only what is certain may read as 0%, 100% or, with no format, 1.
    while (rounded := _round_half_up(value, places + shift)) in (0, 1) and rounded != exact:
        if kind == "f":
            break
        places += 1
    rounded = rounded.scaleb(shift, DECIMAL_CONTEXT)
    return f"{rounded.normalize(DECIMAL_CONTEXT) if trims_zeros else rounded:{sign},f}{percent}"


def format_value(value: Value, spec: str, *, tex: bool = False) -> str:
    """Format `value` with a `spec` such as `.3f` or `.1%`, as plain text or as TeX."""
    if isinstance(value, str):
        return r"\text{" + re.sub(r"([%$&#_{}])", r"\\\1", value) + "}" if tex else value
    try:
        text = _format_number(value, spec)
    except ValueError, TypeError, ArithmeticError:
        raise BuildError(
            f"'{spec}' is not a format for this number; try .3f, .1% or none"
        ) from None
    power = re.search(r"e([-+]\d+)", text)
    if tex:
        text = text.replace(power[0], rf"\times 10^{{{int(power[1])}}}") if power else text
        text = re.sub(r"(\d+)/(\d+)", r"\\frac{\1}{\2}", text)
        return text.replace(",", "{,}").replace("%", r"\%")
    if power:
        text = text.replace(power[0], " × 10" + str(int(power[1])).translate(SUPERSCRIPTS))
    return text.replace("-", "−")


def group_as_term(number: str, before: str, after: str, *, tex: bool) -> str:
    """Bracket a formatted `number` if the symbols `before` and `after` it would split it."""
    is_negative, is_product = number[0] in "-−", "times" in number or "×" in number
    is_plain = re.fullmatch(r"[\d.,{}]+", number)
    has_exponent = re.match(r"[\s}]*[\^!]" if tex else r"[²³]|<sup>", after)
    is_compound_divisor = re.search(r"(/|÷|\\div)\s*$", before) and (is_product or "/" in number)
    if not tex:
        return f"({number})" if (has_exponent and not is_plain) or is_compound_divisor else number
    if re.search(r"[\^_]\s*$", before):
        return f"{{{number}}}"
    if re.search(r"\d\s*$", before) or (is_negative and OPERAND.search(before)):
        raise BuildError(
            "this would merge with the preceding symbol: put an operator between them"
        )
    if (
        (has_exponent and not is_plain)
        or is_compound_divisor
        or (is_negative and OPERATOR.search(before))
    ):
        return rf"\left({number}\right)"
    return f"{{{number}}}" if re.search(r"\\(sqrt|[dt]?frac)\s*$|\}$", before) else number
