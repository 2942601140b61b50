"""What import-linter cannot hold."""

import graphlib
import re

import grimp
from helpers import ROOT


def test_no_import_circle():
    """Imports inside functions, and those only for types, count too."""
    graph = grimp.build_graph("pacexp", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "pacexp.engines.arena" in imports["pacexp.runs.job"]  # one of that kind
    graphlib.TopologicalSorter(imports).prepare()  # raises CycleError
    # `import pacexp` would reach any module by attribute, unseen.
    assert [module for module in imports if "pacexp" in imports[module]] == []


def test_no_private_name_of_hydras_is_used():
    private = re.compile(r"(hydra|omegaconf)\._|\._return_value")
    assert not [
        path for path in ROOT.glob("pacexp/**/*.py") if private.search(path.read_text("utf-8"))
    ]


def test_only_base_system_asks_which_system_this_is():
    asking = re.compile(r"sys\.platform|os\.name|platform\.system|hasattr\((os|signal)\b")
    sources = [*ROOT.glob("pacexp/**/*.py"), *ROOT.glob("plugins/**/*.py")]
    folders = {path.parent for path in sources if asking.search(path.read_text("utf-8"))}
    assert folders == {ROOT / "pacexp/base/system"}
