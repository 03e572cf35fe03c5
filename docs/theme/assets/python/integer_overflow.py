"""Detect overflow of NumPy's default integer, which has 32 bits in a browser and 64 elsewhere.

Code is instrumented so that each operation with an int32 result is repeated with int64.
"""

import ast
import operator
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from inspect import isfunction
from types import FunctionType
from typing import Any

import numpy as np

OPERATOR_NAMES = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.Pow: "pow",
    ast.MatMult: "matmul",
    ast.LShift: "lshift",
}
INT32_DTYPES = {type(np.dtype(code)) for code in "il" if np.dtype(code).itemsize == 4}


class Int32OverflowError(OverflowError):
    """Has no message, because the page explains it in the reader's language."""


def _convert_to_int64(value: Any) -> Any:
    if value is int:  # as in astype(int)
        return np.int64
    if isinstance(value, int | list | tuple | range | np.ndarray | np.generic):
        with suppress(ValueError):  # a ragged list
            if (array := np.asarray(value)).dtype.kind == "i":
                return array.astype(np.int64)
    return value


def _check_overflow(function: Callable[..., Any], args: tuple, kwargs: dict[str, Any]) -> None:
    if any(map(isfunction, args)):  # a callback may have side effects, so it must run only once
        return
    int64_kwargs = {
        name: _convert_to_int64(value) for name, value in kwargs.items() if name != "out"
    }
    try:
        result = function(*map(_convert_to_int64, args), **int64_kwargs)
    except TypeError, ValueError:  # `function` takes counts or indices, which must be int32
        return
    if ((result >= 2**31) | (result < -(2**31))).any():
        raise Int32OverflowError


def _is_int32(value: Any) -> bool:
    return type(getattr(value, "dtype", None)) in INT32_DTYPES


def _call_checked(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    if kwargs and _is_int32(kwargs.get("out")):  # `out` may also be an input, so check first
        _check_overflow(function, args, kwargs)
        return function(*args, **kwargs)
    if _is_int32(result := function(*args, **kwargs)):
        _check_overflow(function, args, kwargs)
    return result


def apply_operator(function: Callable[[Any, Any], Any], left: Any, right: Any) -> Any:
    if _is_int32(result := function(left, right)):
        _check_overflow(function, (left, right), {})
    return result


def check_operand(function: Callable[[Any, Any], Any], left: Any, right: Any) -> Any:
    """Return `right`, unless an augmented assignment such as `left += right` would overflow."""
    if _is_int32(left):
        apply_operator(function, left, right)
    return right


def wrap_function(function: Any) -> Any:
    """Add the overflow check to `function`, if it is NumPy's and is safe to call twice."""
    if type(function) is FunctionType and function.__module__ == "__main__":
        return function
    owner = getattr(function, "__self__", None)
    if type(function) is np.ufunc or type(owner) is np.ufunc or function is pow:
        return partial(_call_checked, function)
    if type(owner) is np.ndarray:
        return partial(_call_checked, getattr(np.ndarray, function.__name__), owner)
    name = f"{getattr(function, '__module__', '')}.{getattr(function, '__name__', '')}"
    is_repeatable = name.startswith("numpy.") and "random" not in name and "empty" not in name
    return partial(_call_checked, function) if is_repeatable else function


HELPER_GLOBALS = {f"_{name}_": getattr(operator, name) for name in OPERATOR_NAMES.values()} | {
    "_apply_operator_": apply_operator,
    "_check_operand_": check_operand,
    "_wrap_function_": wrap_function,
}


def _create_call(name: str, *args: ast.expr) -> ast.Call:
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), list(args), []), args[-1])


def _create_operator_name(op: ast.operator) -> ast.Name:
    return ast.Name(f"_{OPERATOR_NAMES[type(op)]}_", ast.Load())


class OverflowCheckTransformer(ast.NodeTransformer):
    """Instruments code, which then needs `HELPER_GLOBALS` in its namespace."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        if type(node.op) not in OPERATOR_NAMES:
            return node
        function = _create_operator_name(node.op)
        return _create_call("_apply_operator_", function, node.left, node.right)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        # The target is evaluated twice, so it must contain no call, which may have side effects.
        target = ast.parse(ast.unparse(node.target), mode="eval").body
        self.generic_visit(node)
        has_call = any(isinstance(child, ast.Call) for child in ast.walk(target))
        if type(node.op) in OPERATOR_NAMES and not has_call:
            for child in ast.walk(target):
                ast.copy_location(child, node)
            function = _create_operator_name(node.op)
            node.value = _create_call("_check_operand_", function, target, node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        node.func = _create_call("_wrap_function_", node.func)
        return node

    def visit_MatchValue(self, node: ast.MatchValue) -> ast.pattern:
        return node  # a pattern cannot contain a call
