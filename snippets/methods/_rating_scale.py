"""Find which score each column of rating counts stands for."""

import re
from collections import Counter
from collections.abc import Mapping

import numpy as np

from snippets.methods._labels import get_labels, is_value_counts

# Counts with no labels are for the scores 1, 2, ... of one of these scales.
UNLABELLED_SCALES = (2, 3, 4, 5, 7, 10)
# A tally omits the unused scores, so it must reach one of these top scores.
USUAL_TOP_SCORES = (5, 7, 10)
# The scale from 0 to 10 has this many scores.
MAX_USUAL_LENGTH = 11


def create_scale_error(problem: str) -> ValueError:
    """Return the error for counts whose scores are unclear."""
    advice = "give a count for every score, as {score: count}"
    return ValueError(f"counts {problem}: {advice}")


def parse_score(label: object) -> float:
    """Return the number in a label such as 4, "star-4" or "4.5 stars"."""
    numbers = re.findall(r"(?:(?<!\w)-)?\d+(?:\.\d+)?", str(label))
    if len(numbers) != 1:
        raise create_scale_error(f"must be labelled by scores, not {label!r}")
    return float(numbers[0])


def is_tally(counts: object) -> bool:
    """Whether value_counts, crosstab, groupby or Counter made `counts`."""
    has_named_axis = any(labels.name for labels in get_labels(counts))
    is_counter = isinstance(counts, Counter)
    return has_named_axis or is_counter or is_value_counts(counts)


def get_score_labels(counts: object) -> list | None:
    """Return the labels of `counts`, or None if it has only positions."""
    if isinstance(counts, Mapping):
        return list(counts)
    if not (indexes := get_labels(counts)):
        return None
    labels = list(indexes[0])
    if is_tally(counts) or min(map(parse_score, labels), default=0) != 0:
        return labels
    # Labels from 0 may be scores, or only pandas's row numbers.
    is_in_order = labels == list(range(len(labels)))
    is_default = is_in_order and hasattr(indexes[0], "step")
    if is_default and len(labels) in UNLABELLED_SCALES:
        return None
    is_usual = len(labels) - 1 in USUAL_TOP_SCORES
    if indexes[0].dtype.kind == "i" and not (is_in_order and is_usual):
        raise create_scale_error(
            f"may be labelled by row numbers, {labels!r:.40}"
        )
    return labels


def check_not_ratings(table: np.ndarray) -> None:
    """Raise a ValueError if the counts could be a list of single ratings."""
    is_in_range = np.all((table >= 1) & (table <= max(USUAL_TOP_SCORES)))
    if table.ndim == 1 and len(table) > min(USUAL_TOP_SCORES) and is_in_range:
        raise create_scale_error(f"looks like {len(table)} single ratings")


def check_no_total(table: np.ndarray) -> None:
    """Raise a ValueError if the last column sums five or more before it."""
    if table.ndim == 2 and len(table) > 1 and table[:, -1].all():
        sums = table[:, -2::-1].cumsum(axis=1)[:, min(USUAL_TOP_SCORES) - 1 :]
        if (sums == table[:, -1:]).all(axis=0).any():
            raise create_scale_error("has a total in its last column")


def is_whole_scale(scores: np.ndarray) -> bool:
    """Whether the scores rise in ones or halves, from 1 or below."""
    steps = set(np.diff(np.sort(scores)))
    return steps in ({1}, {0.5}) and scores.min() <= 1


def find_scores(counts: object, table: np.ndarray) -> np.ndarray:
    """Return the score of each column of `table`, the values of `counts`."""
    labels, length = get_score_labels(counts), table.shape[-1]
    if labels is None:
        check_not_ratings(table)
        check_no_total(table)
        if length not in UNLABELLED_SCALES:
            raise create_scale_error(
                f"with no labels must have a length in {UNLABELLED_SCALES}, "
                f"not {length}"
            )
        return np.arange(1.0, length + 1)
    scores = np.array([parse_score(label) for label in labels])
    may_be_row_numbers = length > MAX_USUAL_LENGTH or 0 in scores
    if may_be_row_numbers and get_labels(counts) and not is_tally(counts):
        check_not_ratings(table)
    lacks_top = (
        is_tally(counts) and max(scores, default=0) not in USUAL_TOP_SCORES
    )
    if lacks_top or not is_whole_scale(scores):
        raise create_scale_error(
            f"must be labelled by a whole scale, not {labels!r:.60}"
        )
    return scores
