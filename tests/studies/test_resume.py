"""A resume refuses what the user has changed, and never what a later release has."""

import copy
import json
import shutil

import pytest
from helpers import ROOT, UNTRACKED, agent_source, cli, played, refusal, run_here, save, stored

from pacexp import PacexpError
from pacexp.agents.files import source_hash
from pacexp.runs.changes import changes
from pacexp.runs.manifest import Manifest

RELEASED = sorted(ROOT.glob("tests/released/*/unfinished"))
COLUMNS = ("seed", "score", "ticks", "outcome", "expanded", "generated")
SHORT = ("games=2", "engine.max_ticks=20", *UNTRACKED)


@pytest.mark.parametrize(
    "changed", ["agent's files (bot.py)", "maze", "engine.* settings", "list of seeds"]
)
def test_resume_refuses_what_has_changed(here, drawn, changed):
    save("plugins/bot.py", agent_source("return None"))
    keys = ["agent=bot", f"maze={drawn('#..P#')}", *UNTRACKED]
    run_here(*keys, "hydra.run.dir=run")
    before = (here / "run/run.json").read_text()
    if changed.startswith("agent"):
        save("plugins/bot.py", agent_source("return 3"))
    drawn("#...P#" if changed == "maze" else "#..P#")
    keys += {"engine.* settings": ["engine.lives=1"], "list of seeds": ["seed=1"]}.get(changed, [])
    with pytest.raises(PacexpError) as error:
        run_here(*keys, "resume=run")
    assert f"the {changed} changed" in str(error.value)
    assert (here / "run/run.json").read_text() == before


@pytest.mark.parametrize("kind", ["run", "sweep", "tuning", "tournament"])
@pytest.mark.parametrize("release", RELEASED, ids=lambda folder: folder.parent.name)
def test_an_unfinished_study_of_a_release_ends_as_its_unbroken_one_did(same_place, release, kind):
    """unbroken.json has each study's command, and its games as that release played them."""
    shutil.copytree(release, same_place, dirs_exist_ok=True)
    unbroken, study = stored("unbroken.json")[kind], same_place / kind
    written = {path: path.stat().st_mtime_ns for path in study.rglob("seed*.json")}
    manifests = {path: stored(path) for path in study.rglob("run.json")}
    assert not (study / "result.json").exists()

    warnings = cli(*unbroken["command"].split(), f"resume={kind}").stderr
    if kind != "tournament" and release.parent.name < "0.3":  # the shipped agents have changed
        assert "go on with its copy" in warnings
    games = {
        table.parent.relative_to(study).as_posix(): [
            " ".join(game[column] for column in COLUMNS) for game in played(table.parent)
        ]
        for table in study.rglob("games.csv")
    }
    assert games == unbroken["games"]
    assert {path: path.stat().st_mtime_ns for path in written} == written
    for path, before in manifests.items():
        assert (stored(path)["status"], stored(path)["id"]) == ("finished", before["id"])
    played_by = {
        (run["config"]["agent"]["plugin"], run["agent_hash"])
        for run in map(stored, study.rglob("run.json"))
        if run["kind"] == "run"
    }
    assert len(played_by) == len(dict(played_by))  # new jobs too have played the stored copy


def interrupt(folder):
    """Leave it as if it had been stopped before its last game."""
    (folder / "result.json").unlink()
    (folder / "replays/seed1.json").unlink(missing_ok=True)


def as_if_random_had_been(source, folder):
    """Make it the run of a release in which `random` was this agent."""
    save(folder / "agent/random.py", source)
    manifest = stored(folder / "run.json")
    manifest["agent_hash"] = source_hash({"random.py": source.encode()})
    manifest["agent_files"] = {"random.py": manifest["agent_hash"]}
    manifest["identity"] |= {"agent's source": manifest["agent_hash"], "agent.* settings": {}}
    (folder / "run.json").write_text(json.dumps(manifest))
    interrupt(folder)


OLD_RANDOM = agent_source("view.metric('old', 1)")


def test_the_stored_copy_plays_though_it_lacks_todays_keys(here):
    folder = run_here("agent=random", *SHORT).folder
    as_if_random_had_been(OLD_RANDOM, folder)
    result = run_here("agent=random", *SHORT, f"resume={folder}")
    assert result.games[1].metrics == {"old": 1}


def test_a_stored_copy_that_was_edited_is_not_played(here):
    folder = run_here("agent=random", *SHORT).folder
    as_if_random_had_been(OLD_RANDOM, folder)
    (folder / "agent/random.py").write_text(OLD_RANDOM + "# edited")
    assert "agent's files" in refusal("agent=random", *SHORT, f"resume={folder}")


