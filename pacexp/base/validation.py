"""Checks values against type annotations, which are the schema of every config key."""

import dataclasses
import enum
import functools
import math
import numbers
import re
import types
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from pacexp.base.errors import PacexpError, brief, unknown

T = TypeVar("T")

SeeminglyWhole = Annotated[int | float, "whole"]
"""For a key that has no type, and a whole number as its default."""

_KINDS = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
    Path: "a path",
    type(None): "null",
}


@dataclasses.dataclass(frozen=True)
class Range:
    """Limits of a number, both included: `Annotated[int, Range(1, 9)]`."""

    low: float = -math.inf
    high: float = math.inf

    def __str__(self) -> str:
        if self.high == math.inf:
            return f"of at least {self.low:,}"
        if self.low == -math.inf:
            return f"of at most {self.high:,}"
        return f"from {self.low:,} to {self.high:,}"


def checked(key: str, value: object, annotation: Any) -> Any:
    """`value` as the annotated type, or an error that says what `key` accepts."""
    try:
        return _convert(value, annotation)
    except (ValueError, OverflowError):
        fix = describe(annotation)
        if isinstance(value, str) and re.fullmatch(r"[-+]?[0-9.]+(e-?[0-9]+)?|true|false", value):
            fix += ", without quotes"
        raise PacexpError(f"{key}={brief(value)} is not allowed; use {fix}") from None


def checked_all(prefix: str, values: Mapping[str, Any], types: Mapping[str, Any]) -> dict[str, Any]:
    """Check each of `values`; one without an entry in `types` is an unknown key."""
    for key in values:
        if key not in types:
            raise unknown("key", f"{prefix}{key}", (prefix + known for known in types))
    return {key: checked(prefix + key, value, types[key]) for key, value in values.items()}


def field_types(schema: Any) -> dict[str, Any]:
    return _field_types(schema)


@functools.cache
def _field_types(schema: Any) -> dict[str, Any]:
    hints = get_type_hints(schema, include_extras=True)
    return {field.name: hints[field.name] for field in dataclasses.fields(schema)}


def build(schema: type[T], prefix: str, values: Mapping[str, Any]) -> T:
    """An instance of the dataclass `schema` from checked values."""
    return schema(**checked_all(prefix, values, field_types(schema)))


def is_whole(annotation: Any) -> bool:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return annotation is SeeminglyWhole or is_whole(arguments[0])
    if origin in (Union, types.UnionType):
        return all(is_whole(option) for option in arguments if option is not type(None))
    return annotation is int


def describe(annotation: Any) -> str:
    annotation = float if annotation is SeeminglyWhole else annotation
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        ranges = [str(extra) for extra in arguments[1:] if isinstance(extra, Range)]
        return " ".join([describe(arguments[0]), *ranges])
    if origin in (Union, types.UnionType):
        return " or ".join(describe(option) for option in arguments if option is not type(None))
    if origin is Literal:
        return " or ".join(map(str, arguments))
    if (origin or annotation) in (list, tuple, Sequence):
        return "a list [a,b,...]" + (f", each {describe(arguments[0])}" if arguments else "")
    if isinstance(annotation, enum.EnumMeta):
        return " or ".join(annotation.__members__)
    return _KINDS.get(annotation, "any value")


def _convert(value: Any, annotation: Any) -> Any:
    """Raises ValueError if `value` does not fit. Types unknown here accept anything."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        value = _convert(value, arguments[0])
        ranges = [extra for extra in arguments[1:] if isinstance(extra, Range)]
        _require(value is None or all(r.low <= value <= r.high for r in ranges))
    elif origin in (Union, types.UnionType):
        # The value's own type first, so that `str | int` keeps 5 a number.
        for option in sorted(arguments, key=lambda option: option is not type(value)):
            try:
                return _convert(value, option)
            except ValueError:
                continue
        raise ValueError
    elif origin is Literal:
        _require(value in arguments)
    elif (origin or annotation) in (list, tuple, Sequence):
        _require(isinstance(value, list | tuple))
        is_tuple = (origin or annotation) is tuple
        fixed = is_tuple and arguments and arguments[-1] is not ...
        kinds = arguments if fixed else [arguments[0] if arguments else Any] * len(value)
        items = [_convert(item, kind) for item, kind in zip(value, kinds, strict=True)]
        return tuple(items) if is_tuple else items
    elif isinstance(annotation, enum.EnumMeta):
        members: Mapping[str, Any] = annotation.__members__
        return members[value] if str(value) in members else annotation(value)
    elif annotation in _KINDS:
        return _convert_scalar(value, annotation)
    return value


def _convert_scalar(value: Any, kind: type) -> Any:
    is_number = isinstance(value, numbers.Real) and not isinstance(value, bool)
    if kind is bool:
        _require(value in (0, 1))
    elif kind is int:
        _require(is_number and value == int(value))
    elif kind is float:
        _require(is_number and math.isfinite(value))
    elif kind is type(None):
        _require(value is None)
        return None
    else:
        _require(is_number or isinstance(value, str | Path))
        value = str(value)
    return kind(value)


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError
