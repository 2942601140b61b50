"""Which file of an unpacked submission is its agent, and what else might have been meant."""

import codecs
import contextlib
import hashlib
import os
import re
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pacexp.agents.choosing import main_file
from pacexp.agents.discovery import DEFINES_ACT, Plugin
from pacexp.agents.files import files_in, sources_of
from pacexp.agents.programs.java_sources import CONTROLLER, java_agent_in
from pacexp.submissions import members
from pacexp.submissions.submission import Submission

ENDING = re.compile(r"\.(py|java|ipynb|zip)$", re.IGNORECASE)
FROM_A_NOTEBOOK = b"# The code cells of a notebook.\n"


class Found(NamedTuple):
    plugin: Plugin
    folder: Path
    """The one to play in."""
    main: Path
    """The agent's file."""
    file: str
    """The same, as the student knows it."""
    code_digest: str
    """The same for the same code, whatever its files' names and line endings."""
    passed_over: list[str]
    """Other files that may hold an agent."""
    borrowed: Sequence[str]


def find_agent(submission: Submission, home: Path, controller: str | None) -> Found:
    """`home` is its file or its folder, unpacked."""
    root = home.parent
    plugin = Plugin.at(home, submission.name)
    if plugin.is_program:
        agent = java_agent_in(home, controller)
        code = [source.path for source in agent.sources]
        main, rivals = code[0], agent.rivals + python_agents(home)
    else:
        main = main_file(home) if home.is_dir() else home
        code = [root / name for name in sources_of(home)]
        rivals = _python_rivals(main, home) + java_agents(home)
    made_from = [_source_of(path) for path in code]
    rivals += [path for path in notebook_agents(home) if path not in made_from]
    rivals += filter(_may_hold_code, ending_in(home, ".zip"))
    inside = home if home.is_dir() else root
    file, *others = (_source_of(path).relative_to(inside).as_posix() for path in (main, *rivals))
    folder = _folder_to_play_in(main, inside, code)
    return Found(plugin, folder, main, file, _digest(code), others, submission.borrowed)


def _python_rivals(main: Path, home: Path) -> list[Path]:
    """Other agents, but those that it imports."""
    imports = [line for line in main.read_text("utf-8", "replace").splitlines() if "import" in line]
    imported = set(re.findall(r"\w+", " ".join(imports)))
    return [path for path in python_agents(home) if path != main and path.stem not in imported]


def python_agents(home: Path) -> list[Path]:
    return [path for path in ending_in(home, ".py") if DEFINES_ACT.search(path.read_bytes())]


def java_agents(home: Path) -> list[Path]:
    java = ending_in(home, ".java")
    return [path for path in java if CONTROLLER.search(path.read_text("utf-8", "replace"))]


def notebook_agents(home: Path) -> list[Path]:
    return [p for p in ending_in(home, ".ipynb") if re.search(rb"def +act\b", p.read_bytes())]


def _may_hold_code(archive: Path) -> bool:
    with contextlib.suppress(*members.UNREADABLE), zipfile.ZipFile(archive) as opened:
        return any(map(ENDING.search, opened.namelist()))
    return True


def _source_of(path: Path) -> Path:
    """The notebook that a file was made from, or else the file."""
    notebook = path.with_suffix(".ipynb")
    return (
        notebook if notebook.is_file() and path.read_bytes().startswith(FROM_A_NOTEBOOK) else path
    )


def _folder_to_play_in(main: Path, top: Path, code: list[Path]) -> Path:
    """The agent's own, or one above it from which more of the paths in its code lead somewhere."""
    texts = (path.read_text("utf-8", "replace") for path in code)
    paths = {path for text in texts for path in re.findall(r"""["'](\w[\w./ -]{0,99})["']""", text)}
    folders = [folder for folder in main.parents if folder.is_relative_to(top)]
    return max(folders, key=lambda folder: sum(os.path.exists(folder / path) for path in paths))


def ending_in(home: Path, *endings: str) -> list[Path]:
    return sorted(path for path in files_in(home, home.parent).values() if path.suffix in endings)


def _digest(code: list[Path]) -> str:
    texts = (
        path.read_bytes().removeprefix(FROM_A_NOTEBOOK).removeprefix(codecs.BOM_UTF8)
        for path in code
    )
    plain = {b"\n".join(text.strip().splitlines()) for text in texts}
    return hashlib.sha256(b"\0".join(sorted(plain - {b""}))).hexdigest()
