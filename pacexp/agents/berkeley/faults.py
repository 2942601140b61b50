"""Words the faults that are common in files for Berkeley's projects, in one line each."""

import inspect
from pathlib import Path

from pacexp.agents.berkeley.util import Unfinished
from pacexp.base.errors import PacexpError

_ONLY_IN_PYTHON_2 = {
    *("basestring", "cmp", "has_key", "iteritems", "iterkeys", "itervalues", "long", "maxint"),
    *("raw_input", "reduce", "unicode", "xrange"),
}
_CONVERT = "pacexp needs Python 3, so convert the file if it is Python 2"


class IllegalAction(Exception):
    """It is a plain exception, since students' code may catch it as it would the course's."""


def cause_of(error: BaseException) -> str | None:
    """The cause and its fix, or None for any other error."""
    if isinstance(error, SyntaxError) and error.lineno:
        place = f"{Path(error.filename or '').name}, line {error.lineno}"
        return f"syntax error in {place}: {error.msg.partition('. ')[0]}; {_CONVERT}"
    if isinstance(error, NameError | AttributeError) and error.name in _ONLY_IN_PYTHON_2:
        return f"{error.name} is from Python 2; {_CONVERT}"
    if isinstance(error, AttributeError | ImportError) and (name := _not_supplied(error)):
        return f"pacexp's stand-ins for the course's code have no {name}; do without it"
    return str(error) if isinstance(error, Unfinished | IllegalAction | PacexpError) else None


def is_surely_own_fault(error: BaseException) -> bool:
    """The other faults may be right for the course as it was taught."""
    return isinstance(error, Unfinished | IllegalAction)


def _not_supplied(error: AttributeError | ImportError) -> str | None:
    if isinstance(error, ImportError):
        module, name = error.name, str(error).partition(" from ")[0].rpartition(" ")[2]
    else:
        module, name = getattr(inspect.getmodule(error.obj), "__name__", ""), repr(error.name)
    return name if (module or "").startswith(f"{__package__}.") else None
