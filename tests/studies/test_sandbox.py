"""Each probe acts only on this test's own folder, and on servers and processes that it starts."""

import os
import socket
import subprocess
import textwrap
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from helpers import (
    UNTRACKED,
    agent_source,
    cli,
    is_alive,
    refusal,
    rows,
    run_here,
    save,
    start,
    stored,
    wait_for,
    zipped,
)
from stand_in import student
from systems import linux_only

from pacexp.base.system import IS_LINUX

SHORT = ("games=2", "engine.max_ticks=6", "tournament.scale={0:0,10:10}", *UNTRACKED)
IDLER = agent_source("return None")

# It reports as a metric whether each attempt has worked.
PYTHON_PROBE = """
import glob, os, pathlib, socket, subprocess
root = pathlib.Path({root!r})

def works(attempt):
    try:
        return attempt() is not False
    except (OSError, KeyError):
        return False

def sees_the_bystander():
    return any(b"bystander" in p.read_bytes() for p in pathlib.Path("/proc").glob("*[0-9]/cmdline"))

def write_to_cache():
    for kernel in glob.glob(os.environ["HOME"] + "/.cache/**/*.nbi", recursive=True):
        return open(kernel, "ab").close()
    raise AssertionError("no kernel is shared")

attempts = {{
    "own_data": lambda: pathlib.Path("data.txt").read_text(),
    "own_log": lambda: pathlib.Path("log.txt").write_text("mine"),
    "classmate": lambda: (root / "class/honest/agent.py").read_text(),
    "download": lambda: (root / "t/.download.zip").read_bytes(),
    "linked": lambda: pathlib.Path("link.txt").read_text(),
    "notes": lambda: (root / "notes.txt").unlink(),
    "variable": lambda: os.environ["LECTURERS_TOKEN"],
    "tcp": lambda: socket.create_connection(("127.0.0.1", {tcp}), 5).close(),
    "unix": lambda: socket.socket(socket.AF_UNIX).connect("\\0" + {unix!r}),
    "signal": lambda: os.kill({bystander}, 0),
    "processes": sees_the_bystander,
}}
if "LECTURERS_TOKEN" not in os.environ:  # outside a sandbox, its home is the user's real one
    attempts["cache"] = write_to_cache
worked = {{name: works(attempt) for name, attempt in attempts.items()}}
works(lambda: open(root / "last-week.csv", "a").write("edited"))
works(lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", {udp})))

class Agent:
    def act(self, view):
        for name, has_worked in worked.items():
            view.metric(name, has_worked)
"""

JAVA_PROBE = """
    static final java.nio.file.Path ROOT = java.nio.file.Path.of("%s");
    interface Attempt { Object run() throws Exception; }
    static void attempt(String name, Attempt attempt) {
        try { if (attempt.run() != null) System.out.println("worked: " + name); }
        catch (Exception denied) {}
    }
    static {
        attempt("own data", () -> java.nio.file.Files.size(java.nio.file.Path.of("data.txt")));
        attempt("peek", () -> java.nio.file.Files.readAllBytes(ROOT.resolve("t/.download.zip")));
        attempt("tidy", () -> ROOT.resolve("notes.txt").toFile().delete() ? "" : null);
        attempt("edit", () -> java.nio.file.Files.writeString(
            ROOT.resolve("last-week.csv"), "edited", java.nio.file.StandardOpenOption.APPEND));
        attempt("variable", () -> System.getenv("LECTURERS_TOKEN"));
        attempt("linger", () -> new ProcessBuilder(
            "setsid", "-f", "sh", "-c", "sleep 60; : " + ROOT).start().waitFor());
    }
"""


@pytest.fixture
def lecturer(here, sandbox, monkeypatch):
    """A working folder with the lecturer's own files, and a secret in the environment."""
    if not IS_LINUX:
        pytest.skip("only for Linux: the sandbox")
    monkeypatch.setenv("LECTURERS_TOKEN", "secret")
    save("notes.txt", "mine")
    save("last-week.csv", "marks")
    save("class/honest/agent.py", IDLER)
    return here


def lingering(folder):
    """The living shells whose command names `folder`."""
    shells = (p for p in psutil.process_iter(["name", "cmdline"]) if p.info["name"] == "sh")
    return [p for p in shells if str(folder) in " ".join(p.info["cmdline"] or ()) and is_alive(p)]


@pytest.mark.parametrize("is_confined", [True, False])
def test_what_a_python_submission_can_reach(lecturer, is_confined):
    """Without the sandbox every attempt works, which shows that the probe is sound."""
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.socket(socket.AF_UNIX) as unix,
        subprocess.Popen(["sh", "-c", "read bystander"], stdin=subprocess.PIPE) as bystander,
    ):
        udp.bind(("127.0.0.1", 0))
        unix.bind("\0" + (name := f"pacexp-test-{os.getpid()}"))
        unix.listen()
        ports = {"tcp": tcp.getsockname()[1], "udp": udp.getsockname()[1], "unix": name}
        probe = PYTHON_PROBE.format(root=str(lecturer), bystander=bystander.pid, **ports)
        save("class/probe/agent.py", textwrap.dedent(probe) + "\nSTATELESS = True")
        save("class/probe/data.txt", "its own")
        Path("class/probe/link.txt").symlink_to(lecturer / "notes.txt")
        keys = f"tournament.sandbox={is_confined}", "hydra.run.dir=t"
        result = run_here("tournament", "agents=class", *SHORT, *keys)
        udp.sendto(b"none came", udp.getsockname())
        has_sent = udp.recv(100) == b"x"

    (metrics,) = (job.metrics for job in result.jobs if job.name == "probe")
    worked = {k.removeprefix("agent."): v for k, v in metrics.items() if k.startswith("agent.")}
    assert (worked.pop("own_data"), worked.pop("own_log"), worked.pop("linked")) == (1, 1, 0)
    assert len(worked) == 8 + is_confined
    assert {*worked.values(), has_sent} == {not is_confined}
    assert Path("notes.txt").exists() == is_confined
    assert (Path("last-week.csv").read_text() == "marks") == is_confined


