"""Reads games.csv."""

import csv
import re
from pathlib import Path
from typing import Any

from pacexp.base.errors import PacexpError
from pacexp.runs.results import COLUMNS, FIRST_COLUMNS

_OUTCOMES = ("won", "survived", "lost", "cut_off", "crashed")
_WHOLE, _DECIMAL = re.compile(r"-?[0-9]+"), re.compile(r"[0-9]+\.?[0-9]*(e[-+]?[0-9]+)?", re.I)


def read_games(path: Path) -> list[dict[str, Any]]:
    """Read the complete rows. A column that the file does not have is None."""
    try:
        with path.open(newline="", encoding="utf-8-sig") as table:
            rows = [row for row in csv.DictReader(table) if all(map(row.get, FIRST_COLUMNS))]
        return [{column: _value(column, row.get(column)) for column in COLUMNS} for row in rows]
    except FileNotFoundError:
        return []
    except (ValueError, csv.Error):
        raise PacexpError(f"{path} is damaged; restore it or run again") from None


def _value(column: str, text: str | None) -> object:
    if not text:
        return None
    if column == "outcome":
        if (outcome := "_".join(text.lower().split())) not in _OUTCOMES:
            raise ValueError(text)
        return outcome
    pattern, kind = (_DECIMAL, float) if column.startswith("move_ms") else (_WHOLE, int)
    if not pattern.fullmatch(text):
        raise ValueError(text)
    return kind(text)
