"""Follow one walker under the Metropolis rule."""


def walk(heights: list, start: int, proposals: list, randoms: list) -> list:
    """The walker's place after each round."""
    place, chain = start, []
    for proposal, number in zip(proposals, randoms, strict=True):
        if number < heights[proposal] / heights[place]:
            place = proposal
        chain.append(place)  # staying put is a draw too
    return chain


cases = [
    walk([1, 4, 2], 0, [1, 2, 0], [0.9, 0.7, 0.2]),
    walk([1, 4, 2], 1, [0, 2, 0, 2], [0.3, 0.4, 0.45, 0.99]),
    walk([100, 400, 200], 1, [0, 2, 0, 2], [0.3, 0.4, 0.45, 0.99]),
    walk([5, 0, 5, 1], 2, [1, 0, 3, 3], [0.01, 0.95, 0.25, 0.15]),
]
for case in cases:
    print(case)
