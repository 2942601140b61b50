"""Reads names, notes and paths as people type them, which Hydra's grammar cannot do."""

import os
import re

from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

from pacexp.base.errors import PacexpError, brief
from pacexp.config.flags import in_quotes

_VARIABLE = re.compile(r"(\\?)(\$\{oc\.env:([^{}]*)\})")


def read_text(typed: str) -> str:
    return filled_in(unquoted(typed))


def as_typed(text: str) -> str:
    """The argument that `read_text` turns into `text`."""
    text = _VARIABLE.sub(r"\1\\\2", text)
    return text if unquoted(text) == text else in_quotes(text)


def filled_in(text: str) -> str:
    """Replace each `${oc.env:NAME}` by its value, unless a backslash stands before it."""
    return _VARIABLE.sub(lambda found: found[2] if found[1] else _value_of(found), text)


def _value_of(variable: re.Match[str]) -> str:
    try:
        value = OmegaConf.create({"value": variable[2]}).value
    except OmegaConfBaseException:
        name = variable[3].partition(",")[0]
        raise PacexpError(
            f"the environment has no variable {brief(name)}; set it, or give a default as in "
            "${oc.env:NAME,default}"
        ) from None
    return "null" if value is None else str(value)


def unquoted(text: str) -> str:
    is_quoted = len(text) > 1 and text[0] == text[-1] and text[0] in "'\""
    return text[1:-1].replace("\\" + text[0], text[0]) if is_quoted else text


def split_paths(text: str) -> tuple[str, ...]:
    """Split at commas, but never inside quotes or inside a path that exists."""
    parts = re.findall(r"""(?:^|,)('(?:\\.|[^'])*'(?=,|$)|"[^"]*"(?=,|$)|[^,]*)""", text)
    values = []
    while parts:
        whole = (n for n in range(len(parts), 1, -1) if exists(",".join(parts[:n])))
        count = next(whole, 1)
        values.append(unquoted(",".join(parts[:count])))
        parts = parts[count:]
    return tuple(values)


def exists(path: str) -> bool:
    return os.path.exists(os.path.expanduser(path))
