"""A sweep's jobs take two short cuts to their configs. Each must end where Hydra's own way does."""

import pytest
from helpers import UNTRACKED, cli, save
from hydra._internal.config_loader_impl import ConfigLoaderImpl
from omegaconf import OmegaConf

from pacexp.base.files import file_name
from pacexp.config.composer import Config
from pacexp.config.flags import flags_as_keys
from pacexp.config.job_configs import JobConfigs
from pacexp.config.request import read_request
from pacexp.studies.grid import grid_of

SWEEPS = [
    "budget=5,null agent=ucs,dijkstra heuristic=cautious",
    "agent.tag='1',1.0,true,word,'' tracking.tags.version=3 seeds=[1,2]",
    "agent.list=[1],[2,3] agent.table={a:1},{b:2} ~ghosts.team",
    "agent.table.a=1,2 agent.table={a:5},{a:6}",
    "agent.list=[1,2] agent.list.0=7,8",
    "agent.depth=1,${budget},2 budget=7,8",
    "experiment=linked budget=1,2",
    "budget=1,2 hydra.sweep.subdir=${hydra.job.override_dirname}",
    "budget=1,2 hydra/launcher=joblib hydra.launcher.n_jobs=2 --config-name=study",
]


@pytest.mark.parametrize("sweep", SWEEPS)
def test_each_job_is_checked_and_launched_with_hydras_own_config(here, sweep):
    save("conf/experiment/linked.yaml", "agent:\n  depth: ${budget}")
    save("conf/study.yaml", "games: 4")
    request, grid = grid_of(read_request(flags_as_keys(sweep.split())))
    composer, master, configs = request.composer, request.config.node, JobConfigs(request)
    fixed = [o for o in request.overrides if not o.is_swept and o.section != "hydra"]
    for number, own in enumerate(grid):
        arguments = [*composer.to_hydra([*fixed, *own]), "hydra.sweep.dir=there"]
        hydras = ConfigLoaderImpl.load_sweep_config(composer.loader, master, arguments)
        launched = composer.loader.load_sweep_config(master, arguments)
        assert OmegaConf.to_yaml(launched) == OmegaConf.to_yaml(hydras)

        checked, folder = configs.of([*fixed, *own], number)
        hydras.hydra.job.num = number
        assert repr(checked._values) == repr(Config(hydras, here)._values)
        assert folder == file_name(str(hydras.hydra.sweep.subdir))


def test_a_bad_value_is_named_before_any_job_plays(here):
    keys = "agent.stride=1,2,0,3", "games=1", "engine.max_ticks=2", *UNTRACKED
    first, *played, _ = cli(*keys, code=1).stderr.splitlines()
    assert first.startswith("job agent.stride=0 failed: agent.stride")
    assert len(played) == 3
