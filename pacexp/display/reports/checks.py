"""How `check-search` and `check-agent --as dijkstra` show a mistake."""

from pacexp.checks.mistake import Evidence, Mistake
from pacexp.display.text import printable, wrapped


def mistake_text(mistake: Mistake, evidence: Evidence) -> str:
    """The text ends with a line break, so that printing it leaves an empty line."""
    lines, width = [wrapped(mistake.name, "FAIL  Likely cause: ", " " * 6)], max(map(len, evidence))
    for label, own in {**evidence, "Advice": [mistake.advice]}.items():
        for number, line in enumerate(map(printable, own)):
            lines.append(wrapped(line, f"  {'' if number else label:{width}}  ", " " * (width + 4)))
    return "\n".join(lines) + "\n"
