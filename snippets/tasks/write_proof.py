"""Find a conditional probability by listing every roll."""


def face_if_high(sides: int, face: int, high: int) -> float:
    """P(the first die shows `face` | the total is `high` or more)."""
    kept, both = 0, 0
    for first in range(1, sides + 1):
        for second in range(1, sides + 1):
            if first + second >= high:
                kept += 1
                if first == face:
                    both += 1
    return both / kept


cases = [
    face_if_high(6, 6, 9),
    face_if_high(6, 3, 9),
    face_if_high(6, 2, 9),
    face_if_high(4, 4, 6),
    face_if_high(8, 1, 2),
]
print(", ".join(f"{value:.3f}" for value in cases))
