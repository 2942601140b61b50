"""`agent=external`: any program that speaks the protocol."""

import os
import re
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from pacexp.agents.factory import AgentSettings, AgentSpec
from pacexp.agents.files import files_in
from pacexp.agents.programs.program import Program, hash_of
from pacexp.agents.snapshot import listed_files
from pacexp.base import validation
from pacexp.base.errors import PacexpError, brief
from pacexp.base.shell import shell_words, split_command

_NOT_SENT = ("command", "files")
_INTERPRETER = re.compile(r"(java|python|pypy|node|ruby|perl|lua|julia|dotnet|env|b?a?sh)[\d.]*")
_SHELL_SIGNS = {"|", "||", "&", "&&", ";", "<", ">", ">>", "2>", "2>&1"}


class External(Program):
    def __init__(self, spec: AgentSpec, warn: Callable[[str], None]) -> None:
        super().__init__(spec, warn)
        self.command, files = command_and_files(spec.parameters)
        weights = {
            name: validation.checked(f"heuristic.{name}", value, int | float)
            for name, value in spec.weights.items()
        }
        self.settings = AgentSettings(dict(spec.parameters), spec.budget, weights, hash_of(files))
        given = {"budget": spec.budget}
        given |= {f"agent.{k}": v for k, v in spec.parameters.items() if k not in _NOT_SENT}
        given |= {f"heuristic.{name}": value for name, value in weights.items()}
        self.sent_keys = {key: value for key, value in given.items() if value is not None}
        for key, value in self.sent_keys.items():
            if not re.fullmatch(r"[\w.-]+", key) or isinstance(value, Mapping):
                raise PacexpError(f"{key} cannot be sent to a program; give it a plain value")


def command_and_files(keys: Mapping[str, Any]) -> tuple[list[str], list[Path]]:
    """The words of the command that the `agent.*` keys give, and the program's files."""
    if not keys.get("command"):
        raise PacexpError('agent external needs a program; set agent.command="./my_agent"')
    words = _words(validation.checked("agent.command", keys["command"], str | list[str]))
    return words, [*_named_in(words), *listed_files(keys)]


def _words(command: str | list[str]) -> list[str]:
    """Split a command as a shell would, and put the program's path in place of the first word."""
    if isinstance(command, str):
        try:
            command = [command] if os.path.isfile(command) else split_command(command)
        except ValueError:
            raise PacexpError("agent.command has an open quote; close it") from None
    if signs := _SHELL_SIGNS.intersection(command):
        raise PacexpError(f"{min(signs)} in agent.command needs a shell; put it in a script")
    first, *others = [*map(os.path.expanduser, command)] or [""]
    folder, name = os.path.split(first)  # so that Python 3.11 too finds ./mine.exe for ./mine
    if program := shutil.which(name, path=folder or None):
        return [program, *others]
    if not os.path.isfile(first):
        raise PacexpError(f"no program {brief(first)}; build it, or correct agent.command")
    if not folder and shutil.which(name, path="."):
        with_its_folder = shell_words(f"agent.command=./{first}")
        raise PacexpError(f"{first} is not on the PATH; write {with_its_folder}")
    raise PacexpError(f"{first} is not executable; build it, chmod +x it, or name its interpreter")


def _named_in(words: Sequence[str]) -> Iterator[Path]:
    """Yield the files that a command names, as in --model=m.bin, and its folders' classes."""
    if not _INTERPRETER.fullmatch(Path(words[0]).name.lower().removesuffix(".exe")):
        yield Path(words[0])
    for word in words[1:]:
        for part in filter(None, {word, *re.split(f"[={os.pathsep}]", word)}):
            if os.path.isfile(part):
                yield Path(part)
            elif os.path.isdir(folder := part.removesuffix("*") or "."):
                yield from compiled_java_in(Path(folder))


def compiled_java_in(folder: Path) -> list[Path]:
    return [path for path in files_in(folder, folder).values() if path.suffix in (".class", ".jar")]
