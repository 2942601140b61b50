"""Tells which run folders hold students' code or marks."""

from pacexp.runs.folder import RunFolder

COPY = ".download.zip"  # a tournament's copy of its download, for a rerun


def has_submissions(folder: RunFolder) -> bool:
    """Whether the folder is a tournament of other people's agents, or an entry of one."""
    study = _tournament_of(folder)
    has_own_agents = study.is_readable() and study.manifest.has_own_agents
    return (study.path / COPY).is_file() and not has_own_agents


def is_of_a_class(folder: RunFolder) -> bool:
    """Whether the folder, or the tournament that it is part of, has marks or submissions."""
    study = _tournament_of(folder)
    is_a_tournament = not study.is_readable() or study.manifest.kind == "tournament"
    has_marks = any((study.path / name).exists() for name in ("grades.csv", "feedback"))
    return (is_a_tournament and has_marks) or has_submissions(study)


def _tournament_of(folder: RunFolder) -> RunFolder:
    return (folder.study() if folder.is_readable() else None) or folder
