"""An argument parser whose errors are one line."""

import argparse
from typing import NoReturn

from pacexp.base.errors import PacexpError
from pacexp.display.text import wrapped


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str, description: str = "") -> None:
        """Each line of the `description` is a paragraph, or if it is indented, a command."""
        lines = (x if x.startswith(" ") else wrapped(x) for x in description.splitlines())
        super().__init__(
            f"pacexp {command}".strip(),
            description="\n".join(lines),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )

    def error(self, message: str) -> NoReturn:
        raise PacexpError(f"{message}; see `{self.prog} --help`")
