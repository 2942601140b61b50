"""Names, notes, tags and descriptions in a real store."""

import pytest
from helpers import cli, logged_runs, mlflow_client, refusal, save, stored

QUICK = ("agent=greedy", "games=1", "engine.max_ticks=5", "pictures=false")
DESCRIPTION = "mlflow.note.content"


def test_a_note_and_tags_reach_every_folder_and_run_of_a_sweep(tracked):
    labels = "note=wider, radius=3", "+tracking.tags.version=1.10", "tracking.tags.a.b=x,y"
    cli(*QUICK, "seed=0,1", *labels, "hydra.sweep.dir=s")
    cli("resume=s", "games=2")
    tags = {"version": "1.10", "a.b": "x,y"}
    for folder in ("s", "s/1"):
        config = stored(f"{folder}/run.json")["config"]
        assert (config["note"], config["tracking"]["tags"]) == ("wider, radius=3", tags)
    runs = logged_runs()
    assert len(runs) == 3
    for run in runs:
        assert run.data.tags.items() >= tags.items()
        assert "**Note:** wider, radius=3" in run.data.tags[DESCRIPTION]
    assert runs[-1].data.params.items() >= {"agent": "greedy", "maze": "arcade1"}.items()


def test_a_finished_run_takes_new_labels_and_keeps_edits_made_in_mlflow(tracked):
    cli(*QUICK, "tracking.tags.a=1", "hydra.run.dir=r")
    cli("resume=r", "note=later", "name=mine", "tracking.tags.b=2")
    assert stored("r/result.json")["config"]["note"] == "later"
    (run,) = logged_runs()
    assert (run.info.run_name, run.data.tags["a"], run.data.tags["b"]) == ("mine", "1", "2")
    assert "later" in run.data.tags[DESCRIPTION]

    for key in (DESCRIPTION, "a"):
        mlflow_client().set_tag(run.info.run_id, key, "edited")
    cli("resume=r", "games=2")
    cli("sync", "r")
    (run,) = logged_runs()
    assert (run.data.metrics["games"], run.data.tags[DESCRIPTION], run.data.tags["a"]) == (
        *(2, "edited", "edited"),
    )


def test_long_values_are_told_apart_by_the_jobs_number(tracked, drawn):
    for number in (1, 2):
        drawn("#P" + "." * number + "#", name=f"a_maze_with_a_long_name_{number}.maze")
    cli(*QUICK, "maze=a_maze*")
    *jobs, parent = (run.info.run_name for run in logged_runs())
    assert sorted(name[:9] for name in jobs) == ["#0 a_maze", "#1 a_maze"]
    assert parent.startswith("maze=a_maze")


def test_the_experiment_comes_from_the_environment_and_a_resume_stays_there(tracked, monkeypatch):
    monkeypatch.setenv("MLFLOW_EXPERIMENT_NAME", "week 3")
    cli(*QUICK, "seed=0,1", "hydra.sweep.dir=s")
    cli(*QUICK, "tracking.experiment=typed")
    monkeypatch.setenv("MLFLOW_EXPERIMENT_NAME", "")
    cli("resume=s", "games=2")
    assert [run.data.metrics["games"] for run in logged_runs(experiment="week 3")] == [2] * 3
    assert (len(logged_runs(experiment="typed")), logged_runs()) == (1, [])


@pytest.mark.parametrize(
    ("argument", "cure"),
    [
        ("tags.version=3", "write tracking.tags.version"),
        ("tracking.tags=3", "write tracking.tags.NAME=value"),
        ("tracking.tags.a b=3", "cannot name a tag"),
        ("tracking.tags.pacexp.id=3", "choose another name"),
        ("experiment=taken", "choose another name"),
        ("note=" + "x" * 2001, "shorten it"),
    ],
    ids=lambda text: text[:24],
)
def test_labels_that_cannot_be_kept(here, argument, cure):
    save("conf/experiment/taken.yaml", "tracking: {tags: {mlflow.parentRunId: x}}")
    assert cure in refusal(*QUICK, argument)