def test_jobs_that_had_not_begun_play_a_later_jobs_copy(here):
    keys = "agent=random", "engine.lives=1,2,3", *SHORT
    sweep = run_here(*keys).folder
    as_if_random_had_been(OLD_RANDOM, sweep / "1")
    shutil.rmtree(sweep / "0")
    shutil.rmtree(sweep / "2")
    jobs = run_here(*keys, f"resume={sweep}").jobs
    assert [job.games[1].metrics for job in jobs] == [{"old": 1}] * 3


def test_entries_play_on_from_the_copy_of_one_that_is_set_aside(here):
    keys = "tournament", "agents=[random,random:heuristic=default]", "workers=1", *SHORT
    folder = run_here(*keys).folder
    (changed,), (unchanged,) = folder.glob("random-*"), folder.glob("random_heuristic*")
    as_if_random_had_been(OLD_RANDOM, changed)
    as_if_random_had_been(OLD_RANDOM, unchanged)
    manifest = stored(changed / "run.json")
    manifest["identity"]["budget"] = 5
    (changed / "run.json").write_text(json.dumps(manifest))

    entries = run_here(*keys, f"resume={folder}").jobs
    old_games = {entry.name: [bool(game.metrics) for game in entry.games] for entry in entries}
    assert old_games == {"random": [True, True], "random heuristic=default": [False, True]}
    assert len(list(folder.glob("replaced/*"))) == 1


def test_a_users_agent_of_the_same_name_never_stands_in_for_ours(here):
    save("mine/random.py", OLD_RANDOM)
    keys = "agent=mine/random.py,random", *SHORT
    sweep = run_here(*keys).folder
    shutil.rmtree(sweep / "1")
    run_here(*keys, f"resume={sweep}")
    assert "agent.old" not in stored(sweep / "1/result.json")["metrics"]


@pytest.mark.parametrize(
    ("part", "key", "changed"),
    [("engine.* settings", "ghost_points", "engine"), ("heuristic", "food_pull", "heuristic")],
)
def test_a_key_that_a_run_does_not_know_was_at_its_default(here, part, key, changed):
    folder = run_here("budget=5", *SHORT).folder
    manifest = stored(folder / "run.json")
    del manifest["identity"][part][key]
    (folder / "run.json").write_text(json.dumps(manifest))
    interrupt(folder)
    keys = "budget=5", *SHORT, f"resume={folder}"
    assert f"the {part} changed" in refusal(*keys, f"{changed}.{key}=7")
    assert len(run_here(*keys).games) == 2


def test_so_was_a_rule_that_a_tournament_does_not_know():
    now = Manifest.read(RELEASED[0] / "tournament/run.json")
    before = copy.deepcopy(now)
    del before.config["engine"]["ghost_points"]
    assert changes(before, now) == []
    now.config["engine"]["ghost_points"] = 7
    assert changes(before, now) == ["engine.* settings"]


@pytest.mark.parametrize("release", RELEASED[1:], ids=lambda folder: folder.parent.name)
def test_a_released_tournament_goes_on_without_an_entry_that_no_longer_imports(same_place, release):
    shutil.copytree(release, same_place, dirs_exist_ok=True)
    save("mine/agent.py", "def (")
    command = stored("unbroken.json")["tournament"]["command"].split()
    assert run_here(*command, "resume=tournament").metrics["entries_failed"] == 1


def test_a_resume_that_would_drop_a_jobs_games_is_refused(here):
    bot = save("plugins/bot.py", OLD_RANDOM)
    keys = "agent=bot,random", *SHORT
    cli(*keys, "hydra.sweep.dir=s")
    bot.unlink()
    assert "unknown agent 'bot'" in refusal(*keys, "resume=s")
    assert len(run_here("resume=s", "games=3").jobs) == 2


def test_a_changed_study_file_is_refused_and_the_first_command_mends_it(here):
    keys = "agent=random", "seed=0,5", "tournament.scale={0:0,9:1}", *SHORT
    cli(*keys, "hydra.sweep.dir=s")
    cli("resume=s")
    study = stored("s/study.json")
    study["study"]["command"] = None
    save("s/study.json", json.dumps(study))
    assert "repeat the first command" in refusal("resume=s")
    cli(*keys, "resume=s")
    assert len(run_here("resume=s", "games=3").games) == 3
