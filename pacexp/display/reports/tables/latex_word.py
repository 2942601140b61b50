"""A table for pasting into a LaTeX or a Word document, at the text width of A4."""

import re

from pacexp.display import pages
from pacexp.display.saving import zipped
from pacexp.display.text import Table, printable

_LATEX_NAMES = {
    "\\": "backslash",
    "~": "asciitilde",
    "^": "asciicircum",
    "<": "less",
    ">": "greater",
}
_LATEX_NAMES |= {"|": "bar"}
_WORD_TEXT_WIDTH = 9071  # 160 mm, in twentieths of a point
_SCHEMAS, _TYPES = "http://schemas.openxmlformats.org", "application/vnd.openxmlformats"
# A Word file is a zip archive. These two members say where in it the document is.
_WORD_PACKAGE = {
    "[Content_Types].xml": f"""<Types xmlns="{_SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="{_TYPES}-package.relationships+xml"/>
<Override PartName="/word/document.xml"
 ContentType="{_TYPES}-officedocument.wordprocessingml.document.main+xml"/>
</Types>""",
    "_rels/.rels": f"""<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">
<Relationship Id="rId1" Target="word/document.xml"
 Type="{_SCHEMAS}/officeDocument/2006/relationships/officeDocument"/>
</Relationships>""",
}


def latex_table(table: Table, note: str = "") -> str:
    """Return the table as LaTeX that needs no package, with the `note` below it."""
    upper, _, lower = zip(*(cell.partition(" ") for cell in table.heading), strict=True)
    rows = [" & ".join(map(_latex, row)) + r" \\" for row in [upper, lower, *table.rows]]
    columns = "".join("r" if is_number else "l" for is_number in table.numeric)
    lines = [r"{\footnotesize\setlength{\tabcolsep}{4pt}", rf"\begin{{tabular}}{{{columns}}}"]
    lines += [r"\hline", *rows[:2], r"\hline", *rows[2:], r"\hline", r"\end{tabular}}"]
    if note:
        lines += ["", rf"\smallskip\noindent{{\footnotesize {_latex(note)}\par}}"]
    return "\n".join(lines) + "\n"


def word_table(table: Table, note: str = "") -> bytes:
    """Return a Word document with the table, and the `note` below it."""
    columns = zip(table.heading, *table.rows, strict=True)  # only a heading should wrap
    letters = [5 + max(map(len, [*heading.split(), *cells])) for heading, *cells in columns]
    document = pages.render(
        "word_table.xml",
        rows=[[*map(printable, row)] for row in [table.heading, *table.rows]],
        numeric=table.numeric,
        widths=[_WORD_TEXT_WIDTH * count // sum(letters) for count in letters],
        note=printable(note),
    )
    return zipped({**_WORD_PACKAGE, "word/document.xml": document})


def _latex(text: str) -> str:
    def escaped(found: re.Match[str]) -> str:
        sign = found[0]
        if sign in _LATEX_NAMES:
            return rf"\text{_LATEX_NAMES[sign]}{{}}"
        return f"{{{sign}}}" if sign in "[*" else rf"\{sign}"  # these two would belong to a \\

    return re.sub(r"[\\~^<>|&%$#_{}\[*]", escaped, printable(text))
