"""The user's folders of presets, and the file that `--config-name` names."""

import contextlib
import os
import re
from collections.abc import Iterable, Sequence
from importlib import util
from pathlib import Path
from typing import NamedTuple

from omegaconf import OmegaConf

from pacexp.base.errors import PacexpError, brief, unknown
from pacexp.config.flags import CONFIG_NAME, SEARCH_PATH
from pacexp.config.presets import OUR_CONF, ROOT_CONFIG, preset_file, presets_in, read_preset
from pacexp.config.quoting import filled_in, split_paths


class SearchPath(NamedTuple):
    folders: list[Path]
    """The folders, in the order in which they are searched. Our conf/ comes after them."""
    config_name: str | None
    """A file in one of them, whose keys lie over our defaults."""

    @classmethod
    def of(cls, arguments: Iterable[str], home: Path) -> "SearchPath":
        given = dict(argument.lstrip("+").partition("=")[::2] for argument in arguments)
        own = home / "conf"
        folders = [] if own.resolve() == OUR_CONF.resolve() else [own]  # as in a checkout
        folders += _listed_folders(given.get(SEARCH_PATH, ""), home)
        name = given.get(CONFIG_NAME, ROOT_CONFIG)
        if file := _file_named_by_path(name, home, folders):
            folders.append(file.parent)
            name = file.name
            if (first := _find(name, folders)) and not first.samefile(file):
                raise PacexpError(f"{first} hides {file}, as they have one name; rename one")
        name = _without_ending(name)
        if root := _find(name, folders):
            named = OmegaConf.select(read_preset(root)[0], SEARCH_PATH) or []
            folders += [_folder(str(n), home) for n in ([named] if type(named) is str else named)]
        elif name != ROOT_CONFIG:
            raise _no_such_config(name, folders)
        return cls(folders, None if name == ROOT_CONFIG else name)


def _listed_folders(text: str, home: Path) -> list[Path]:
    """The folders that `hydra.searchpath=text` names."""
    listed = filled_in(text).strip().strip("[]")
    listed = re.sub(r",\s+(?=['\"]|\w+://)", ",", listed)
    return [_folder(entry.strip(), home) for entry in split_paths(listed) if entry.strip()]


def _folder(entry: str, home: Path) -> Path:
    if entry.startswith("pkg://"):
        folder = _folder_of_package(entry.removeprefix("pkg://").replace("/", "."))
    else:
        folder = home / os.path.expanduser(entry.removeprefix("file://"))
    if not os.path.isdir(folder):
        raise PacexpError(
            f"no folder of presets at {brief(str(folder))}; correct --config-dir or {SEARCH_PATH}"
        )
    return Path(os.path.abspath(folder))


def _folder_of_package(name: str) -> Path:
    with contextlib.suppress(ImportError, ValueError):
        if (found := util.find_spec(name)) and found.submodule_search_locations:
            return Path(next(iter(found.submodule_search_locations)))
    raise PacexpError(f"no package {brief(name)} is installed; install it, or give a folder")


def _file_named_by_path(name: str, home: Path, folders: Sequence[Path]) -> Path | None:
    path = Path(os.path.expanduser(name))
    is_plainly_a_path = path.is_absolute() or name.startswith(".")
    if name == ROOT_CONFIG or (not is_plainly_a_path and _find(name, folders)):
        return None
    file = _find(str(path), [home])
    if is_plainly_a_path and not file:
        raise PacexpError(f"no config file {brief(name)}; give the path of a .yaml file")
    return Path(os.path.abspath(file)) if file else None


def _without_ending(name: str) -> str:
    return re.sub(r"(?i)\.ya?ml$", "", name)


def _find(name: str, folders: Sequence[Path]) -> Path | None:
    found = (preset_file(folder, _without_ending(name)) for folder in folders)
    return next(filter(None, found), None)


def _no_such_config(name: str, folders: Sequence[Path]) -> PacexpError:
    if _find(f"experiment/{name}", [*folders, OUR_CONF]):
        return PacexpError(f"{name} is an experiment, not a whole config; write experiment={name}")
    if known := {path.stem for folder in folders for path in presets_in(folder)}:
        return unknown("config name", name, known)
    return PacexpError(
        f"no config {brief(name)}; save it as conf/NAME.yaml, or add --config-dir FOLDER"
    )
