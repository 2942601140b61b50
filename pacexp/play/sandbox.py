"""Confines a submission's process with bubblewrap, which needs Linux but no root rights.

The process gets a file system of its own that holds only what is listed here. It has no network and
sees no other process. When it ends, the system ends all that it has started.
"""

import os
import shutil
import site
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path

from pacexp.agents.programs.classpath import Classpath
from pacexp.agents.programs.java import compiled_launcher
from pacexp.agents.programs.jdk import Jdk, find_jdk
from pacexp.base import files, system
from pacexp.base.errors import PacexpError
from pacexp.base.process import Confinement
from pacexp.runs.job import Setup

_VARIABLES = (
    *("LANG", "LC_ALL", "LC_CTYPE", "TZ", "LD_LIBRARY_PATH", "NUMBA_DISABLE_JIT"),
    *("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"),
)
_RUNTIME_FOLDERS = ("bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg")
_SYSTEM_SETTINGS = ("ld.so.cache", "alternatives", "localtime", "fonts", "java*", "crypto-policies")
# The shipped agents are listed, because in a checkout plugins/ also holds the lecturer's own.
_SHIPPED = ("__init__.py", "dijkstra.py", "greedy.py", "planner", "random.py", "ucs")
_WAYS_ON = (
    "use a Linux machine on which bubblewrap works, "
    "or add tournament.sandbox=false for code that you trust"
)


class Sandbox:
    def __init__(
        self, classpath: Classpath | None, private: Sequence[Path], jdk: Jdk | None = None
    ) -> None:
        """Refuses if submissions cannot be confined here, or could read a `private` path.

        A `jdk` is for Java that needs no classpath.
        """
        program = shutil.which("bwrap") if system.IS_LINUX else None
        if program is None:
            cause = "bubblewrap is not installed" if system.IS_LINUX else "this is not Linux"
            raise PacexpError(f"submissions cannot be confined, since {cause}; {_WAYS_ON}")
        self._program, self._readable = program, list(dict.fromkeys(_runtime()))
        self._caches: dict[Path, Path] = {}  # by their places in a cache folder
        self._variables = {name: os.environ[name] for name in _VARIABLES if name in os.environ}
        self._jdk = find_jdk(classpath.java_version) if classpath else jdk
        if self._jdk:
            self._variables["JAVA_HOME"] = str(java_home := self._jdk.home())
            self._readable += [java_home, *(classpath.entries if classpath else ())]
        self._check_hides(private)
        self._check_works()

    def share_compiled_code(self, setup: Setup) -> None:
        """Compile what most agents need, since a submission cannot add to our caches."""
        from pacexp.base.kernel_cache import our_kernels  # numba is slow to import
        from pacexp.engines.game import compile_for_agents

        compile_for_agents(setup.arena())
        self._caches[Path(files.KERNEL_CACHE, *our_kernels().parts[-2:])] = our_kernels()
        if self._jdk:
            launcher = compiled_launcher(self._jdk)
            self._caches[Path(*launcher.parts[-2:])] = launcher

    def around(self, home: Path, readable: Sequence[Path] = ()) -> Confinement:
        """Confine a process that may write only to `home`, and may also read these folders."""
        for place, shared in self._caches.items():
            link = home / ".cache" / place  # the process can only read what this leads to
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(shared)
        command: list[object] = [self._program, "--unshare-all", "--die-with-parent"]
        command += ["--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev"]
        command += ["--bind", home, "/tmp", "--bind", home, "/dev/shm"]
        for path in [*self._readable, *self._caches.values(), *readable]:
            command += ["--ro-bind-try", path, path]
        for link in _links_to_python():
            if not any(map(link.is_relative_to, self._readable)):
                command += ["--symlink", link.readlink(), link]
        command += ["--bind", home, home, "--chdir", home]
        command += ["--remount-ro", "/dev", "--remount-ro", "/"]
        variables = self._variables | {
            "HOME": str(home),
            "USER": "student",
            "PATH": f"{Path(sys.executable).parent}:/usr/local/bin:/usr/bin:/bin",
            "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)),
            "PYTHONUSERBASE": site.getuserbase(),
        }
        return Confinement([*map(str, command)], variables, home)

    def _check_hides(self, private: Sequence[Path]) -> None:
        for readable in self._readable:
            for path in private:
                if path.resolve().is_relative_to(readable.resolve()):
                    raise PacexpError(
                        f"submissions must read {readable}, and so could read {path} too; keep "
                        "your files outside the folders of Python, Java and the course's framework"
                    )

    def _check_works(self) -> None:
        with tempfile.TemporaryDirectory(prefix="pacexp-") as folder:
            command, variables, _ = self.around(Path(folder))
            command += [sys.executable, "-P", "-c", "import pacexp.base.process, psutil"]
            done = subprocess.run(
                command, env=variables, stdin=subprocess.DEVNULL, capture_output=True
            )
        if done.returncode:
            cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise PacexpError(f"submissions cannot be confined here ({cause}); {_WAYS_ON}")


def _runtime() -> Iterator[Path]:
    """List the system's programs and libraries, Python with its packages, and pacexp."""
    pythons = (sys.prefix, sys.base_prefix, os.path.realpath(sys.base_prefix))
    for prefix in ("/", "/usr", "/usr/local", *pythons):
        yield from (Path(prefix, name) for name in _RUNTIME_FOLDERS)
    yield Path("/usr/share")
    for pattern in _SYSTEM_SETTINGS:
        yield from Path("/etc").glob(pattern)
    yield from (Path(p) for p in sys.path if p.endswith(("/site-packages", "/dist-packages")))
    yield Path(import_module("pacexp").__path__[0])
    yield from (Path(import_module("pacexp.plugins").__path__[0], name) for name in _SHIPPED)


def _links_to_python() -> Iterator[Path]:
    """A virtual environment may reach its Python by way of a link in any folder."""
    path = Path(sys.executable)
    while path.is_symlink():
        yield path
        path = Path(os.path.normpath(path.parent / path.readlink()))
