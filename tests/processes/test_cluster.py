"""Jobs that submitit plays: pre-empted, dead, or too many for one array."""

import os
from subprocess import CalledProcessError

import pytest
from helpers import UNTRACKED, cli, played, save, stored
from systems import not_on_windows

from pacexp.studies.cluster import _leaving_if_requeued as leaving_if_requeued

pytestmark = not_on_windows("Slurm")

SHORT = ("games=2", "engine.max_ticks=20", "hydra.sweep.dir=s", *UNTRACKED)
BOT = """
    import os, psutil, signal, time
    class Bot:
        def __init__(self, fate: str = "none"):
            self.fate = fate

        def act(self, view):
            if view.tick == 5 and os.path.exists("s/0/replays/seed0.json") and self.fate != "none":
                if not os.path.exists("struck"):
                    open("struck", "w").close()
                    for process in [*psutil.Process().parents()[:3], psutil.Process()]:
                        os.kill(process.pid, getattr(signal, self.fate))
                    time.sleep(60)
            return view.rng.choice(view.legal_moves)
"""


@pytest.fixture
def nodes(here, monkeypatch):
    """submitit plays the jobs here as it would on a cluster; `.ci/slurm` has a real one."""
    monkeypatch.setattr("pacexp.studies.cluster.EXECUTOR", "local")


def test_a_preempted_job_goes_on_and_is_no_crash(nodes, here):
    save("plugins/bot.py", BOT)
    cli("agent=bot", "agent.fate=SIGUSR2,none", "hydra/launcher=submitit_slurm", *SHORT)
    assert (here / "struck").exists()
    assert played("s/0") == played("s/1")


def test_a_job_that_slurm_has_requeued_already_leaves_no_result(here):
    with pytest.raises(SystemExit), leaving_if_requeued():
        raise CalledProcessError(1, ["scontrol", "requeue", "15_1"])
    with pytest.raises(CalledProcessError), leaving_if_requeued():
        raise CalledProcessError(1, ["make"])


def test_a_dead_job_fails_alone(nodes, monkeypatch):
    monkeypatch.setattr("submitit.Job._results_timeout_s", 0)  # it would wait for a slow disk
    save("plugins/bot.py", BOT)
    keys = "agent=bot", "agent.fate=SIGKILL,none", "hydra/launcher=submitit_slurm", *SHORT
    errors = cli(*keys, code=1).stderr
    assert "1 of 2 jobs failed: agent.fate=SIGKILL" in errors
    assert "its process died or was cancelled" in errors
    assert stored("s/result.json")["best"] == "agent.fate=none"


@pytest.mark.parametrize(
    ("keys", "arrays"), [([], ["0-2"]), (["hydra.sweeper.max_batch_size=2"], ["0-1"])]
)
def test_no_array_is_longer_than_slurm_allows(here, monkeypatch, keys, arrays):
    """These stand-ins for Slurm's commands refuse every job; `.ci/slurm` has the real ones."""
    save("bin/sbatch", '#!/bin/sh\ngrep -o "array=[0-9-]*" "$1" >> arrays\nexit 1\n').chmod(0o755)
    settings = "MaxArraySize = 3\nAccountingStorageType = accounting_storage/none"
    save("bin/scontrol", f"#!/bin/sh\necho '{settings}'\n").chmod(0o755)
    save("bin/srun", "#!/bin/sh\n").chmod(0o755)
    monkeypatch.setenv("PATH", f"{here / 'bin'}:{os.environ['PATH']}")
    ended = cli("seed=range(0,5)", "hydra/launcher=submitit_slurm", *keys, *SHORT, code=1)
    assert "this Slurm keeps no accounts" in ended.stderr
    assert (here / "arrays").read_text().split() == [f"array={array}" for array in arrays]
