"""Writes the files of a folder, and keeps a list of them with their hashes.

A file that is not on the list, or has changed since, is the user's. pacexp never loses or uploads
such a file.
"""

import contextlib
import errno
import functools
import hashlib
import os
import shutil
from pathlib import Path, PurePosixPath

from pacexp.base import files, messages

FILE_LIST, REPLACED = ".pacexp-files", "replaced"
_HASH_LENGTH = 32


class FileList:
    """Names are paths from `folder`, with forward slashes."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @functools.cached_property
    def _hashes(self) -> dict[str, list[str]]:
        """The hash of each version of each file, oldest first."""
        hashes: dict[str, list[str]] = {}
        with contextlib.suppress(OSError):
            for line in (self.folder / FILE_LIST).read_text("utf-8", "replace").splitlines():
                digest, _, name = line.rstrip().partition(" ")
                if (self.folder / name).is_relative_to(self.folder) and ".." not in name.split("/"):
                    hashes.setdefault(name, []).append(digest)
        return hashes

    def names(self) -> list[str]:
        """The files that are still as pacexp wrote them."""
        return [name for name in self.all_names() if self.is_ours(name)]

    def all_names(self) -> list[str]:
        """All files that pacexp has ever written there, whatever has become of them."""
        return list(self._hashes)

    def is_ours(self, name: str) -> bool:
        with contextlib.suppress(OSError):
            return _hash((self.folder / name).read_bytes()) in self._hashes.get(name, ())
        return False

    def write(self, name: str, content: str | bytes) -> None:
        """Write a file. If the user's file has that name, ours becomes NAME.new.ENDING."""
        content = content if isinstance(content, bytes) else files.encoded(content)
        path = self.folder / name
        if not path.exists() or self.is_ours(name):
            self._replace(name, content)
        elif not self._is_latest(name, _hash(content)):  # otherwise ours has nothing new
            beside = PurePosixPath(name).with_stem(f"{path.stem}.new")
            messages.warn(f"{path} is yours, and stays as it is; pacexp's version is {beside.name}")
            self.write(str(beside), content)

    def write_record(self, name: str, content: str | bytes) -> None:
        """Write a file that pacexp reads back, and that must therefore have this very name."""
        content = content if isinstance(content, bytes) else files.encoded(content)
        path = self.folder / name
        if path.is_file() and path.read_bytes() == content:
            self.add(name, content)
        else:
            self.back_up_if_changed(name)
            self._replace(name, content)

    def append(self, name: str, content: bytes, sha256: str) -> None:
        """`sha256` is the hash of the whole file, with `content` at its end."""
        self._add_hash(name, sha256[:_HASH_LENGTH])
        _append(self.folder / name, content)

    def remove(self, name: str) -> None:
        """Delete a file, unless it is the user's."""
        if self.is_ours(name):
            files.remove(self.folder / name)

    def back_up_if_changed(self, name: str) -> None:
        path = self.folder / name
        if path.is_file() and not self.is_ours(name):
            copy = self.folder / REPLACED / f"{files.short_hash(path.read_bytes())[:8]}-{path.name}"
            files.make_folder(copy.parent)
            shutil.copy2(path, copy)
            old, new = messages.relative_path(path), messages.relative_path(copy)
            messages.warn(f"{old} had been changed, and is written anew; yours is now {new}")

    def add(self, name: str, content: bytes) -> None:
        """Put a file on the list, without writing it."""
        self._add_hash(name, _hash(content))

    def _replace(self, name: str, content: bytes) -> None:
        self.add(name, content)  # first, or after a crash the file would seem to be the user's
        files.make_folder((self.folder / name).parent)
        files.write(self.folder / name, content)

    def _add_hash(self, name: str, digest: str) -> None:
        if not self._is_latest(name, digest):
            self._hashes.setdefault(name, []).append(digest)
            files.make_folder(self.folder)
            _append(self.folder / FILE_LIST, files.encoded(f"{digest} {name}\n"))

    def _is_latest(self, name: str, digest: str) -> bool:
        return self._hashes.get(name, [])[-1:] == [digest]


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:_HASH_LENGTH]


def _append(path: Path, content: bytes) -> None:
    """Append all of `content`, or none of it if the disk is full."""
    try:
        with path.open("ab", buffering=0) as file:
            size = file.tell()
            if file.write(content) < len(content):
                file.truncate(size)
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    except OSError as error:
        raise files.cannot_write(path, error) from None
