"""The keys under `tournament`; their defaults are in conf/pacexp.yaml."""

from dataclasses import dataclass
from typing import Annotated

from pacexp.base.validation import Range


@dataclass(frozen=True)
class TournamentRules:
    max_games: Annotated[int, Range(2, 1_000_000)]
    alpha: Annotated[float, Range(0.0001, 0.5)]
    import_seconds: Annotated[float, Range(0.1, 86_400)]
    move_seconds: Annotated[float, Range(0.1, 86_400)]
    memory_mb: Annotated[int, Range(300)]
    output_mb: Annotated[float, Range(0.001)]
