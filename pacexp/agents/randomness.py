"""Seeds `random` and `numpy.random`, so that agents which use them play the same games again."""

import contextlib
import functools
import random
import tempfile
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from pacexp.engines.seeds import derived_seed

_seeds = random.Random(0)  # for generators that are made without one
_seeders: list[Callable[[int], None]] = []


@contextlib.contextmanager
def generators_seeded(seed: int) -> Iterator[None]:
    before = random.getstate(), np.random.get_state()
    random.seed(derived_seed(seed, "random"))
    np.random.seed(derived_seed(seed, "numpy"))
    _seeds.seed(derived_seed(seed, "seeds"))
    for seeder in _seeders:
        seeder(derived_seed(seed, "numba"))
    try:
        yield
    finally:
        random.setstate(before[0])
        np.random.set_state(before[1])


@functools.cache
def seed_new_generators() -> None:
    """From now on `random.Random()` and `numpy.random.default_rng()` follow the game's seed."""
    from pacexp.base.private_numba import seed_compiled_generators  # numba is slow to import

    _seeders.append(seed_compiled_generators)
    tempfile.mktemp()  # have tempfile make its generator now, as its names must not repeat
    seed = random.Random.seed

    def seed_or_draw(generator: random.Random, a: Any = None, version: int = 2) -> None:
        seed(generator, _seeds.getrandbits(64) if a is None else a, version)

    random.Random.seed = seed_or_draw  # type: ignore[method-assign, assignment]
    random.seed = random.seed.__self__.seed  # type: ignore[attr-defined]
    np.random.bit_generator.randbits = _seeds.getrandbits  # type: ignore[attr-defined]
