"""Can three claims about two events all be true?"""


def pieces(a: int, b: int, both: int) -> list:
    """The percentages of the four disjoint pieces, or [] if none fit."""
    either = a + b - both
    parts = [both, a - both, b - both, 100 - either]
    return parts if min(parts) >= 0 else []


cases = [
    pieces(75, 65, 50),
    pieces(50, 30, 0),
    pieces(30, 60, 30),
    pieces(60, 30, 30),
    pieces(80, 70, 50),
    pieces(80, 70, 40),
    pieces(30, 60, 40),
    pieces(60, 30, 40),
]
print(cases)
