"""The child process that talks to MLflow, so that MLflow stays out of the measurements."""

import contextlib
import logging
import os
import socket
import sqlite3
import warnings
from collections.abc import Iterator
from typing import Any

from pacexp.base.collector import collector
from pacexp.base.errors import without_secrets
from pacexp.base.process import Reply
from pacexp.base.system import lower_own_priority
from pacexp.tracking.address import Address

# A dead server fails fast. Once a server has answered, it may be busy for a moment.
_IMPATIENT = {"MLFLOW_HTTP_REQUEST_MAX_RETRIES": "0", "MLFLOW_HTTP_REQUEST_TIMEOUT": "8"}
_PATIENT = {
    "MLFLOW_HTTP_REQUEST_MAX_RETRIES": "4",
    "MLFLOW_HTTP_REQUEST_TIMEOUT": "30",
    "MLFLOW_HTTP_REQUEST_BACKOFF_FACTOR": "1",
}


def serve(requests: Iterator[Any], reply: Reply) -> None:
    """Carry out each request: `open` or the name of a method of `Index`, with its arguments.

    Each gets one reply. Once the store has failed, all requests up to the next `open` are skipped,
    since each try may cost seconds. If the parent dies, its runs are logged as they stand.
    """
    lower_own_priority()  # games come first
    logging.disable(logging.CRITICAL)
    warnings.simplefilter("ignore")
    try:
        with collector.paused():
            from pacexp.tracking.index import open_index
    except Exception as error:
        for _ in requests:
            reply({"error": f"MLflow cannot be imported: {_one_line(repr(error))}"})
        return

    users_variables = set(os.environ)
    index, store_works = None, False

    def use(settings: dict[str, str]) -> None:
        os.environ.update({key: settings[key] for key in settings.keys() - users_variables})

    for verb, *arguments in requests:
        try:
            if verb == "open":
                store_works, address = False, arguments[0]
                use(_IMPATIENT)
                with collector.paused():  # MLflow imports its store only now
                    index = open_index(*arguments)
                use(_PATIENT)
                store_works = True
                reply({"list_link": index.list_link, "warning": index.warning})
            else:
                reply({"logged": store_works and getattr(index, verb)(*arguments)})
        except Exception as error:
            if not isinstance(error, ValueError):  # which, like PacexpError, is one folder's fault
                store_works = False
            reply({"error": _cause(error, address)})
    if index:
        with contextlib.suppress(Exception):
            index.log_abandoned()


def _cause(error: Exception, address: Address) -> str:
    causes = list(_chain(error))
    codes = {getattr(cause, "sqlite_errorcode", 0) & 0xFF for cause in causes}
    if codes & {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}:
        return "the store is damaged; move that file aside, and sync will make a new one"
    if codes & {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED}:
        return "the store is locked by another program"
    if any(isinstance(cause, ConnectionError | TimeoutError | socket.gaierror) for cause in causes):
        return "the server does not answer"
    if "Invalid Host header" in str(error):
        return "the server refuses that host name; add it to the server's --allowed-hosts"
    return _one_line(str(error).replace(address.uri, str(address))) or type(error).__name__


def _one_line(text: str) -> str:
    return without_secrets(" ".join(text.split()))[:300]


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__
