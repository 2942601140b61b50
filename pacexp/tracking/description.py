"""The description on a run's page, in Markdown."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from pacexp.base.shell import command_line
from pacexp.display.reports.sentences import describe_run
from pacexp.display.text import printable, shortened
from pacexp.runs.folder import RunFolder

_LONGEST = 8000  # MLflow's limit
_MOST_FINDINGS = 12
_LONGEST_LINE = 500


def description(folder: RunFolder, settings: Mapping[str, Any], links: Mapping[str, str]) -> str:
    """Describe the run, after a line with the addresses in `links`, by their titles."""
    manifest = folder.manifest
    # MLflow shows four lines until "Show more" is clicked.
    lead = ["**Open:** " + " · ".join(f"[{title}]({url})" for title, url in links.items())]
    lead += [f"**Note:** {_text(note)}"] if (note := manifest.config.get("note")) else []
    answer, *findings = _findings(folder) or [""]
    lead += [f"**Answer:** {answer}"] if answer else []
    played = f"**Played:** {_line(describe_run.what_was_played(manifest, settings))}."
    parts = ["\n".join([*lead, *_result(folder)]), played]
    if findings:
        parts.append("\n".join(["**Further findings:**", "", *(f"- {line}" for line in findings)]))
    ending = _commands(folder, has_replays="worst game" in links)
    body = "\n\n".join(parts)[: _LONGEST - len("\n\n".join(["", *ending]))]
    return "\n\n".join([body, *ending])[:_LONGEST]


def _result(folder: RunFolder) -> Iterator[str]:
    manifest = folder.manifest
    if manifest.error:
        yield f"**Failed:** {_line(manifest.error)}"
    if not folder.is_finished():
        yield from [] if manifest.error else ["**Result:** none yet."]
    elif "score_ci_low" in (metrics := folder.metrics()):
        whose = describe_run.whose_figures(manifest, folder.conclusions())
        heading = f"**The figures here** are those of {_line(whose)}." if whose else "**Result:**"
        yield f"{heading} {_line(describe_run.figures_in_words(metrics))}"
    for warning in (manifest.warnings or [])[:3]:
        yield f"**Warning:** {_line(warning)}"


def _findings(folder: RunFolder) -> list[str]:
    findings = (folder.is_finished() and folder.conclusions().get("findings")) or []
    more = ["The report has more."] if len(findings) > _MOST_FINDINGS else []
    return [*map(_line, findings[:_MOST_FINDINGS]), *more]


def _commands(folder: RunFolder, has_replays: bool) -> list[str]:
    *typed, again = describe_run.repeating_commands(folder)
    parts = []
    if typed and len(typed[0]) < 2 * _LONGEST_LINE:
        parts += ["**To repeat it:**", _code(typed[0]), "Or, from its stored settings and files:"]
    parts = [*(parts or ["**To repeat it:**"]), _code(again)]
    if folder.manifest.kind == "run" and folder.is_finished() and not has_replays:
        parts += ["**To see its worst game:**", _code(command_line("replay", folder.path))]
    return parts


def _code(command: str) -> str:
    """Show a command as inline code if possible. A block does not wrap, and so hides the tags."""
    command = printable(command)
    if "  " in command or "``" in command:  # only a block keeps these as they are
        return f"```\n{command}\n```"
    return f"`` {command} ``"


def _line(text: object) -> str:
    return _text(shortened(str(text), _LONGEST_LINE))


def _text(text: object) -> str:
    """Escape text with HTML entities. MLflow ignores most backslashes, and links addresses."""
    special = r"[\\`*|\[\]~<&@]|\b_|_\b|:(?=\S)|(?<=www)\.|^[-+#>]"
    return re.sub(special, lambda found: f"&#{ord(found[0])};", printable(str(text)))
