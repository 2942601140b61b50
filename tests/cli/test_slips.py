"""What cannot apply is refused, and the usual slips get the right spelling."""

import pytest
from helpers import UNTRACKED, cli, refusal, save


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("agent=greedy budget=10", "budget"),
        ("agent=greedy,random budget=10,100", "budget"),
        ("agent=greedy budget=interval(1,1000)", "budget"),
        ("agent=ucs heuristic.discount=0.5,0.9", "heuristic.discount"),
        ("agent=ucs heuristic=default,cautious", "heuristic=cautious"),
        ("agent=greedy experiment=tune_dijkstra", "heuristic.invincible"),
        ("tournament agents=[greedy,random] budget=5", "budget"),
        ("tournament agents=[greedy,random] agent.depth=5", "agent.depth"),
        ("tournament agents=[dijkstra,greedy:budget=5] --dry-run", "budget"),
        ("watch agent=greedy heuristic.discount=0.5", "heuristic.discount"),
        ("check-agent greedy budget=5", "budget"),
        ("heuristic=empty", "empty.yaml"),
    ],
)
def test_a_key_that_no_agent_takes_is_refused_before_anything_plays(here, words, named):
    save("conf/heuristic/empty.yaml", "# discount: 0.5\n")
    assert named in refusal(*words.split(), *UNTRACKED)
    assert [path.name for path in here.iterdir()] == ["conf"]


@pytest.mark.parametrize(
    ("words", "right"),
    [
        ("--budget 500", "pacexp budget=500"),
        ("agent=ucs --engine.lives=1 games 3 --quick", "agent=ucs engine.lives=1 games=3 --quick"),
        ("budget = 500", "pacexp budget=500"),
        ("run agent=ucs", "pacexp agent=ucs"),
        ("watch --agent ucs", "pacexp watch agent=ucs"),
        ("-m hydra/sweeper=optuna", "=interval("),
    ],
)
def test_a_slip_gets_the_right_spelling(here, words, right):
    assert right in refusal(*words.split())


def test_a_sorted_range_keeps_its_values(here):
    assert "40,30,20,10" in cli("budget=sort(range(10,45,10),reverse=true)", "--cfg", "job").stdout
