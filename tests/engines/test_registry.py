import pytest
from helpers import ENGINES, ROOT

from pacexp.engines import registry
from pacexp.engines.state import COMMON_HEAD


@pytest.mark.parametrize("name", ENGINES)
def test_an_engine_keeps_what_the_shared_code_relies_on(name):
    rules, engine = registry.rules_class(name), registry.engine_named(name)
    assert rules.name == name
    assert rules().team("course") in rules.teams
    assert rules.version >= 1
    assert engine.head.fields.items() >= COMMON_HEAD.fields.items()
    assert engine.tables._fields == ("levels", "nodes", "distances", "other_team")


def test_every_folder_is_listed_and_has_tables_of_its_own():
    folders = {path.parent.name for path in ROOT.glob("pacexp/engines/*/engine.py")}
    assert folders == {folder for folder, _ in registry.ENGINES.values()}
    assert len({registry.engine_named(name).tables for name in ENGINES}) == len(folders)
