"""A table for pasting into a LaTeX or a Word document, at the text width of A4."""

import io
import zipfile

from pacexp.display.saving import zipped
from pacexp.display.text import Table, printable

_LATEX = {sign: rf"\{sign}" for sign in "&%$#_{}"}
_LATEX |= {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
_LATEX |= {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"}
_LATEX |= {"[": "{[}", "*": "{*}"}  # these two would belong to the \\ that ends the row before
_WORD_POINTS = 8.5
_WORD_FONT = "Times New Roman"  # every system has it, or one of the same widths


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
    import docx  # slow to import
    from docx.enum.text import WD_ALIGN_PARAGRAPH
    from docx.shared import Mm, Pt

    document = docx.Document()
    document.core_properties.author = document.core_properties.comments = ""
    document.styles["Normal"].font.name = _WORD_FONT
    page = document.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin = page.right_margin = Mm(25)
    grid = document.add_table(0, len(table.heading), "Table Grid")
    columns = zip(table.heading, *table.rows, strict=True)  # only a heading should wrap
    widths = [5 + max(map(len, [*heading.split(), *cells])) for heading, *cells in columns]
    for column, width in zip(grid.columns, widths, strict=True):
        column.width = Mm(160 * width / sum(widths))
    numeric = table.numeric
    for row in [table.heading, *table.rows]:
        for cell, text, is_number in zip(grid.add_row().cells, row, numeric, strict=True):
            paragraph = cell.paragraphs[0]
            paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT if is_number else None
            font = paragraph.add_run(printable(text)).font
            font.size, font.bold = Pt(_WORD_POINTS), row is table.heading
    if note:
        document.add_paragraph().add_run(printable(note)).font.size = Pt(_WORD_POINTS)
    saved = io.BytesIO()
    document.save(saved)
    with zipfile.ZipFile(saved) as parts:  # with time stamps, the same table would seem to be new
        return zipped({name: parts.read(name) for name in parts.namelist()})


def _latex(text: str) -> str:
    return "".join(_LATEX.get(sign, sign) for sign in printable(text))
