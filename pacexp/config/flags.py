"""Turns flags such as `--quick` and `--config-dir` into keys, which a study can store."""

from collections.abc import Iterable
from pathlib import Path

from pacexp.base.errors import PacexpError

SEARCH_PATH, CONFIG_NAME = "hydra.searchpath", "hydra.job.config_name"
PLACE_KEYS = (SEARCH_PATH, CONFIG_NAME)  # the composer reads these before all others

_QUICK = {"tracking.enabled": "false", "pictures": "false"}
_FOLDER_FLAGS = ("--config-dir", "-cd", "--config-path", "-cp")
_NAME_FLAGS = ("--config-name", "-cn")


def flags_as_keys(arguments: Iterable[str]) -> list[str]:
    """The keys come last, since the first word may be a command's."""
    words = iter(arguments)
    others, folders, names, quick = [], [], [], {}
    for word in words:
        flag, equals, value = word.partition("=")
        if flag == "--experimental-rerun":
            raise PacexpError(f"Hydra's {flag} has no place in pacexp; use `pacexp rerun FOLDER`")
        if word == "--quick":
            quick = _QUICK
        elif flag.lstrip("+") == SEARCH_PATH:
            folders.append(value.strip().removeprefix("[").removesuffix("]"))
        elif flag in (*_FOLDER_FLAGS, *_NAME_FLAGS):
            value = value if equals else next(words, "")
            if not value or value.startswith("-"):
                what = "NAME" if flag in _NAME_FLAGS else "FOLDER"
                raise PacexpError(f"{flag} needs a value; write {flag} {what}")
            if flag in _NAME_FLAGS:
                names.append(f"{CONFIG_NAME}={value}")
            else:
                folders.append(in_quotes(value))
        else:
            others.append(word)
    given = set(map(key_of, others))
    others += [f"{key}={value}" for key, value in quick.items() if key not in given]
    search_path = [f"{SEARCH_PATH}=[{','.join(folders)}]"] if folders else []
    return [*others, *search_path, *names]


def in_quotes(text: str | Path) -> str:
    return "'" + str(text).replace("'", "\\'") + "'"


def key_of(argument: str) -> str:
    return argument.partition("=")[0].lstrip("+")
