import pytest

from pacexp.config.arguments import Interval, Override, label
from pacexp.config.compose import Composer


@pytest.mark.parametrize(
    ("argument", "expected"),
    [
        ("+budget=5", Override("budget", ("5",))),
        ("budget=range(1,3)", Override("budget", ("1", "2"))),
        ("seeds=[1,2]", Override("seeds", ("[1,2]",))),
        ("name='a,b'", Override("name", ("a,b",))),
        ("maze=a (1).lay,b.lay", Override("maze", ("a (1).lay", "b.lay"))),
        ("+agent.hydration=1", Override("agent.hydration", ("1",))),
        ("+hydra.job.x=1", Override("+hydra.job.x", ("1",))),
        ("~budget", Override("~budget", ())),
        ("budget=tag(log,interval(1,9))", Override("budget", (), Interval(1, 9, log=True))),
    ],
)
def test_arguments_as_people_type_them(here, argument, expected):
    assert Composer().parse([argument]) == [expected]


def test_a_label_has_each_keys_last_value_short_paths_and_nothing_incidental(here):
    arguments = "budget=1", "workers=2", "maze=far/away.lay", "hydra/launcher=joblib", "budget=2,3"
    assert label(Composer().parse(arguments)) == "budget=2,3 maze=away.lay"
