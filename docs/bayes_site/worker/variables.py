"""Serialize a script's variables for pages, and fingerprint them for the second run."""

import dataclasses
import pickle
import random
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

import numpy as np

from bayes_site.models import DATA_DIRECTORY, compute_hash

MAX_ITEM_COUNT = 1000  # in a list or array that a page can index
MAX_DEPTH = 4
GENERATOR_TYPES = np.random.Generator | np.random.RandomState | random.Random


def _serialize_value(value: Any, depth: int = MAX_DEPTH) -> Any:
    """Return `value` as numbers, strings, lists and dicts, or None if a page cannot show it."""
    if isinstance(value, np.ndarray | np.generic) and value.size <= MAX_ITEM_COUNT:
        value = value.tolist()
    if type(value) in (bool, int, float, str, Fraction):
        return value
    if not depth or isinstance(value, type):
        return None
    if dataclasses.is_dataclass(value):
        names = [field.name for field in dataclasses.fields(value)]
        fields = {name: getattr(value, name, None) for name in names}
        value = fields | getattr(value, "__dict__", {})
    elif isinstance(value, tuple) and hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping) and len(value) <= MAX_ITEM_COUNT:
        return {str(key): _serialize_value(item, depth - 1) for key, item in value.items()}
    if isinstance(value, list | tuple | range) and len(value) <= MAX_ITEM_COUNT:
        return [_serialize_value(item, depth - 1) for item in value]
    return None


def serialize_variables(namespace: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: _serialize_value(value)
        for name, value in namespace.items()
        if not name.startswith("_")
    }


def _hash_global_generators() -> dict[str, str]:
    states = {"random": random.getstate(), "np.random": np.random.get_state()}  # noqa: NPY002
    return {
        f"the state of {name}": compute_hash(pickle.dumps(state)) for name, state in states.items()
    }


def reseed_global_generators() -> dict[str, str]:
    """Reseed the global generators, as a new process does, and return their states' hashes."""
    random.seed()
    np.random.seed()  # noqa: NPY002
    return _hash_global_generators()


def fingerprint_variables(
    namespace: Mapping[str, Any], values: Mapping[str, Any], initial_states: dict[str, str]
) -> dict[str, str]:
    """Hash each value and each used generator. Two unseeded draws may agree; states never do."""
    fingerprint = {}
    for name, value in values.items():
        if isinstance(namespace[name], GENERATOR_TYPES):
            value = pickle.dumps(namespace[name])
        elif isinstance(value, str):  # bundling shortens the path of a data file
            value = value.removeprefix(DATA_DIRECTORY)
        fingerprint[f"'{name}'"] = compute_hash(value)
    for subject, state in _hash_global_generators().items():
        if state != initial_states[subject]:
            fingerprint[subject] = state
    return fingerprint
