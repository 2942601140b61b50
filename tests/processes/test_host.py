"""`pacexp.run` leaves its caller's process as it found it."""

import subprocess
import sys

from helpers import agent_source, save

HOST = """
    import argparse, gc, logging, os, random, signal, sys, threading, warnings
    import hydra, numpy, psutil
    from hydra.core.config_store import ConfigStore
    from hydra.core.hydra_config import HydraConfig
    from omegaconf import OmegaConf
    import pacexp
    from pacexp.base.usage import peak_bytes

    argparse.ArgumentParser._check_help = lambda *_: None  # or no Hydra app starts on Python 3.14
    ConfigStore.instance().store("ppo", {"rate": 1}, group="agent")
    OmegaConf.register_new_resolver("mine", lambda: 1)

    PEAK_KB = 600_000
    len(b"x" * 1024 * PEAK_KB)

    def state():
        return {
            "agents": ConfigStore.instance().list("agent"),
            "job": HydraConfig.get().job.name,
            "resolver": OmegaConf.has_resolver("mine"),
            "collector": (gc.isenabled(), gc.get_freeze_count(), gc.get_threshold()),
            "generators": (random.getstate(), numpy.random.get_state()[1].tolist()),
            "folder": os.getcwd(),
            "environment": dict(os.environ),
            "path": (list(sys.path), "helper" in sys.modules),
            "signals": [signal.getsignal(n) for n in (signal.SIGINT, signal.SIGTERM)],
            "streams": (sys.stdin, sys.stdout, sys.stderr),
            "logging": (logging.root.level, list(logging.root.handlers)),
            "own logger": logging.getLogger("mine").disabled,
            "peak": (peak_bytes([psutil.Process()]) or 0) > 1024 * PEAK_KB,
            "children": psutil.Process().children(recursive=True),
        }

    @hydra.main(version_base="1.3")
    def main(config):
        gc.disable()
        before = state()
        for keys in (["agent=greedy"], ["agent=bot,greedy", "tracking.enabled=false"]):
            pacexp.run(*keys, "games=1", "engine.max_ticks=5", "pictures=false")
        print([name for name, value in state().items() if value != before[name]])

    main()
"""


def test_inside_a_hydra_app(tracked):
    save("plugins/helper.py", "import os, sys; os.chdir('/'); sys.path.append('x')")
    save("plugins/bot.py", agent_source("return None", before="import helper"))
    printed = subprocess.check_output([sys.executable, save("host.py", HOST)], text=True)
    assert printed.splitlines()[-1] == "[]"
