"""An argument parser whose errors are one line."""

import argparse
from typing import NoReturn

from pacexp.base.errors import PacexpError


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str, description: str = "") -> None:
        super().__init__(
            f"pacexp {command}".strip(),
            description=description,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )

    def error(self, message: str) -> NoReturn:
        raise PacexpError(f"{message}; see `{self.prog} --help`")
