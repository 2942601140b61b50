"""What a sweep says is proven, and by which measure."""

import re

import pytest
from helpers import UNTRACKED, agent_source, cli, refusal, rows, run_here, save, stored

import pacexp

SHORT = ("engine.max_ticks=150", "hydra.sweep.dir=s", *UNTRACKED)
RACE = ("engine.max_ticks=200", *SHORT[1:])


def ranks():
    return [(row["best_rank"], row["worst_rank"]) for row in rows("s/report.csv")]


def findings():
    return "\n".join(stored("s/result.json")["findings"])


def test_an_unproven_order_is_no_result(here):
    printed = cli("budget=20,25,30", "games=6", *SHORT).stdout
    assert printed.count("pacexp ") == 1 and "resume=s games=auto" in printed
    assert "s/report.html" in printed and "rank" not in printed
    table = rows("s/report.csv")
    assert [row["rank"] for row in table] == ["1", "2", "3"]
    assert list(table[0])[-2:] == ["best_rank", "worst_rank"]
    assert ranks() == [("1", "3")] * 3
    pages = [(here / "s" / name).read_text("utf-8") for name in ("report.md", "report.html")]
    for text in (printed, cli("report", "s").stdout, *pages):
        assert re.search(f"budget={table[0]['budget']} .*may be luck", text)


def test_a_clear_winner_needs_no_more_games(here):
    printed = cli("agent=random,dijkstra", "budget=20", "games=20", *SHORT).stdout
    assert "agent=dijkstra is best" in printed and "pacexp replay s/1\n" in printed
    assert ranks() == [("1", "1"), ("2", "2")]


def test_five_games_prove_nothing(here):
    printed = cli("agent=random,greedy", "games=5", *SHORT).stdout
    assert "too few" in printed and ranks() == [("1", "2")] * 2
    assert "greedy is best" in cli("resume=s", "games=6").stdout


@pytest.mark.parametrize(
    "key", ["maze=arcade1,tie", "engine=console,classic", "seed=0,100", "engine.start_level=1,2"]
)
def test_unlike_games_are_not_ranked_against_each_other(here, key):
    printed = cli("agent=greedy", "maze=arcade", key, "games=10", *SHORT).stdout
    assert "best" not in printed and "most" not in printed
    assert ranks() == [("1", "1")] * 2


@pytest.mark.parametrize("engine", ["console", "mspacman"])
def test_deaths_are_counted(here, engine):
    save("plugins/still.py", agent_source("return None"))
    for lives in (1, 2):
        keys = f"engine={engine}", f"engine.lives={lives}", "games=2"
        result = run_here("agent=still", *keys, *UNTRACKED)
        due = lives + (engine == "console")  # whose lives are spare ones
        assert [(game.outcome, game.deaths) for game in result.games] == [("lost", due)] * 2
        assert rows(result.folder / "games.csv")[0]["deaths"] == str(due)
        assert result.metrics["deaths_mean"] == due


@pytest.mark.parametrize(
    ("metric", "name", "best"), [("deaths", "deaths_mean", min), ("ticks", "ticks_mean", min)]
)
def test_a_metric_chooses_what_is_ranked_and_plotted(here, metric, name, best):
    keys = "agent=random", "engine.lives=1,3", "games=20", "hydra.sweep.dir=s"
    result = run_here(*keys, f"metric={metric}", *UNTRACKED)
    assert result.jobs[0].config["engine"]["lives"] == 1
    assert result.metrics[name] == best(job.metrics[name] for job in result.jobs)
    assert (here / f"s/{metric}_by_engine_lives.png").is_file()
    assert "engine.lives=3 is best" in cli("resume=s", "metric=score").stdout
    left = {path.name for path in here.glob("s/*_by_*")}
    assert left == {"score_by_engine_lives.png", "score_by_engine_lives.pdf"}


def test_a_metric_where_it_means_nothing(here):
    assert "metric=" in refusal("agent=random", "metric=win")
    assert "metric=" in refusal("tournament", "agents=[random,greedy]", "metric=ticks")
    assert "expanded, generated, memory" in refusal("budget=1,2", "metric=speed")
    assert "cannot be swept" in refusal("budget=1,2", "metric=win,score")


def test_melbourne_states_its_two_findings(here):
    keys = "experiment=melbourne", "engine.start_level=1,2", "budget=1,30", "games=6"
    printed = cli(*keys, *SHORT).stdout
    assert re.search("^budget=30 .*may be luck", printed, re.M)
    (command,) = re.findall(": +pacexp (.*)", printed)
    printed = cli(*command.split()).stdout
    assert "budget=30 is better" in printed and "agent.propagation=avg" in printed


def test_melbourne_names_all_budgets_that_play_the_best_games(here):
    act = "return None if self.budget < 5 else view.rng.choice(view.legal_moves)"
    start = "class Bot:\n    def __init__(self, budget=1): self.budget = budget\n"
    save("plugins/bot.py", f"{start}    def act(self, view): {act}")
    printed = cli("agent=bot", "report=melbourne", "budget=1,10,20", "games=30", *SHORT).stdout
    assert "budget=10 and 20 are best" in printed


