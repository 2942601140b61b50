"""What users of Hydra type from habit works, or is refused with the way to do it here."""

import pytest
import yaml
from helpers import UNTRACKED, cli, played, refusal, run_here, save, stored

from pacexp.agents.discovery import shipped_agents
from pacexp.maze.series import bundled_names

SHORT = ("games=1", "engine.max_ticks=3", *UNTRACKED)
COURSE = "the course's, shared"


def config(*arguments):
    return yaml.safe_load(cli("--cfg", "job", *arguments).stdout)


@pytest.fixture
def course(here, monkeypatch):
    save(f"{COURSE}/heuristic/timid.yml", "\ufeff# Keeps away.\ndiscount: 0.5")
    save("site/shared_presets/heuristic/timid.yaml", "discount: 0.5")
    monkeypatch.syspath_prepend(here / "site")


@pytest.mark.parametrize(
    "words",
    [
        ["--config-dir", COURSE],
        [f"--config-dir={COURSE}", "-cd", "site"],
        ["-cp", COURSE],
        ["hydra.searchpath=[file://site/shared_presets]"],
        ["+hydra.searchpath=[site, pkg://shared_presets]"],
    ],
)
def test_presets_from_another_folder(course, words):
    assert config("heuristic=timid", *words)["heuristic"]["discount"] == 0.5


def test_a_copy_of_our_root_config_may_name_a_folder_of_presets(course):
    save("conf/pacexp.yaml", f"tracking:\n  enabled: false\nhydra:\n  searchpath: {COURSE}")
    assert config("heuristic=timid")["heuristic"]["discount"] == 0.5


def test_another_folder_serves_lists_launchers_and_a_resume(course, here, monkeypatch):
    assert "Keeps away." in cli("list", "heuristic", "-cd", COURSE).stdout
    launcher = "hydra/launcher=joblib", "hydra.launcher.n_jobs=1"
    run_here("-cd", COURSE, "heuristic=timid", "budget=2,3", *launcher, *SHORT, "hydra.run.dir=s")
    monkeypatch.chdir("site")
    cli("resume=../s", "games=2")
    assert stored(here / "s/1/result.json")["config"]["heuristic"]["discount"] == 0.5
    assert len(played(here / "s/1")) == 2


def test_own_presets_come_before_the_courses_and_those_before_ours(course):
    save(f"{COURSE}/heuristic/cautious.yaml", "discount: 0.25")
    save("conf/heuristic/timid.yaml", "discount: 0.75")
    weights = (config("-cd", COURSE, f"heuristic={name}") for name in ("cautious", "timid"))
    assert [own["heuristic"]["discount"] for own in weights] == [0.25, 0.75]


@pytest.mark.parametrize(
    "defaults",
    ["[engine: classic, _self_]", "[pacexp, override engine: classic]", "[base]"],
)
def test_a_config_name_lies_over_our_defaults_and_under_the_command_line(course, defaults):
    save("conf/base.yaml", "defaults: [pacexp, override /engine: classic]")
    save("conf/experiment/deep.yaml", "budget: 9")
    keys = "budget: 7\nheuristic: {discount: 0.6}\nhydra: {searchpath: [site/shared_presets]}"
    save("conf/study.yaml", f"defaults: {defaults}\n{keys}")
    shown = config("-cn", "study")
    assert (shown["engine"]["name"], shown["budget"], shown["games"]) == ("classic", 7, 10)
    assert shown["heuristic"]["discount"] == 0.6
    shown = config("--config-name=study.yaml", "heuristic=timid", "experiment=deep")
    assert (shown["heuristic"]["discount"], shown["budget"]) == (0.5, 9)


def test_a_config_is_named_by_any_path(here, monkeypatch):
    save("shared/my.study.YML", "budget: 7")
    save("work/conf/other.yaml", "budget: 8")
    monkeypatch.chdir("work")
    for path in (str(here / "shared/my.study.YML"), "../shared/my.study"):
        assert config("-cn", path)["budget"] == 7
    save("conf/my.study.yaml", "budget: 9")
    assert "hides" in refusal("-cn", "../shared/my.study")
    save("conf/pacexp.yaml", "budget: 9")
    assert "add --config-name NAME" in refusal("games=1")


