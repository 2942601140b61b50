"""How many cores this process may use.

joblib knows too, but importing it is slow and changes the environment that agents are given.
"""

import contextlib
import math
import os
import sys
from pathlib import Path

_CGROUP = Path("/sys/fs/cgroup")
_QUOTA_FILES = (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"])  # versions 2 and 1


def available_cores() -> int:
    """Count the cores that this process's affinity and its container's CPU quota allow."""
    if sys.platform != "linux":
        return os.cpu_count() or 1
    cores = len(os.sched_getaffinity(0))
    for names in _QUOTA_FILES:
        with contextlib.suppress(OSError, ValueError):  # without a quota it is "max", or -1
            words = " ".join((_CGROUP / name).read_text() for name in names).split()
            quota, period = map(int, words)
            if quota > 0:
                return min(cores, math.ceil(quota / period))
    return cores
