"""Describes the common faults of files for Berkeley's projects, in one line each."""

import inspect
from difflib import get_close_matches
from pathlib import Path

from pacexp.agents.berkeley.util import Unfinished
from pacexp.base.errors import PacexpError

_ONLY_IN_PYTHON_2 = {
    *("basestring", "cmp", "has_key", "iteritems", "iterkeys", "itervalues", "long", "maxint"),
    *("raw_input", "reduce", "unicode", "xrange"),
}


class IllegalAction(Exception):
    """An action that the rules do not allow. Students' code may catch it, as in the course."""


def cause_of(error: BaseException) -> str | None:
    """The cause and its fix, or None for any other error."""
    if isinstance(error, SyntaxError) and error.lineno:
        place = f"{Path(error.filename or '').name}, line {error.lineno}"
        fix = "fix it, or convert the file if it is Python 2"
        return f"syntax error in {place}: {error.msg.partition('. ')[0]}; {fix}"
    if isinstance(error, NameError | AttributeError) and error.name in _ONLY_IN_PYTHON_2:
        return f"{error.name} is from Python 2; convert the file to Python 3"
    if isinstance(error, AttributeError) and (meant := _meant_name(error)):
        return f"there is no {error.name!r}; did you mean {meant!r}?"
    if isinstance(error, AttributeError | ImportError) and (name := _not_supplied(error)):
        return f"pacexp's version of the course's code has no {name}; do without it"
    return str(error) if isinstance(error, Unfinished | IllegalAction | PacexpError) else None


def is_own_fault(error: BaseException) -> bool | None:
    """False if the code may be right in its course. A typo counts like any other exception."""
    if isinstance(error, AttributeError) and _meant_name(error):
        return None
    return isinstance(error, Unfinished | IllegalAction)


def _meant_name(error: AttributeError) -> str | None:
    """The name of ours that differs from the missing one by about a letter."""
    missing, ours = error.name or "", dir(error.obj) if _not_supplied(error) else []
    in_its_style = [name for name in ours if ("_" in name) == ("_" in missing)]
    return next(iter(get_close_matches(missing, in_its_style, n=1, cutoff=0.83)), None)


def _not_supplied(error: AttributeError | ImportError) -> str | None:
    if isinstance(error, ImportError):
        module, name = error.name, str(error).partition(" from ")[0].rpartition(" ")[2]
    else:
        module, name = getattr(inspect.getmodule(error.obj), "__name__", ""), repr(error.name)
    return name if (module or "").startswith(f"{__package__}.") else None
