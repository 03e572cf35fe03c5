"""The tosses that the baby and the adult both see, and their likelihood."""

from typing import Any

heads = 7
tosses = 10
tails = tosses - heads


def likelihood(theta: Any) -> Any:
    """The chance of these tosses, in the order seen, for each theta."""
    if tosses > 1000:
        raise ValueError(
            f"tosses={tosses} is above 1000, where this product can round "
            "to 0: add logs instead"
        )
    return theta**heads * (1 - theta) ** tails


if __name__ == "__main__":
    if not 0 <= heads <= tosses:
        raise ValueError("heads must be from 0 to tosses")
    for guess in (0.3, 0.5, 0.7, 0.9):
        print(f"likelihood({guess}) = {likelihood(guess):.3g}")
