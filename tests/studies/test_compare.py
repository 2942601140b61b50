import re
import shlex

import numpy as np
import pytest
from helpers import UNTRACKED, agent_source, cli, refusal, run_here, save

import pacexp
from pacexp import PacexpError
from pacexp.stats.measures import SCORE

SHORT = ("engine.max_ticks=150", *UNTRACKED)


def play_on(found):
    for line in str(found).splitlines()[-2:]:
        cli(*shlex.split(line.partition("pacexp ")[2]))


def test_a_clear_difference_between_two_runs(here):
    a = run_here("agent=random", "games=20", "hydra.run.dir=a", *SHORT)
    b = run_here("budget=20", "games=30", "hydra.run.dir=b", *SHORT)
    gaps = [y.score - x.score for x, y in zip(a.games, b.games, strict=False)]
    found = pacexp.compare(a, b)
    assert (found.verdict, found.games_needed) == ("better", None)
    assert 0 < found.low < found.difference == pytest.approx(np.mean(gaps))
    assert found.chance_better == np.mean(np.sign(gaps) + 1) / 2
    assert pacexp.compare("a", here / "b") == found
    reverse = pacexp.compare(b, a)
    assert reverse.verdict == "worse"
    assert (reverse.low, reverse.high) == pytest.approx((-found.high, -found.low))
    printed = cli("compare", "a", "b")
    assert (printed.stdout, printed.stderr) == (f"{found}\n", "")
    for words in ("B is better", "the 20 games", "cut off"):
        assert words in printed.stdout


def test_the_printed_commands_give_both_more_games(here):
    run_here("budget=5", "games=3", "hydra.run.dir=my a", *SHORT)
    run_here("budget=30", "games=3", "hydra.run.dir=b", *SHORT)
    found = pacexp.compare("my a", "b")
    assert found.verdict == "undecided"
    play_on(found)
    assert len(pacexp.load("my a").games) == len(pacexp.load("b").games) == 30


def test_the_printed_command_allows_for_seeds_that_are_not_shared(here):
    run_here("budget=5", "games=3", "hydra.run.dir=a", *SHORT)
    run_here("budget=30", "games=3", "seed=1", "hydra.run.dir=b", *SHORT)
    play_on(pacexp.compare("a", "b"))
    assert "the 30 games" in str(pacexp.compare("a", "b"))


def test_identical_games_are_the_same_and_other_rules_are_warned_of(here):
    keys = "agent=greedy", "games=3", *SHORT
    a, b = run_here(*keys), run_here(*keys)
    found = pacexp.compare(a, b)
    assert (found.verdict, found.low, found.high, found.chance_better) == ("same", 0, 0, 0.5)
    for key in ("maze=arcade2", "engine=classic", "engine.lives=1"):
        with pytest.warns(UserWarning, match=f"differ in {key.partition('=')[0]},"):
            pacexp.compare(a, run_here(*keys, key))


def test_lists_are_unpaired():
    a = np.random.default_rng(0).normal(500, 100, 20)
    found = pacexp.compare(a.tolist(), a + 5)
    assert (found.verdict, found.difference) == ("undecided", pytest.approx(5))
    assert found.games_needed is None  # so small a lead says nothing of its true size
    assert 40 < pacexp.compare(a, a + 40).games_needed < 400
    assert pacexp.compare(a, a + 500).chance_better == 1
    assert pacexp.compare(a, a - 500, metric="ticks").verdict == "better"


@pytest.mark.parametrize("bad", [[], [1, float("nan")], ["1"], 5, {1: 2}, "nowhere", [10**400]])
def test_what_cannot_be_compared_is_refused(here, bad):
    with pytest.raises(PacexpError):
        pacexp.compare([1, 2, 3], bad)


