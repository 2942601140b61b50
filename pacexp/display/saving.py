"""Saves the files of a report. A file that the user has made or changed is never lost."""

import io
import re
import zipfile
from collections.abc import Mapping

from pacexp.base import files
from pacexp.runs.file_list import FileList

Contents = Mapping[str, str | bytes]
"""The content of each file, by its path from the folder."""


def save_all(folder: FileList, contents: Contents, replacing: str) -> None:
    """Write `contents`, and remove our earlier files whose names fit the pattern `replacing`."""
    for name in folder.names():
        if name not in contents and re.fullmatch(replacing, name):
            folder.remove(name)
    for name, content in contents.items():
        folder.write(name, content)


def zipped(contents: Contents) -> bytes:
    """Make a zip archive without time stamps, so that the same contents give the same bytes."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in contents.items():
            data = content if isinstance(content, bytes) else files.encoded(content)
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16  # anyone may read it once it is unpacked
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
