"""The child process that talks to MLflow, so that MLflow stays out of the measurements."""

import contextlib
import logging
import warnings
from collections.abc import Iterator
from typing import Any

from pacexp.base.errors import PacexpError
from pacexp.base.process import Reply
from pacexp.tracking.index import Index


def serve(requests: Iterator[Any], reply: Reply) -> None:
    """Each request is `open` or a method of `Index`, with its arguments, and gets one reply.

    After a failure of the store it does nothing until the next `open`: each try may cost seconds.
    If the parent dies, its runs are logged as they stand.
    """
    logging.disable(logging.CRITICAL)
    warnings.simplefilter("ignore")
    index, store_works = None, False
    for verb, *arguments in requests:
        try:
            if verb == "open":
                store_works = False
                index = Index(*arguments)
                store_works = True
                reply({"experiment_id": index.experiment_id})
            else:
                reply({"logged": store_works and getattr(index, verb)(*arguments)})
        except Exception as error:
            if not isinstance(error, PacexpError):  # that would be the folder's fault
                store_works = False
            reply({"error": _cause(error)})
    if index:
        with contextlib.suppress(Exception):
            index.log_abandoned()


def _cause(error: Exception) -> str:
    text = " ".join(str(error).split()) or type(error).__name__
    if "Max retries exceeded" in text or "timeout exception" in text or "timed out" in text:
        return "the server does not answer"
    return "the store is locked by another program" if "is locked" in text else text[:300]
