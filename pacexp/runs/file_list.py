"""The list of the files that pacexp has written into a folder, with their hashes.

A file that is not on the list, or has changed since, is the user's. pacexp never replaces, deletes
or uploads such a file.
"""

import contextlib
import hashlib
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from pacexp.base import files

FILE_LIST = ".pacexp-files"
_HASH_LENGTH = 32


class FileList:
    """Names are paths from `folder`, with forward slashes. `warn` is given whole sentences."""

    def __init__(self, folder: Path, warn: Callable[[str], None] = lambda text: None) -> None:
        self.folder, self._warn = folder, warn
        self._hashes: dict[str, list[str]] = defaultdict(list)  # oldest first
        with contextlib.suppress(OSError):
            for line in (folder / FILE_LIST).read_text("utf-8", "replace").splitlines():
                digest, _, name = line.rstrip().partition(" ")
                if (folder / name).is_relative_to(folder) and ".." not in name.split("/"):
                    self._hashes[name].append(digest)

    def names(self) -> list[str]:
        """The files that are still as pacexp wrote them."""
        return [name for name in list(self._hashes) if self.is_ours(name)]

    def all_names(self) -> list[str]:
        """All files that pacexp has ever written there, whatever has become of them."""
        return [name for name, hashes in self._hashes.items() if hashes]

    def is_ours(self, name: str) -> bool:
        with contextlib.suppress(OSError):
            return _hash((self.folder / name).read_bytes()) in self._hashes.get(name, ())
        return False

    def write(self, name: str, content: str | bytes) -> None:
        """Write a file. If the user's file has that name, ours becomes NAME.new.ENDING."""
        content = content if isinstance(content, bytes) else files.encoded(content)
        path = self.folder / name
        if not path.exists() or self.is_ours(name):
            self.add(name, content)
            files.make_folder(path.parent)
            files.write(path, content)
        elif self._hashes[name][-1:] != [_hash(content)]:  # otherwise we have nothing new to say
            beside = PurePosixPath(name).with_stem(f"{path.stem}.new")
            self._warn(f"{path} is yours, and stays as it is; pacexp's version is {beside.name}")
            self.write(str(beside), content)

    def remove(self, name: str) -> None:
        """Delete a file, unless it is the user's."""
        if self.is_ours(name):
            files.remove(self.folder / name)

    def add(self, name: str, content: bytes) -> None:
        """Put a file on the list. This comes before writing it, so a crash cannot disown it."""
        self.add_hash(name, hashlib.sha256(content).hexdigest())

    def add_hash(self, name: str, sha256: str) -> None:
        digest = sha256[:_HASH_LENGTH]
        if self._hashes[name][-1:] != [digest]:
            self._hashes[name].append(digest)
            files.make_folder(self.folder)
            try:
                with (self.folder / FILE_LIST).open("ab") as listed:
                    listed.write(files.encoded(f"{digest} {name}\n"))
            except OSError as error:
                raise files.cannot_write(self.folder / FILE_LIST, error) from None


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:_HASH_LENGTH]