def test_melbournes_levels_weigh_the_same_and_a_repeat_adds_nothing(here):
    keys = "report=melbourne", "maze=arcade", "budget=5", "engine.max_ticks=50", *UNTRACKED
    for folder, level, games in (("a", 1, 2), ("b", 2, 5), ("c", 2, 3)):
        cli(*keys, f"engine.start_level={level}", f"games={games}", f"hydra.run.dir={folder}")
    cli("report", "a", "b", "c", "--out", "r")
    table = {row["level"]: row for row in rows("r/melbourne.csv")}
    assert {level: row["games"] for level, row in table.items()} == {"1": "2", "2": "5", "all": "4"}
    scores = [game.score for run in "ab" for game in pacexp.load(run).games[:2]]
    assert float(table["all"]["score_mean"]) == sum(scores) / 4


def test_a_race_is_reported_alike_beside_another_run(here):
    cli("budget=1,10,100", "agent.propagation=max,avg", "games=auto", "max_games=120", *RACE)
    cli("budget=10", "maze=tie", "hydra.run.dir=other", *UNTRACKED)
    cli("report", "s", "other", "--out", "r")
    assert "changed neither" not in (here / "r/report.md").read_text("utf-8")
    places = [
        {row["folder"]: (row["best_rank"], row["worst_rank"]) for row in rows(f"{at}/report.csv")}
        for at in "sr"
    ]
    assert places[0].items() < places[1].items()
    assert not re.search("may be luck. This uses only", findings())
    assert "the 30 games" in cli("compare", "s", "--by", "budget").stdout
    assert "play up to" not in cli("resume=s").stderr


def test_a_pattern_sweeps_maze_files(here, drawn):
    for number in (10, 2):
        drawn(f"#{'.' * number}P#", name=f"Levels/t_{number}.maze")
    drawn("#.P#", name="Levels/level1.maze")
    result = run_here("maze=Levels/t_*.maze", "agent=greedy", "games=1", *UNTRACKED)
    names = [pacexp.load(result.folder / job).name for job in "01"]
    assert (names, len(result.jobs)) == (["maze=t_2.maze", "maze=t_10.maze"], 2)
    assert "no file matches" in refusal("maze=Levels/x_*.dat")


def test_melbourne_tests_on_our_mazes(here):
    cli("experiment=melbourne_tests", "games=3", "budget=50", *SHORT[1:])
    table = rows("s/melbourne_tests.csv")
    assert [row["maze"] for row in table] == ["escape", "far_food", "tie"]
    for job, row in enumerate(table):
        games = pacexp.load(f"s/{job}").games
        assert int(row["cleared"]) == sum(game.outcome == "won" for game in games)
        assert float(row["deaths_mean"]) == pytest.approx(sum(game.deaths for game in games) / 3)
        assert float(row["ticks_mean"]) <= 1000


def test_melbourne_tests_on_the_courses_levels(here, reference):
    levels = reference / "console/levels"
    cli("experiment=melbourne_tests", f"maze={levels}", "games=1", "budget=10", *SHORT[1:])
    names = {path.name for path in levels.glob("t_*")}
    assert names
    assert {row["maze"] for row in rows("s/melbourne_tests.csv")} == names


def test_lives_that_are_never_needed_change_nothing(here):
    cli("engine.lives=1,3", "games=2", *SHORT, "engine.max_ticks=10")
    assert "engine.lives changed neither" in findings()


def test_a_sweep_of_several_keys_gives_a_verdict_on_each_key_of_the_agent(here):
    keys = "budget=1,30", "agent.propagation=max,avg", "engine.lives=1,2", "games=20"
    cli(*keys, *SHORT)
    (budget,) = re.findall("^budget=30 is better.* than budget=1,.*", findings(), re.M)
    assert re.search("agent.propagation=(max|avg) .* than agent.propagation=", findings())
    assert "than engine.lives" not in findings()
    assert budget in (here / "s/report.md").read_text("utf-8")
    assert budget in cli("compare", "s", "--by", "budget").stdout


def test_an_agent_that_ignores_a_key_has_no_part_in_its_verdict(here):
    def lead(agents):
        cli(f"agent={agents}", "budget=1,30", "games=4", SHORT[0], *UNTRACKED)
        return re.search("scored (.*) more", cli("compare", "last", "--by", "budget").stdout)[1]

    assert lead("dijkstra") == lead("greedy,dijkstra")
    assert not list(pacexp.load("last").folder.glob("score_by_run.*"))


def test_a_keys_verdict_says_that_it_lacks_a_failed_jobs_setting(here):
    source = "class A:\n    def __init__(self, a=0, b=0): self.a = a; 1 / (a * b - 1)\n"
    save("plugins/odd.py", source + "    def act(self, view): return 1 + 2 * self.a\n")
    cli("agent=odd", "agent.a=0,1", "agent.b=0,1", "games=2", *SHORT, code=1)
    assert findings().count("a job has failed are left out") == 2
    assert "failed (agent.a=1 agent.b=1)" in (here / "s/ranking.tex").read_text("utf-8")


def test_deaths_are_no_good_measure_where_most_games_are_lost(here):
    keys = "agent=random,greedy", "games=2", "metric=deaths", *UNTRACKED
    assert "Most games were lost" in cli(*keys, "engine=mspacman").stdout
    assert "were lost" not in cli(*keys, "engine.max_ticks=20").stdout
