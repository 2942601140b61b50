"""Makes a scratch copy of a submission, and finds its agent there."""

import codecs
import contextlib
import hashlib
import os
import re
import shutil
import zipfile
from collections.abc import Iterable, Iterator, Sequence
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
from pacexp.submissions.members import Member
from pacexp.submissions.notebook import code_of
from pacexp.submissions.submission import Submission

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
    passed_over: list[str]
    """Other files that may hold an agent."""
    borrowed: Sequence[str]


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
        agent = java_agent_in(home, controller)
        code = [source.path for source in agent.sources]
        main, rivals = code[0], agent.rivals + _python_agents(home)
    else:
        main = main_file(home) if home.is_dir() else home
        code = [root / name for name in sources_of(home)]
        rivals = _python_rivals(main, home) + _java_agents(home)
    made_from = [_source_of(path) for path in code]
    rivals += [path for path in _notebook_agents(home) if path not in made_from]
    rivals += filter(_may_hold_code, _ending_in(home, ".zip"))
    inside = home if home.is_dir() else root
    file, *others = (_source_of(path).relative_to(inside).as_posix() for path in (main, *rivals))
    folder = _folder_to_play_in(main, inside, code)
    return Found(plugin, folder, file, _digest(code), others, submission.borrowed)


def _python_rivals(main: Path, home: Path) -> list[Path]:
    """Other agents, but those that it imports or that are copies of it."""
    text = main.read_bytes()
    imported = set(re.findall(rb"\w+", b" ".join(re.findall(rb".*\bimport\b.*", text))))
    others = (path for path in _python_agents(home) if os.fsencode(path.stem) not in imported)
    return [path for path in others if path.read_bytes() != text]


def _python_agents(home: Path) -> list[Path]:
    return [path for path in _ending_in(home, ".py") if DEFINES_ACT.search(path.read_bytes())]


def _java_agents(home: Path) -> list[Path]:
    java = _ending_in(home, ".java")
    return [path for path in java if CONTROLLER.search(path.read_text("utf-8", "replace"))]


def _notebook_agents(home: Path) -> list[Path]:
    return [p for p in _ending_in(home, ".ipynb") if re.search(rb"def +act\b", p.read_bytes())]


def _may_hold_code(archive: Path) -> bool:
    with contextlib.suppress(*members.UNREADABLE), zipfile.ZipFile(archive) as opened:
        return any(map(_ENDING.search, opened.namelist()))
    return True


def _source_of(path: Path) -> Path:
    """The notebook that a file was made from, or else the file."""
    notebook = path.with_suffix(".ipynb")
    return notebook if notebook.is_file() and path.read_bytes().startswith(_MADE) else path


def _folder_to_play_in(main: Path, top: Path, code: list[Path]) -> Path:
    """The agent's own, or one above it from which more of the paths in its code lead somewhere."""
    texts = (path.read_text("utf-8", "replace") for path in code)
    paths = {path for text in texts for path in re.findall(r"""["'](\w[\w./ -]{0,99})["']""", text)}
    folders = [folder for folder in main.parents if folder.is_relative_to(top)]
    return max(folders, key=lambda folder: sum(os.path.exists(folder / path) for path in paths))


def _open_up(home: Path) -> None:
    """Only until there is an agent, since a further zip may be its data."""
    for depth in range(MAX_DEPTH + 1):
        if _python_agents(home) or _java_agents(home):
            return
        if notebooks := _notebook_agents(home):
            for notebook in notebooks:
                _as_python(notebook)
            return
        if not (archives := _ending_in(home, ".zip")):
            break
        if depth == MAX_DEPTH:
            raise AgentError(f"its zips are nested over the limit of {MAX_DEPTH}; zip it once")
        for archive in archives:
            _unpack(archive, home)
    if not _ending_in(home, ".py", ".java"):
        if not (notebooks := _ending_in(home, ".ipynb")):
            raise _no_code(home)
        for notebook in notebooks:
            _as_python(notebook)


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
    """With the modules that its cells write for it to import."""
    python, changed = notebook.with_suffix(".py"), notebook.stat().st_mtime
    code, modules = code_of(notebook)
    texts = {notebook.with_name(name): text for name, text in modules.items()}
    for path, text in ({python: code} | texts).items():
        files.write(path, _MADE + files.encoded(text))
        os.utime(path, (changed, changed))
    return python


def _no_code(home: Path) -> AgentError:
    names = sorted(p.relative_to(home).as_posix() for p in home.rglob("*") if p.is_file())
    fix = "hand in the agent's source"
    if any(map(_ENDING.search, names)):
        fix = "move it out of hidden folders, of outputs/, and of any folder with a run.json"
    elif any(name.lower().endswith(_OTHER_ARCHIVES) for name in names):
        fix = "only zips are unpacked, so zip it"
    elif any(name.lower().endswith((".c", ".cpp")) for name in names):
        fix = "a program in another language plays as agent=external"
    holds = f"only {first_few(names, 3)}" if names else "it is empty"
    return AgentError(f"no Python file, notebook or Java file to play: {holds}; {fix}")


def _digest(code: list[Path]) -> str:
    texts = (path.read_bytes().removeprefix(_MADE).removeprefix(codecs.BOM_UTF8) for path in code)
    plain = {b"\n".join(text.strip().splitlines()) for text in texts}
    return hashlib.sha256(b"\0".join(sorted(plain - {b""}))).hexdigest()
