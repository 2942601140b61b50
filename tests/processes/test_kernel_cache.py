"""What is in the compile cache is checked before it runs."""

import os
import subprocess
import sys
import time

import pytest
from helpers import environment, save
from systems import not_on_windows

from pacexp import PacexpError, kernel

HALF = """
@compiled
def {name}(number):
    return number / 2 if number > 0 else 0

print({name}(3), {name}(3.5), sum({name}.stats.cache_misses.values()))
"""

# For each digest it imports an agent whose file no longer exists, and prints its cache misses.
AGENTS = """
    import os
    from pathlib import Path
    from pacexp.base import jit, kernel_cache

    source = Path("deleted/agent.py").absolute()
    for digest in os.environ["DIGESTS"].split():
        kernel_cache.key_by(source.parent, lambda: digest)
        exec(compile("def move(): return 1", source, "exec"))
        move = jit.compiled(move)
        move()
        print(sum(move.stats.cache_misses.values()))
"""


def emptied(indexes, entries):
    for index in indexes:
        os.truncate(index, 0)


def halved(indexes, entries):
    for entry in entries:
        os.truncate(entry, entry.stat().st_size // 2)


def zeroed(indexes, entries):
    for entry in entries:
        code = entry.read_bytes()
        entry.write_bytes(code[:500] + bytes(500) + code[1000:])


def swapped(indexes, entries):
    """Two processes can give one file name to different entries."""
    for entry, code in zip(entries, [entry.read_bytes() for entry in entries[::-1]], strict=True):
        entry.write_bytes(code)


def output(script, **variables):
    """Run a script with a cache in the working folder."""
    env = environment(NUMBA_CACHE_DIR=os.getcwd(), **variables)
    return subprocess.check_output([sys.executable, "-W", "ignore", script], env=env, text=True)


def test_a_damaged_cache_is_rebuilt(here):
    damages = emptied, halved, zeroed, swapped
    kernels = "".join(HALF.format(name=damage.__name__) for damage in damages)
    script = save("script.py", "from pacexp.base.jit import compiled\n" + kernels)
    output(script)
    for damage in damages:
        damage(*(list(here.rglob(f"script.{damage.__name__}-*.{e}")) for e in ("nbi", "nbc")))
    assert [output(script), output(script)] == ["1.5 1.75 2\n" * 4, "1.5 1.75 0\n" * 4]


def test_an_agents_kernels_go_after_30_days_without_use(here):
    script = save("script.py", AGENTS)
    assert output(script, DIGESTS="edited unchanged recent") == "1\n1\n1\n"
    (root,) = here.glob("pacexp-kernels/*")
    save(root / "the_users/notes.txt", "")
    for name, days in {"edited": 31, "unchanged": 31, "recent": 29, "the_users": 90}.items():
        os.utime(root / name, (time.time() - days * 24 * 3600,) * 2)
    assert output(script, DIGESTS="unchanged") == "0\n"
    assert {path.name for path in root.glob("[!.]*")} == {"unchanged", "recent", "the_users"}
    assert time.time() - (root / "unchanged").stat().st_mtime < 3600


def test_kernels_run_if_the_cache_cannot_be_written(here):
    script = save("script.py", AGENTS)
    save("pacexp-kernels", "a file in place of the folder")
    assert output(script, DIGESTS="same same") == "1\n0\n"


@not_on_windows("os.fork")
def test_a_forked_process_gives_its_kernels_other_symbols(here):
    source = """
        import os
        from pacexp.base.jit import compiled

        child = os.fork()
        if child:
            os.waitpid(child, 0)
        same = compiled(eval("lambda: 1"))
        same()
        print(same.overloads[()].fndesc.mangled_name, flush=True)
    """
    assert len(set(output(save("script.py", source)).split())) == 2


def test_a_constant_from_the_environment_is_never_stale(here):
    source = """
        import os
        import numpy
        from pacexp import kernel

        TABLE = numpy.array([int(os.environ["WEIGHT"])])

        @kernel.compiled
        def inner():
            return TABLE[0]

        @kernel.compiled
        def outer():
            return inner()

        print(outer(), sum(outer.stats.cache_misses.values()))
    """
    printed = [output(save("script.py", source), WEIGHT=weight) for weight in "151"]
    assert printed == ["1 1\n", "5 1\n", "1 0\n"]


def test_kernels_may_recur_print_and_mix_with_numbas_own(here):
    """Each of these needs more of a callee than its code to link to."""
    source = """
        import numba
        import numpy
        from pacexp import kernel

        LARGE = numpy.arange(200_000)  # numba takes its address, and so cannot cache its reader

        @kernel.compiled
        def is_even(n):
            if n == 0:
                return True
            return is_odd(n - 1)

        @kernel.compiled
        def is_odd(n):
            if n == 0:
                return False
            return is_even(n - 1)

        @kernel.compiled
        def factorial(n):
            return 1 if n < 2 else n * factorial(n - 1)

        @kernel.inlined
        def say(n):
            print("n is", n)

        @kernel.inlined
        def pick(pair, place=0):
            return pair[place] if place == 0 else LARGE[pair[0]]

        @kernel.inlined
        def member(pair, place):
            return pair[place]  # of different types, so `place` must stay a constant

        @kernel.compiled
        def same(value):
            return value

        @numba.vectorize
        def doubled(n):
            return 2 * n

        @numba.njit
        def numbas(n):
            say(n)
            return numpy.ones(factorial(n)).sum()

        @kernel.compiled
        def count(n):
            for each in range(n):
                yield each

        @kernel.compiled
        def outer(n):
            say(n)
            picked = pick((n, 1), place=1)
            return is_even(n), factorial(n), picked, member((1, 2.5), same(1)), doubled(n)

        print(outer(5), numbas(3), doubled(numpy.arange(2)), is_odd(3), list(count(2)))
    """
    for _cache in ("empty", "full"):
        printed = output(save("script.py", source))
        assert printed == "n is 5\nn is 3\n(False, 120, 5, 2.5, 10) 6.0 [0 2] True [0, 1]\n"


@pytest.mark.filterwarnings("ignore::numba.NumbaPendingDeprecationWarning")
def test_a_list_from_python_is_explained():
    with pytest.raises(PacexpError, match="make the array once in Python"):
        kernel.compiled(lambda values: values[0])([1, 2])
