"""The disk cache of compiled kernels. Like pieces.py, it takes numba's private names.

numba's own misses an edit to a callee in another file, and trusts whatever it finds on disk.
"""

import atexit
import contextlib
import functools
import hashlib
import itertools
import os
import pickle
import secrets
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import Path
from typing import Any

import numba
import platformdirs
from numba import _helperlib
from numba.core.bytecode import FunctionIdentity
from numba.core.caching import FunctionCache, IndexDataCacheFile
from numba.core.dispatcher import Dispatcher

from pacexp.base.files import KERNEL_CACHE
from pacexp.base.frozen_values import frozen_digest

CALLED_BACK = ".numba.unresolved$"  # begins the symbol of a function that one of its callees calls

_PACKAGE = Path(__file__).parent.parent
_KERNEL_ROOMS = [_PACKAGE / room for room in ("base", "maze", "engines", "search")]
_MARKER = ".made-by-pacexp"  # no folder without it is ever deleted
_OURS = "ours"
_UNUSED_SECONDS = 30 * 24 * 3600
_ARRAY_MATH = "numba.np.arraymath"

Digest = Callable[[], str]
_numba_config: Any = numba.config
_agent_digests: dict[Path, Digest] = {}

# Machine code is named by module, function and this count. If every process counted from 1, two
# agents' `helper.search` from the cache could share a name, and the first loaded would serve both.
FunctionIdentity._unique_ids = itertools.count(secrets.randbits(60))


def is_ours(path: Path) -> bool:
    return any(path.is_relative_to(room) for room in _KERNEL_ROOMS)


def our_kernels() -> Path:
    """The folder that holds the engines' kernels, and no agent's."""
    (_root() / _OURS).mkdir(exist_ok=True)
    return _root() / _OURS


def seed_compiled_generators(seed: int) -> None:
    """In compiled code, `random` and `numpy.random` are numba's own."""
    helpers: Any = _helperlib
    helpers.rnd_seed(helpers.rnd_get_py_state_ptr(), seed)
    helpers.rnd_seed(helpers.rnd_get_np_state_ptr(), seed ^ 1)


def import_array_math() -> None:
    """Without scipy.linalg, which numba imports only to see that it is there. It always is."""
    blas = "scipy.linalg.cython_blas"
    if blas not in sys.modules and _ARRAY_MATH not in sys.modules:
        sys.modules[blas] = None  # type: ignore[assignment]
        try:
            vars(import_module(_ARRAY_MATH))["_HAVE_BLAS"] = True
        finally:
            del sys.modules[blas]


def key_by(folder: Path, digest: Digest) -> None:
    """Kernels from under `folder` are cached by `digest`, of all that they may call or read."""
    _agent_digests.clear()
    _agent_digests[folder] = digest
    Dispatcher.enable_caching = _enable_caching  # type: ignore[method-assign, assignment]


def _enable_caching(kernel: Any, numbas_way: Any = Dispatcher.enable_caching) -> None:
    """For an agent's own `njit(cache=True)`."""
    source = Path(kernel.py_func.__code__.co_filename)
    if any(map(source.is_relative_to, _agent_digests)):
        cache_on_disk(kernel, source)
    else:
        numbas_way(kernel)


def cache_on_disk(kernel: Any, source: Path) -> None:
    digest = _digest_for(source)
    before = _numba_config.CACHE_DIR
    follow(digest())
    try:
        kernel._cache = _Cache(kernel.py_func, digest)
    finally:
        _numba_config.CACHE_DIR = before


def follow(digest: str) -> None:
    """Have numba cache under `digest` from now on, also what `vectorize(cache=True)` makes."""
    _numba_config.CACHE_DIR = str(_root() / digest)


class _Cache(FunctionCache):
    holds_pieces = False
    """A kernel and its piece are two entries."""

    def __init__(self, function: Any, digest: Digest) -> None:
        super().__init__(function)
        self._function, self._digest = function, digest
        self._cache_file.__class__ = _CheckedFiles

    def save_overload(self, signature: Any, result: Any) -> None:
        names = (variable.name for variable in result.library._final_module.global_variables)
        if not any(name.startswith(CALLED_BACK) for name in names):  # loading that would abort
            super().save_overload(signature, result._replace(type_annotation=None))  # slow to print

    def _index_key(self, signature: Any, codegen: Any) -> Any:
        # Asked for anew, since an agent may read more files between defining and calling.
        frozen = frozen_digest(self._function, is_skipped=is_ours)
        return super()._index_key(signature, codegen), self._digest(), frozen, self.holds_pieces


class _CheckedFiles(IndexDataCacheFile):
    """Each entry holds its key and a checksum. What does not match them is compiled again.

    That covers damage, and two processes that give one file name to different entries.
    """

    def save(self, key: Any, data: Any) -> None:
        entry = self._dump((key, data))
        with contextlib.suppress(OSError):  # a full disk costs only the next run's time
            super().save(key, (hashlib.sha256(entry).digest(), entry))

    def load(self, key: Any) -> Any:
        with contextlib.suppress(Exception):  # a damaged pickle can raise anything
            checksum, entry = super().load(key)
            if hashlib.sha256(entry).digest() == checksum:
                stored_key, data = pickle.loads(entry)
                return data if stored_key == key else None
        return None

    def _load_index(self) -> dict[Any, str]:
        try:
            return super()._load_index()
        except Exception:
            return {}


def _digest_for(source: Path) -> Digest:
    if is_ours(source):
        return lambda: _OURS  # the root is named after their digest
    for folder, digest in _agent_digests.items():
        if source.is_relative_to(folder):
            return digest
    beside = _digest(source.parent.glob("*.py"))  # nobody has listed its files
    return lambda: beside


@functools.cache
def _root() -> Path:
    caches = Path(os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir())
    ours = _digest(file for room in _KERNEL_ROOMS for file in room.rglob("*.py"))
    folder = caches / KERNEL_CACHE / ours
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        (folder / _MARKER).touch()
        os.utime(folder)
    except OSError:
        folder = Path(tempfile.mkdtemp(prefix="pacexp-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        return folder
    with contextlib.suppress(OSError):  # another process may be pruning too
        for marker in list(folder.parent.glob(f"*/{_MARKER}")):
            if time.time() - marker.parent.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(marker.parent)
    return folder


def _digest(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in sorted(files):
        with contextlib.suppress(OSError):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:16]
