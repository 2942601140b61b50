"""Makes a scratch copy of a submission, and finds its agent there."""

import codecs
import contextlib
import hashlib
import os
import re
import shutil
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from pacexp.agents.choosing import main_file
from pacexp.agents.discovery import DEFINES_ACT, Plugin
from pacexp.agents.faults import AgentError
from pacexp.agents.files import files_in, sources_of
from pacexp.agents.programs.java_sources import CONTROLLER, java_agent_in
from pacexp.base import files
from pacexp.base.errors import first_few
from pacexp.submissions import members
from pacexp.submissions.download import Submission
from pacexp.submissions.members import Member
from pacexp.submissions.notebook import code_of

MAX_DEPTH = 3  # of zips within zips, the download not counted

_ENDING = re.compile(r"\.(py|java|ipynb|zip)$", re.IGNORECASE)
_OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2")
_MADE = b"# The code cells of a notebook.\n"


class Found(NamedTuple):
    plugin: Plugin
    folder: Path
    """The one to play in."""
    file: str
    """That of the agent, as the student knows it."""
    code_digest: str
    """The same for the same code, whatever its files' names and line endings."""
    unopened: list[str]
    """Zips and notebooks beside an agent that was found without them."""


@contextlib.contextmanager
def scratch_copy(submission: Submission, root: Path, controller: str | None) -> Iterator[Found]:
    """`root` is ours, and is removed afterwards. Raises `AgentError` if there is no agent."""
    shutil.rmtree(root, ignore_errors=True)
    try:
        files.make_folder(root)
        _write(submission.members, root)
        yield _find(submission, root, controller)
    finally:
        shutil.rmtree(root, ignore_errors=True)


def _write(listed: list[Member], folder: Path, beside: Iterable[Member] = ()) -> None:
    members.check_may_unpack([*beside, *listed])
    for member in listed:
        member.copy_to(folder / _with_plain_ending(member.name))


def _with_plain_ending(name: str) -> str:
    return _ENDING.sub(lambda ending: ending[0].lower(), name)


def _find(submission: Submission, root: Path, controller: str | None) -> Found:
    home = root / _with_plain_ending(submission.home)
    if home.is_dir():
        _open_up(home)
    elif home.suffix == ".ipynb":
        home = _as_python(home)
    plugin = Plugin.at(home, submission.name)
    if plugin.is_program:
        code = [source.path for source in java_agent_in(home, controller).sources]
        main, folder = code[0], _folder_of_project(home)
    else:
        main = main_file(home) if home.is_dir() else home
        code, folder = [root / name for name in sources_of(home)], main.parent
    is_converted = main.with_suffix(".ipynb").is_file() and main.read_bytes().startswith(_MADE)
    shown = main.with_suffix(".ipynb") if is_converted else main
    others = [path for path in _ending_in(home, ".zip", ".ipynb") if path != shown]
    inside = home if home.is_dir() else root
    names = [path.relative_to(inside).as_posix() for path in (shown, *others)]
    return Found(plugin, folder, names[0], _digest(code), names[1:])


def _open_up(home: Path) -> None:
    """Only until there is an agent, since a further zip may be its data."""
    for depth in range(MAX_DEPTH + 1):
        if _has_agent(home):
            return
        notebooks = _ending_in(home, ".ipynb")
        if with_act := [path for path in notebooks if re.search(rb"def +act\b", path.read_bytes())]:
            for notebook in with_act:
                _as_python(notebook)
            return
        if not (archives := _ending_in(home, ".zip")):
            break
        if depth == MAX_DEPTH:
            raise AgentError(f"its zips are nested over the limit of {MAX_DEPTH}; zip it once")
        for archive in archives:
            _unpack(archive, home)
    if not _ending_in(home, ".py", ".java"):
        for notebook in notebooks:
            _as_python(notebook)
        if not notebooks:
            raise _no_code(home)


def _has_agent(home: Path) -> bool:
    python, java = sources_of(home).values(), _ending_in(home, ".java")
    return any(map(DEFINES_ACT.search, python)) or any(
        CONTROLLER.search(path.read_text("utf-8", "replace")) for path in java
    )


def _ending_in(home: Path, *endings: str) -> list[Path]:
    return sorted(path for path in files_in(home, home.parent).values() if path.suffix in endings)


def _unpack(archive: Path, home: Path) -> None:
    folder = archive.with_suffix("")
    while os.path.lexists(folder):
        folder = folder.with_name(f"{folder.name}_")
    try:
        with zipfile.ZipFile(archive) as opened:
            listed = members.members_of_zip(opened)
            listed = [member for member in listed if not members.is_clutter(member.name)]
            _write(listed, folder, beside=members.members_on_disk(home))
    except members.UNREADABLE as error:
        cause = error if isinstance(error, AgentError) else "it is damaged or no zip; zip it anew"
        raise AgentError(f"{archive.name}: {cause}") from None
    archive.unlink()


def _as_python(notebook: Path) -> Path:
    python, changed = notebook.with_suffix(".py"), notebook.stat().st_mtime
    files.write(python, _MADE + files.encoded(code_of(notebook)))
    os.utime(python, (changed, changed))
    return python


def _no_code(home: Path) -> AgentError:
    names = [path.relative_to(home).as_posix() for path in files_in(home, home).values()]
    fix = "hand in the agent's source"
    if any(name.lower().endswith(_OTHER_ARCHIVES) for name in names):
        fix = "only zips are unpacked, so zip it"
    elif any(name.lower().endswith((".c", ".cpp")) for name in names):
        fix = "a program in another language plays as agent=external"
    holds = f"only {first_few(sorted(names), 3)}" if names else "it is empty"
    return AgentError(f"no Python file, notebook or Java file: {holds}; {fix}")


def _folder_of_project(home: Path) -> Path:
    """Inside any doubled folders."""
    while home.is_dir() and len(inside := list(home.iterdir())) == 1:
        home = inside[0]
    return home if home.is_dir() else home.parent


def _digest(code: list[Path]) -> str:
    texts = (path.read_bytes().removeprefix(_MADE).removeprefix(codecs.BOM_UTF8) for path in code)
    plain = {b"\n".join(text.strip().splitlines()) for text in texts}
    return hashlib.sha256(b"\0".join(sorted(plain - {b""}))).hexdigest()
