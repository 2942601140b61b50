"""One kind of document, which can be shown on the terminal, as Markdown and as an HTML page.

All that a document holds is plain text. Each format escapes it, so a user's text stays text.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from pacexp.display import pages
from pacexp.display.text import Table, listing, markdown_text, printable, wrapped


class Bullets(NamedTuple):
    lines: Sequence[str]


class Facts(NamedTuple):
    """A list of figures, each with its name."""

    lines: Mapping[str, str]


class Commands(NamedTuple):
    """Commands and paths, by their labels. They are never wrapped, so that they can be copied."""

    lines: Mapping[str, str]

    def text(self) -> str:
        return "\n".join(
            f"{'' if number else f'{label}:':11} {printable(line)}"
            for label, lines in self.lines.items()
            for number, line in enumerate(lines.split("\n"))
        )


class Lead(NamedTuple):
    """A paragraph that stands out, since it holds the answer."""

    text: str


class SmallPrint(NamedTuple):
    text: str


class Plot(NamedTuple):
    name: str  # of the plot's files, without an ending
    caption: str
    png: bytes
    pdf: bytes | None = None

    def files(self) -> dict[str, bytes]:
        formats = {f"{self.name}.png": self.png, f"{self.name}.pdf": self.pdf}
        return {name: content for name, content in formats.items() if content}


class Files(NamedTuple):
    """A block that links to the files which lie beside the document."""

    names: Sequence[str]


class PageOnly(NamedTuple):
    """A part that only an HTML page can show, such as a game to watch, made from a template."""

    template: str
    values: Mapping[str, object]

    def html(self) -> Markup:
        return Markup(pages.render(self.template, **self.values))


class Preformatted(NamedTuple):
    """Text whose line breaks matter, such as a traceback."""

    text: str
    margin: str = "    | "
    """On the terminal, this sets its lines apart from pacexp's own."""


Paragraph = str | Lead | SmallPrint | Preformatted
Block = Paragraph | Bullets | Facts | Commands | Table | Plot | Files | PageOnly


class Section(NamedTuple):
    heading: str
    blocks: Sequence[Block]


class Document:
    """A title and sections. The title or a heading may be empty. Empty sections are left out."""

    def __init__(self, title: str, sections: Sequence[Section]) -> None:
        self.title = title
        filled = (Section(heading, [*filter(_has_content, blocks)]) for heading, blocks in sections)
        self.sections = [section for section in filled if section.blocks]

    def plots(self) -> list[Plot]:
        return [block for _, blocks in self.sections for block in blocks if isinstance(block, Plot)]

    def text(self) -> str:
        """Return the document as text for the terminal, which shows no plots."""
        texts = ([*map(_as_text, [heading, *blocks])] for heading, blocks in self.sections)
        sections = ("\n".join(filter(None, own)) for own in texts)
        return "\n\n".join(filter(None, [_as_text(self.title), *sections]))

    def markdown(self) -> str:
        """Return the document as Markdown, which links to the files of its plots."""
        parts, plots = [f"# {markdown_text(self.title)}"], self.plots()
        for heading, blocks in self.sections:
            parts.append(heading and f"## {markdown_text(heading)}")
            parts += [_as_markdown(block, plots) for block in blocks]
        return "\n\n".join(filter(None, parts)) + "\n"

    def html(self) -> str:
        """Return the document as one page, which holds its plots and needs no other file."""
        return pages.render("document.html", title=self.title, sections=self.sections)


class Summary(NamedTuple):
    """What ends a study on the terminal: a text, then commands and paths by their labels."""

    text: str
    next_steps: dict[str, str]
    findings: Sequence[str] = ()
    """These sentences are not printed, but go into result.json. The answer comes first."""

    def __str__(self) -> str:
        return f"{self.text}\n\n{Commands(self.next_steps).text()}"


def _has_content(block: Block) -> bool:
    if isinstance(block, Lead | SmallPrint | Preformatted):
        return bool(block.text)
    if isinstance(block, Table):
        return bool(block.rows)
    return bool(block.lines if isinstance(block, Bullets | Facts | Commands) else block)


def _as_text(block: Block) -> str:
    match block:
        case str(text) | Lead(text) | SmallPrint(text):
            return wrapped(printable(text))
        case Bullets(lines):
            return "\n".join(wrapped(printable(line), "  ", "    ") for line in lines)
        case Facts(lines):
            return listing(lines)
        case Preformatted(text, margin):
            return "\n".join(margin + printable(line) for line in text.splitlines())
        case Table() | Commands():
            return block.text()
    return ""


def _as_markdown(block: Block, plots: list[Plot]) -> str:
    match block:
        case str(text) | SmallPrint(text):
            return markdown_text(text)
        case Lead(text):
            return f"**{markdown_text(text)}**"
        case Bullets(lines):
            return "\n".join(f"- {markdown_text(line)}" for line in lines)
        case Facts(lines):
            return _as_markdown(Bullets([f"{name}: {text}" for name, text in lines.items()]), plots)
        case Commands():
            return _as_markdown(Preformatted(block.text()), plots)
        case Preformatted(text):
            return "\n".join(f"    {printable(line)}" for line in text.splitlines())
        case Table():
            return block.markdown()
        case Plot(name, caption):
            figure = f"Figure {plots.index(block) + 1}"
            picture, pdf = f"![{figure}]({name}.png)", f"[PDF]({name}.pdf)"
            return f"{picture}\n\n*{figure}. {markdown_text(caption)}* {pdf}"
        case Files(names):
            return "Files: " + ", ".join(f"[{name}]({name})" for name in names)
    return ""
