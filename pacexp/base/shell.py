"""Spells commands so that they can be pasted into bash, zsh, PowerShell and cmd.exe."""

import re
import shlex
from collections.abc import Iterable
from pathlib import PurePath

from pacexp.base import system

_PLAIN = re.compile(r"[\w+=:./-]+(,[\w+=:./-]+)*")


def command_line(*words: object) -> str:
    return shell_words("pacexp", *words)


def shell_words(*words: object) -> str:
    return " ".join(_quoted(w.as_posix() if isinstance(w, PurePath) else str(w)) for w in words)


def _quoted(word: str) -> str:
    """Every shell takes double quotes. Single ones are for what it would act on in there."""
    if _PLAIN.fullmatch(word):
        return word
    return shlex.quote(word) if re.search(system.ACTIVE_IN_DOUBLE_QUOTES, word) else f'"{word}"'


def without_single_quotes(arguments: Iterable[str]) -> list[str]:
    """cmd.exe leaves single quotes around an argument, where other shells take them away."""
    return [word[1:-1] if re.fullmatch("'.+'", word) else word for word in arguments]


def split_command(command: str) -> list[str]:
    """Split a command into its words. On Windows a backslash is a part of a path."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    words.escape = "" if system.IS_WINDOWS else "\\"
    return list(words)