def test_what_hydra_or_cfg_has_written_is_a_config(here):
    keys = "agent=ucs", "heuristic.near=2", *SHORT
    first = run_here(*keys)
    again = run_here("--config-path", first.folder / ".hydra", "--config-name", "config")
    assert again.config == first.config
    save("saved.yaml", cli("--cfg", "job", *keys, "seed=1,2").stdout)
    jobs = run_here("-cn", "saved.yaml").jobs
    assert {(job.config["seed"], job.config["heuristic"]["near"]) for job in jobs} == {
        (1, 2),
        (2, 2),
    }


def test_cfg_of_a_sweep_has_what_its_jobs_share_and_what_is_swept(here):
    shown = config("experiment=melbourne", "budget=5,6")
    swept = {"engine.start_level": "1,2,3", "agent.propagation": "max,avg", "budget": "5,6"}
    assert shown["hydra"]["sweeper"]["params"] == swept
    assert "budget" not in shown
    assert (shown["engine"]["levels"], shown["agent"]["plugin"]) == (1, "dijkstra")
    assert config("agent=ucs,dijkstra", "seed=4")["agent"] == {}
    assert not (here / "outputs").exists()


def test_info_resolve_and_package_print_and_play_nothing(course, here):
    printed = cli("--info", "heuristic=timid", "-cd", COURSE).stdout
    assert all(part in printed for part in ("heuristic/timid", COURSE, "discount: 0.5", "joblib"))
    assert "discount" not in cli("--info", "searchpath").stdout
    assert "${now" in cli("--cfg", "hydra", "-p", "hydra.run").stdout
    assert "${now" not in cli("--cfg", "hydra", "-p", "hydra.run", "--resolve").stdout
    assert config("-p", "maze") == {"name": "arcade1"}
    assert not (here / "outputs").exists()


def test_the_environment_fills_text_in_once(here, monkeypatch, drawn):
    monkeypatch.setenv("WHO", "a, b ${oc.env:HOME}")
    monkeypatch.setenv("LEVEL", str(drawn("#P.#")))
    keys = "name=by ${oc.env:WHO}", r"note=${oc.env:UNSET,none} \${oc.env:WHO}", "seed=1,2"
    keys += "maze=${oc.env:LEVEL}", "budget=${oc.env:UNSET,4}", "tracking.tags.x=${oc.env:WHO}"
    first = run_here(*keys, *SHORT)
    for result in (first, run_here(f"resume={first.folder}", "games=2")):
        assert result.name == "by a, b ${oc.env:HOME}"
        assert result.config["note"] == "none ${oc.env:WHO}"
        assert result.config["tracking"]["tags"] == {"x": "a, b ${oc.env:HOME}"}
        assert (result.jobs[0].config["budget"], result.metrics["score_mean"]) == (4, 1)


def test_what_stays_text_or_plays_less_is_named(here):
    assert "${budget} in name stays" in cli("name=b${budget}", *SHORT).stderr
    printed = cli("experiment=charles,melbourne", *SHORT).stderr
    assert "experiment=melbourne plays one job here" in printed


def test_glob_means_the_real_options(here):
    def swept(key):
        return set(config(f"{key}=glob(*)")["hydra"]["sweeper"]["params"][key].split(","))

    assert swept("agent") == set(shipped_agents())
    assert swept("maze") == {*bundled_names(), "generated"}
    jobs = run_here("agent=glob(*,exclude=planner)", *SHORT).jobs
    assert len(jobs) == len(shipped_agents()) - 1


@pytest.mark.parametrize(
    ("words", "cure"),
    [
        (["-cn", "stdy"], "did you mean 'study'"),
        (["-cn", "melbourne"], "write experiment=melbourne"),
        (["-cn", "../study.yaml"], "no config file"),
        (["-cn"], "write -cn NAME"),
        (["--config-dir", "nowhere"], "no folder of presets"),
        (["hydra.searchpath=[pkg://no.such]"], "install it"),
        (["experiment=searching"], "on the command line"),
        (["--experimental-rerun", "x"], "pacexp rerun"),
        (["name=${oc.env:UNSET}"], "no variable 'UNSET'"),
        (["-p", "agent"], "add --cfg job"),
    ],
)
def test_what_cannot_work(here, words, cure):
    save("conf/study.yaml", "budget: 5")
    save("conf/experiment/searching.yaml", "hydra: {searchpath: [conf]}")
    assert cure in refusal(*words)
