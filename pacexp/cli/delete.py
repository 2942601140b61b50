"""The command `pacexp delete` removes runs from the disk and from MLflow."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from pacexp.base import messages
from pacexp.base.errors import PacexpError, first_few
from pacexp.base.shell import command_line
from pacexp.cli.parser import Parser
from pacexp.cli.runs import runs_table
from pacexp.config.stored import origin_of
from pacexp.display.text import counted, printable, wrapped
from pacexp.runs.folder import RunFolder
from pacexp.runs.own_files import delete_files, with_its_parts
from pacexp.runs.recent import folder_given
from pacexp.tracking.address import Address
from pacexp.tracking.tracker import MlflowTracker

_DESCRIPTION = """\
Remove runs from the disk and from MLflow, with their jobs. Files that you have added or changed \
stay.

  pacexp delete last
  pacexp delete RUN_A RUN_B --yes"""
_STORE = "tracking.uri="


def delete_command(arguments: list[str]) -> None:
    parser = Parser("delete", _DESCRIPTION)
    parser.add_argument("runs", nargs="+", metavar="RUN", help="a run's folder, last or previous")
    parser.add_argument("-y", "--yes", action="store_true", help="do not ask first")
    stores = [word.removeprefix(_STORE) for word in arguments if word.startswith(_STORE)]
    options = parser.parse_intermixed_args([w for w in arguments if not w.startswith(_STORE)])
    runs = list({run.path: run for run in map(_whole_run, options.runs)}.values())
    if not options.yes and not _agrees(runs):
        raise PacexpError("nothing was deleted; answer y, or add --yes")
    for run in runs:
        with run.held():
            _delete_from_mlflow(run, stores)
        shown, root = messages.relative_path(run.path), run.path.resolve()
        left = delete_files(run)
        print(printable(f"Deleted {shown}"))
        if left:
            names = first_few([path.relative_to(root) for path in left], 3)
            print(wrapped(printable(f"These may be yours, and stay there: {names}"), "  ", "  "))


def _whole_run(typed: str) -> RunFolder:
    run = RunFolder(folder_given(typed))
    if run.status() == "running":
        raise PacexpError(f"{typed} is still running; wait for it, or stop it first")
    if study := run.study():
        whole = command_line("delete", messages.relative_path(study.path))
        raise PacexpError(
            f"{typed} is part of a {study.manifest.kind}; to delete all of it: {whole}"
        )
    return run


def _agrees(runs: Sequence[RunFolder]) -> bool:
    print(runs_table(runs, runs).text(), flush=True)
    with contextlib.suppress(EOFError):
        answer = input(f"Delete {counted(len(runs), 'run')} from the disk and from MLflow? [y/N] ")
        return answer.strip().lower() in ("y", "yes")
    print()
    return False


def _delete_from_mlflow(run: RunFolder, typed: Sequence[str]) -> None:
    """A run that has been moved may be somebody else's, so the store that it names is not asked."""
    home = origin_of(run)
    with messages.working_in(home or Path.cwd()):
        own = run.manifest.config["tracking"].get("uri") if home else None
        stores = {Address.of(uri): uri for uri in [None, *(typed if typed else [own])]}
        for address, uri in stores.items():
            if address.database and not address.database.is_file():
                continue
            tracker = MlflowTracker(uri, None)
            for folder in with_its_parts(run):
                tracker.delete(folder)
            tracker.wait()
            if tracker.problems:
                raise PacexpError(
                    f"{messages.relative_path(run.path)} is not deleted, since MLflow at {address} "
                    f"failed: {tracker.problems[0]}; try again, or name another with tracking.uri="
                )
