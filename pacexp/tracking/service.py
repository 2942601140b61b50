"""The child process that talks to MLflow, so that MLflow stays out of the measurements."""

import contextlib
import logging
import os
import socket
import sqlite3
import time
import warnings
from collections.abc import Iterator
from typing import Any

from mlflow.exceptions import MlflowException

from pacexp.base.errors import PacexpError, without_secrets
from pacexp.base.process import Reply
from pacexp.tracking.address import IMPATIENT, PATIENT, Address
from pacexp.tracking.index import Index

_PAUSES = (0.3, 1.2)  # seconds, between tries at a first contact
_QUICK_SECONDS = 3


def serve(requests: Iterator[Any], reply: Reply) -> None:
    """Each request is `open` or a method of `Index`, with its arguments, and gets one reply,
    after any number of `progress`.

    After a failure of the store it does nothing until the next `open`: each try may cost seconds.
    If the parent dies, its runs are logged as they stand.
    """
    logging.disable(logging.CRITICAL)
    warnings.simplefilter("ignore")
    users_choice = set(os.environ)
    index, store_works = None, False

    def use(settings: dict[str, str]) -> None:
        os.environ.update({key: settings[key] for key in settings.keys() - users_choice})

    for verb, *arguments in requests:
        try:
            if verb == "open":
                store_works, address = False, arguments[0]
                use(IMPATIENT)
                index = _open(*arguments, lambda: reply({"progress": True}))
                use(PATIENT)
                store_works = True
                found = {"experiment_id": index.experiment_id, "view": index.view}
                reply({**found, "warning": index.warning})
            else:
                reply({"logged": store_works and getattr(index, verb)(*arguments)})
        except Exception as error:
            if not isinstance(error, PacexpError):  # that would be the folder's fault
                store_works = False
            reply({"error": _cause(error, address)})
    if index:
        with contextlib.suppress(Exception):
            index.log_abandoned()


def _open(address: Address, *others: Any) -> Index:
    """A server's quick refusal may be a passing one. Silence is not waited for twice."""
    if address.is_server:
        for pause in _PAUSES:
            began = time.monotonic()
            try:
                return Index(address, *others)
            except MlflowException:
                if time.monotonic() - began > _QUICK_SECONDS:
                    raise
            time.sleep(pause)
    return Index(address, *others)


def _cause(error: Exception, address: Address) -> str:
    causes = list(_chain(error))
    codes = {getattr(cause, "sqlite_errorcode", 0) & 0xFF for cause in causes}
    if codes & {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}:
        return "the store is damaged; move that file aside, and sync will make a new one"
    if codes & {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED}:
        return "the store is locked by another program"
    if any(isinstance(cause, ConnectionError | TimeoutError | socket.gaierror) for cause in causes):
        return "the server does not answer"
    text = " ".join(str(error).split()) or type(error).__name__
    return without_secrets(text.replace(address.uri, str(address)))[:300]


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__