def test_a_swept_key_for_each_setting_and_over_all(here):
    keys = "agent=random,greedy", "engine.lives=1,2", "games=20", "hydra.sweep.dir=s"
    sweep = run_here(*keys, *SHORT)
    lines = cli("compare", "s", "--by", "agent").stdout.splitlines()
    assert [(line.split()[0], line.split()[-1]) for line in lines[3:6]] == [
        (setting, "better") for setting in ("1", "2", "all")
    ]
    assert any(line.startswith("agent=greedy is better") for line in lines)
    assert "swept key 'budget'" in refusal("compare", "s", "--by", "budget")
    loaded = pacexp.load("s")
    assert [job.folder for job in loaded.jobs] == [job.folder for job in sweep.jobs]
    assert (loaded.metrics, list(loaded.games)) == (sweep.metrics, list(sweep.games))


def test_two_versions_of_an_agent_have_different_labels(here):
    for folder, move in (("old", "None"), ("new", "view.legal_moves[0]")):
        save("plugins/mine.py", agent_source(f"return {move}"))
        run_here("agent=mine", "games=2", f"hydra.run.dir={folder}", *SHORT)
    for command in ("compare", "report"):
        printed = cli(command, "old", "new").stdout
        assert "version 1" in printed
        assert "version 2" in printed
    assert re.findall(r"version (\d).* (old|new)$", cli("runs").stdout, re.M) == [
        ("2", "new"),
        ("1", "old"),
    ]
    run_here("rerun", "new", "engine.lives=1", "hydra.run.dir=newer")
    printed = cli("compare", "old", "newer").stdout
    assert re.search(r"^engine.lives +3 +1$", printed, re.M)
    assert re.search(r"^- +return None\n\+ +return view.legal_moves\[0\]$", printed, re.M)


def test_a_job_that_may_have_been_picked_is_judged_more_strictly(here):
    keys = "games=6", "engine.max_ticks=60", *UNTRACKED
    base, sweep = run_here("agent=random", *keys), run_here("budget=2,3,4,5", *keys)
    alone = run_here(f"budget={sweep.jobs[0].config['budget']}", *keys)
    with pytest.warns(UserWarning, match="best job"):
        picked = pacexp.compare(base, sweep)
    plain = pacexp.compare(base, alone)
    assert picked.difference == plain.difference and picked.low < plain.low
    assert pacexp.compare(base, sweep.jobs[0].folder).low == picked.low


def test_an_unfinished_run_is_refused_with_its_cure(here):
    run_here("agent=random", "games=2", "hydra.run.dir=a", *SHORT)
    (here / "a/result.json").unlink()
    cli(*shlex.split(refusal("compare", "a", "a").rpartition("with pacexp ")[2]))
    assert pacexp.compare("a", "a").verdict == "same"


def test_failed_jobs_are_named_beside_what_the_others_show(here):
    keys = "budget=1,2,0", "games=2", "hydra.sweep.dir=s", *SHORT
    assert "1 of 3 jobs failed (budget=0)" in cli(*keys, code=1).stdout
    assert "jobs that failed: budget=0" in cli("compare", "s", "--by", "budget").stderr


def test_a_table_that_was_sorted_in_a_spreadsheet_is_refused_with_its_cure(here):
    run_here("agent=random", "games=3", "hydra.run.dir=a", *SHORT)
    heading, *games = (here / "a/games.csv").read_text().splitlines(keepends=True)
    save("a/games.csv", "".join([heading, *reversed(games)]))
    cli(*shlex.split(refusal("compare", "a", "a").rpartition("with pacexp ")[2]))
    assert [game.seed for game in pacexp.load("a").games] == [0, 1, 2]


def test_on_berkeley_won_games_leave_room_for_a_lost_one(here, drawn):
    save("plugins/idler.py", agent_source("return None"))
    keys = "engine=berkeley", f"maze={drawn('#P  . .#')}", *SHORT
    winner, idler = (run_here(f"agent={name}", *keys) for name in ("random", "idler"))
    assert (winner.metrics["win_rate"], idler.metrics["score_mean"]) == (1, -150)
    usual = SCORE.interval(SCORE.values(winner.games))
    low, high = winner.metrics["score_ci_low"], winner.metrics["score_ci_high"]
    assert low < usual.low
    assert high < usual.high
    gap = pacexp.compare(idler, winner)
    assert (gap.low, gap.high) == pytest.approx((low + 150, high + 150))
