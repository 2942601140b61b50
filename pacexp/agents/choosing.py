"""Which file of a folder, and which class of a module, is the agent."""

import inspect
import re
from pathlib import Path
from types import ModuleType

from pacexp.agents.discovery import Plugin
from pacexp.agents.faults import AgentError
from pacexp.agents.files import DEFINES_ACT, is_for_berkeley, sources_of
from pacexp.base.errors import first_few


def main_file(folder: Path) -> Path:
    texts = {folder.parent / name: text for name, text in sources_of(folder).items()}
    if re.search(rb"\b(import|class)\b", texts.get(folder / "__init__.py", b"")):
        return folder / "__init__.py"
    with_act = [file for file, text in texts.items() if DEFINES_ACT.search(text)]
    named = [file for file in texts if file.stem.lower() in ("agent", folder.name.lower())]
    if is_for_berkeley(texts.values()):
        named = list(filter(is_multi_agents, texts))
    for candidates in (named, with_act, list(texts)):
        if len(candidates) == 1:
            return candidates[0]
    if not texts:
        raise AgentError(f"no Python file in {folder}; put the agent there as agent.py")
    names = first_few([file.relative_to(folder) for file in with_act or texts], 4)
    raise AgentError(f"cannot tell which file in {folder} is the agent ({names}); name it agent.py")


def is_multi_agents(file: Path) -> bool:
    """Whether this is multiAgents.py, in which Berkeley's students write their agents."""
    return "multiagents" in file.stem.lower().replace("_", "")


def file_with_berkeley_agent(name: str) -> Path | None:
    """In a project's folder, the name of a class is enough, as it is for the course's `-p`."""
    defines_it = re.compile(rf"^class\s+{re.escape(name)}\b".encode(), re.MULTILINE).search
    files = filter(is_multi_agents, sorted(Path().glob("*.py"), key=lambda file: len(file.name)))
    return next((file for file in files if defines_it(file.read_bytes())), None)


def agent_class_in(plugin: Plugin, module: ModuleType) -> type:
    public = {
        value
        for name, value in vars(module).items()
        if inspect.isclass(value) and callable(getattr(value, "act", None)) and name[0] != "_"
    }
    own = {agent for agent in public if agent.__module__ == module.__name__} or public
    leaves = {a for a in own if not any(b is not a and a in b.__mro__ for b in own)}
    file_name = re.sub(r"[\W_]", "", plugin.name).lower()
    named = {agent for agent in own if agent.__name__.lower() in (file_name, file_name + "agent")}
    for candidates in (named, leaves, {agent for agent in leaves if agent.__name__ == "Agent"}):
        if len(candidates) == 1:
            return candidates.pop()
    if not own:
        raise AgentError(f"agent {plugin.name} has no class with a method act(self, view); add one")
    names = ", ".join(sorted(agent.__name__ for agent in leaves))
    raise AgentError(
        f"agent {plugin.name} has several classes with act ({names}); "
        "name the one to play like the file, or start the others' names with _"
    )