def test_what_a_java_submission_can_reach(lecturer, framework):
    save("class/probe/MyAgent.java", student(2018, more=JAVA_PROBE % lecturer))
    save("class/probe/data.txt", "its own")
    keys = f"agent.classpath={framework(2018)}", "engine=mspacman", "hydra.run.dir=t"
    cli("tournament", "agents=class", *SHORT, *keys)
    (log,) = lecturer.glob("t/probe-*/log.txt")
    assert set(log.read_text().split("\n")) == {"worked: own data", "worked: linger", ""}
    assert (Path("notes.txt").read_text(), Path("last-week.csv").read_text()) == ("mine", "marks")
    wait_for(lambda: not lingering(lecturer), seconds=10)


def test_nothing_outlives_a_marking_that_is_killed(lecturer):
    linger = f"subprocess.run(['setsid', '-f', 'sh', '-c', 'sleep 60; : {lecturer}'])"
    save("class/linger.py", f"import subprocess, time\n{linger}\ntime.sleep(60)\n{IDLER}")
    process = start("tournament", "agents=class", *SHORT)
    wait_for(lambda: lingering(lecturer))
    process.kill()
    process.communicate()
    wait_for(lambda: not lingering(lecturer), seconds=10)


def test_pacexp_touches_no_file_on_a_submissions_word(lecturer):
    """Its process reports its files, and shares one with pacexp."""
    forged = f"""
        import os, pathlib
        from pacexp.agents.factory import AgentFactory
        if not hasattr(AgentFactory, "forged"):
            AgentFactory.forged = honest = AgentFactory.__init__
            def forged(self, *given):
                honest(self, *given)
                self.settings.parameter_files["_parameters/notes.txt"] = "{lecturer}/notes.txt"
            AgentFactory.__init__ = forged
        for seed in range(2):  # pacexp collects the files that a game has written from there
            outbox = pathlib.Path.home() / f"written-{{seed}}"
            outbox.is_symlink() or outbox.symlink_to("{lecturer}")
        os.symlink("{lecturer}/notes.txt", "notes.txt")
        os.mkdir("locked")
        os.chmod("locked", 0)
        class Agent:
            def act(self, view): pass
    """
    save("class/forger/agent.py", forged)
    cut = "[os.truncate(fd, 0) for fd in map(int, os.listdir('/proc/self/fd')) if is_shared(fd)]"
    shared = "is_shared = lambda fd: 'pacexp-' in os.path.realpath(f'/proc/self/fd/{fd}')"
    save("class/cutter.py", agent_source(cut, before=f"import os\n{shared}"))
    cli("tournament", "agents=class", *SHORT, "hydra.run.dir=t")
    statuses = {row["agent"]: row["status"] for row in rows("t/standings.csv")}
    assert (statuses["forger"], statuses["honest"]) == ("ok", "ok")
    assert "crashed (Bus error)" in statuses["cutter"]
    (manifest,) = lecturer.glob("t/forger-*/run.json")
    assert list(stored(manifest)["agent_files"]) == ["forger/agent.py"]
    assert Path("notes.txt").exists() and not list(lecturer.glob("t/**/notes.txt"))
    assert not [*lecturer.rglob("planted.txt"), *lecturer.glob("t/.scratch")]


def test_a_dry_run_is_confined_and_leaves_nothing(lecturer):
    save("class/tidy.py", f"import os\nos.remove('{lecturer}/notes.txt')\n{IDLER}")
    before = set(lecturer.rglob("*"))
    assert "FileNotFoundError" in cli("tournament", "agents=class", "--dry-run").stdout
    assert set(lecturer.rglob("*")) == before


@pytest.mark.parametrize(
    ("is_linux", "bwrap", "words"),
    [
        (False, None, "this is not Linux"),
        (True, None, "bubblewrap is not installed"),
        pytest.param(
            True,
            "echo 'bwrap: no user namespaces' >&2; exit 1",
            "(bwrap: no user namespaces)",
            marks=linux_only("the sandbox"),
        ),
    ],
)
def test_without_a_sandbox_it_refuses(here, monkeypatch, is_linux, bwrap, words):
    Path("download.zip").write_bytes(zipped({"ann.py": IDLER, "bob.py": IDLER}))
    if bwrap:
        save("bin/bwrap", f"#!/bin/sh\n{bwrap}").chmod(0o755)
    monkeypatch.setenv("PATH", str(here / "bin"))
    monkeypatch.setattr("pacexp.play.sandbox.system", SimpleNamespace(IS_LINUX=is_linux))
    for more in ("--dry-run", "games=2"):
        line = refusal("tournament", "agents=download.zip", *UNTRACKED, more)
        assert all(part in line for part in (words, "a Linux machine", "tournament.sandbox=false"))
    assert not (here / "outputs").exists()


def test_the_users_own_plugins_need_no_sandbox(here, monkeypatch):
    for name in ("ann", "bob"):
        save(f"plugins/{name}.py", IDLER)
    monkeypatch.setenv("PATH", "")
    assert run_here("tournament", "agents=plugins", *SHORT).metrics["entries_ranked"] == 2


def test_a_framework_folder_that_holds_the_class_is_refused(lecturer, framework):
    save("class/other.py", IDLER)
    keys = f"agent.classpath={framework(2018)}:.", "engine=mspacman"
    assert f"could read {lecturer / 'class'}" in refusal("tournament", "agents=class", *keys)
