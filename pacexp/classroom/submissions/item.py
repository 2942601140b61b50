"""An item is a file or a folder at the top level of a download."""

import re
from pathlib import PurePosixPath
from typing import NamedTuple

from pacexp.agents.files import DEFINES_ACT, is_for_berkeley
from pacexp.agents.programs.java_sources import CONTROLLER
from pacexp.base.errors import PacexpError
from pacexp.classroom.submissions.members import Member, check_may_unpack
from pacexp.classroom.submissions.platforms import Label, label_of

CODE = (".py", ".java", ".ipynb")
MAY_HOLD_CODE = (*CODE, ".zip")
OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2")

_COMMENT = re.compile(r"^\s*(#|//|/\*|\*).*", re.MULTILINE)


class Item(NamedTuple):
    name: str
    members: list[Member]

    @property
    def is_folder(self) -> bool:
        return self.members[0].name != self.name

    @property
    def ending(self) -> str:
        return "" if self.is_folder else PurePosixPath(self.name).suffix.lower()

    @property
    def label(self) -> Label | None:
        return label_of(self.name, self.is_folder)

    @property
    def stem(self) -> str:
        return self.name[: len(self.name) - len(self.ending)]

    @property
    def fits(self) -> bool:
        """Whether the item is within the limits and safe to unpack."""
        try:
            check_may_unpack(self.members)
        except PacexpError:
            return False
        return True

    def may_hold_an_agent(self) -> bool:
        if any(member.name.lower().endswith((".zip", *OTHER_ARCHIVES)) for member in self.members):
            return True
        return any(mentions_an_agent(member.beginning()) for member in self.members)

    def code(self) -> str:
        code = (member for member in self.members if member.name.lower().endswith(CODE))
        return b"\n".join(member.beginning() for member in code).decode(errors="replace")


def mentions_an_agent(text: bytes) -> bool:
    """Whether code or a notebook has an agent: a method `act`, a controller, or Melbourne's C."""
    text = re.sub(rb"\\[nt]", b" ", text)  # a notebook spells out its tabs and line breaks
    is_in_java_or_c = CONTROLLER.search(text.decode("latin-1")) or b"move_t get_next_move" in text
    return bool(DEFINES_ACT.search(text) or is_in_java_or_c or is_for_berkeley([text]))


def with_what_it_uses(first: Item, around: list[Item]) -> list[Item]:
    """Return a loose file and the items that it imports or reads, except other students' agents."""
    used = [first]
    for item in used:  # the list grows during the loop
        text = _COMMENT.sub("", item.code())
        named = [other for other in around if other not in used and _is_used(other, text)]
        used += [other for other in named if other.fits and not other.may_hold_an_agent()]
    return used


def _is_used(item: Item, text: str) -> bool:
    stem = re.escape(item.stem)
    if item.ending == ".java":
        return bool(re.search(rf"\b{stem}\b", text))
    if item.is_folder or item.ending == ".py":
        imported = rf"import\b.*\b{stem}\b|\bfrom[\s.]+{stem}\b"
        in_a_path = rf"""["'/]{stem}(\.py)?["'/]"""
        return item.stem in text and bool(re.search(f"{imported}|{in_a_path}", text))
    # The code may build the name of a data file while it runs, as in "*.csv" or f"{n}.csv".
    is_data = item.ending not in ("", *MAY_HOLD_CODE)
    return item.name in text or (
        is_data and any(f"{sign}{item.ending}" in text for sign in "*}'\"")
    )
