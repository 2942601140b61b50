"""Runs MLflow's own server on loopback, for its UI."""

import contextlib
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from pacexp.base.errors import PacexpError
from pacexp.base.system import IS_LINUX, GroupLeader
from pacexp.tracking.address import QUIET, Address

HOST = "127.0.0.1"  # never more: the UI's assistant can run commands on this machine
_USUAL_PORT = 5000
_START_SECONDS = 180


@contextlib.contextmanager
def ui_server(address: Address, port: int | None) -> Iterator[tuple[str, subprocess.Popen[bytes]]]:
    """Start the server, and give its URL and its process once it answers."""
    port = _free_port(port)
    environment = {**os.environ, **QUIET} | {
        "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false",
        "MLFLOW_BACKEND_STORE_URI": address.uri,  # a command line would show its password to all
        "PYTHONSAFEPATH": "1",
    }
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryFile() as log:
        environment["PATH"] = empty  # if it finds docker, the server contacts its daemon
        files = address.artifacts if address.database else Path.cwd() / "artifacts"
        command = [sys.executable, "-m", "mlflow", "server"]
        command += ["--artifacts-destination", files.as_uri()]
        command += ["--host", HOST, "--port", str(port), "--workers", "1"]
        command += ["--app-name", "pacexp"]  # ui_app.py, by its entry point
        server = GroupLeader(
            command, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )
        try:
            deadline = time.monotonic() + _START_SECONDS
            while not _answers(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    log.seek(0)
                    last = (log.read().decode(errors="replace").splitlines() or ["no reason"])[-1]
                    raise PacexpError(f"the MLflow server did not start: {last}")
                time.sleep(0.2)
            yield f"http://{HOST}:{port}", server
        finally:
            server.kill_group()


def _free_port(wanted: int | None) -> int:
    for port in [_USUAL_PORT, 0] if wanted is None else [wanted]:
        with socket.socket() as probe, contextlib.suppress(OSError, OverflowError):
            if IS_LINUX:  # elsewhere this would also take a port that is in use
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((HOST, port))
            return probe.getsockname()[1]
    raise PacexpError(f"port {wanted} cannot be used; choose another with --port")


def _answers(port: int) -> bool:
    try:
        with contextlib.closing(HTTPConnection(HOST, port, timeout=2)) as connection:
            connection.request("GET", "/health")
            return connection.getresponse().status == 200
    except (OSError, HTTPException):
        return False
