"""A run's record of its agent: the copy of its files, their digests, and warnings about it."""

from pathlib import PurePosixPath

from pacexp.agents.faults import AgentError
from pacexp.agents.files import MAX_BYTES, MAX_FILES, AgentFiles
from pacexp.base.errors import first_few
from pacexp.base.process import Message
from pacexp.play.worker import Imported, Worker
from pacexp.runs.folder import AGENT, RunFolder


class KeptAgent:
    """Data that the agent reads only in play joins the record then, and what it writes leaves."""

    def __init__(self, folder: RunFolder, name: str, imported: Imported) -> None:
        self._folder, self._name = folder, name
        self._source_hash = imported.settings.source_hash
        self._files = imported.files.copy()
        self._files.digests = dict(folder.manifest.agent_files or {})
        self._written: set[str] = set()
        self._found_changed: dict[Worker, set[str]] = {}
        self._warnings = dict.fromkeys([*(folder.manifest.warnings or ()), *imported.warnings])
        for name in self._files.digests:
            if not self._store(name):
                raise self._changed(name)
        self._save(rehash=False)

    def agrees_with(self, files: AgentFiles) -> bool:
        """Whether another import of the agent has found the same in the files known here."""
        known = dict(self._files.digests)
        return all(known.get(name, digest) == digest for name, digest in files.digests.items())

    def hear(self, worker: Worker, message: Message) -> None:
        name = str(message.get("read") or message.get("wrote") or "")
        if ".." in PurePosixPath(name).parts or name.startswith("/"):
            return
        if "warning" in message and message["warning"] not in self._warnings:
            self._warnings[str(message["warning"])] = None
            self._save(rehash=False)
        elif "wrote" in message:
            self._written.add(name)
            if self._files.digests.pop(name, None):
                self._folder.remove_stored(name)
                self._save(rehash=True)
        elif "read" in message and name not in self._written:
            is_unchanged = self._record_read(name, message["digest"])
            if not is_unchanged:
                self._found_changed.setdefault(worker, set()).add(name)

    def check_game_of(self, worker: Worker) -> None:
        """Only when a game is over is it known whether the agent itself has changed a file."""
        if edited := self._found_changed.pop(worker, set()) - self._written:
            raise self._changed(min(edited))

    def _record_read(self, name: str, digest: str) -> bool:
        """False if the file is not as it was."""
        if name in self._files.digests:
            return self._files.digests[name] == digest
        self._files.digests[name] = digest
        if not self._store(name):
            del self._files.digests[name]
            return False
        self._save(rehash=True)
        return True

    def _store(self, name: str) -> bool:
        """False if the file is not as it was."""
        if not self._files.is_stored(name):
            return True
        content = self._files.content(name)
        if content is None:
            return False
        self._folder.store_sources({name: content})
        return True

    def _changed(self, name: str) -> AgentError:
        return AgentError(
            f"agent {self._name}'s {name} was changed during the run; run again, or restore it "
            f"from {self._folder.path / AGENT} and resume"
        )

    def _save(self, rehash: bool) -> None:
        files, manifest, warnings = self._files, self._folder.manifest, list(self._warnings)
        if left_out := [name for name in files.digests if files.is_past_the_limits(name)]:
            warnings.append(
                f"agent {self._name} is over the limit of {MAX_BYTES // 10**6} MB or "
                f"{MAX_FILES:,} files, so runs keep no copy of {first_few(left_out, 3)}, and "
                "know an edit there only by size and time; keep those files yourself"
            )
        self._folder.update(
            agent_files=dict(files.digests),
            agent_hash=files.hash(self._source_hash) if rehash else manifest.agent_hash,
            warnings=list(dict.fromkeys(warnings)) or None,
        )
