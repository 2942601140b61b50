"""Answers the usual slips on the command line with the right spelling."""

import os
from collections.abc import Sequence

from pacexp.base.errors import PacexpError
from pacexp.base.shell import command_line

_NO_COMMANDS = ("run", "sweep", "tune")


def refuse_slips(command: Sequence[str], arguments: Sequence[str]) -> None:
    """`command` has the word before the `arguments`, such as watch, if there is one."""
    if all("=" in word and not word.startswith("--") for word in set(arguments) - {"--quick"}):
        return
    from pacexp.runs.schema import GROUPS, KEYS  # numpy is slow to import

    words, right = list(arguments), []
    needless = words.pop(0) if not command and words and words[0] in _NO_COMMANDS else None
    while words:
        word = words.pop(0)
        key, equals, value = word.removeprefix("--").partition("=")
        is_key = key in (*KEYS, "agents") or key.partition(".")[0] in GROUPS
        if is_key and not equals and words[:1] == ["="]:
            words.pop(0)
        has_a_value_next = words and "=" not in words[0] and not words[0].startswith("-")
        if is_key and not equals and has_a_value_next and not os.path.isdir(word):
            word = f"{key}={words.pop(0)}"
        elif is_key and equals:
            word = f"{key}={value}"
        right.append(word)
    if right != list(arguments):
        cause = f"there is no command {needless!r}" if needless else "keys are written key=value"
        raise PacexpError(f"{cause}; type: {command_line(*command, *right)}")
