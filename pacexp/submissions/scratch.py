"""Makes a scratch copy of a submission, with its zips and notebooks opened."""

import contextlib
import os
import shutil
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from pacexp.agents.faults import AgentError
from pacexp.base import files
from pacexp.base.errors import first_few
from pacexp.submissions import members
from pacexp.submissions.found import (
    ENDING,
    FROM_A_NOTEBOOK,
    Found,
    ending_in,
    find_agent,
    java_agents,
    notebook_agents,
    python_agents,
)
from pacexp.submissions.members import Member
from pacexp.submissions.notebook import code_of
from pacexp.submissions.submission import Submission

MAX_DEPTH = 3  # of zips within zips, the download not counted

_OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2")


@contextlib.contextmanager
def scratch_copy(submission: Submission, root: Path, controller: str | None) -> Iterator[Found]:
    """`root` is ours, and is removed afterwards. Raises `AgentError` if there is no agent."""
    shutil.rmtree(root, ignore_errors=True)
    try:
        files.make_folder(root)
        _write(submission.members, root)
        home = root / _with_plain_ending(submission.home)
        if home.is_dir():
            _open_up(home)
        elif home.suffix == ".ipynb":
            home = _as_python(home)
        yield find_agent(submission, home, controller)
    finally:
        shutil.rmtree(root, ignore_errors=True)


def _write(listed: list[Member], folder: Path, beside: Iterable[Member] = ()) -> None:
    members.check_may_unpack([*beside, *listed])
    for member in listed:
        member.copy_to(folder / _with_plain_ending(member.name))


def _with_plain_ending(name: str) -> str:
    return ENDING.sub(lambda ending: ending[0].lower(), name)


def _open_up(home: Path) -> None:
    """Only until there is an agent, since a further zip may be its data."""
    for depth in range(MAX_DEPTH + 1):
        if python_agents(home) or java_agents(home):
            return
        if notebooks := notebook_agents(home):
            for notebook in notebooks:
                _as_python(notebook)
            return
        if not (archives := ending_in(home, ".zip")):
            break
        if depth == MAX_DEPTH:
            raise AgentError(f"its zips are nested over the limit of {MAX_DEPTH}; zip it once")
        for archive in archives:
            _unpack(archive, home)
    if not ending_in(home, ".py", ".java"):
        if not (notebooks := ending_in(home, ".ipynb")):
            raise _no_code(home)
        for notebook in notebooks:
            _as_python(notebook)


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
    """With the modules that its cells write for it to import."""
    python, changed = notebook.with_suffix(".py"), notebook.stat().st_mtime
    code, modules = code_of(notebook)
    texts = {notebook.with_name(name): text for name, text in modules.items()}
    for path, text in ({python: code} | texts).items():
        files.write(path, FROM_A_NOTEBOOK + files.encoded(text))
        os.utime(path, (changed, changed))
    return python


def _no_code(home: Path) -> AgentError:
    names = sorted(p.relative_to(home).as_posix() for p in home.rglob("*") if p.is_file())
    fix = "hand in the agent's source"
    if any(map(ENDING.search, names)):
        fix = "move it out of hidden folders, of outputs/, and of any folder with a run.json"
    elif any(name.lower().endswith(_OTHER_ARCHIVES) for name in names):
        fix = "only zips are unpacked, so zip it"
    elif any(name.lower().endswith((".c", ".cpp")) for name in names):
        fix = "a program in another language plays as agent=external"
    holds = f"only {first_few(names, 3)}" if names else "it is empty"
    return AgentError(f"no Python file, notebook or Java file to play: {holds}; {fix}")
