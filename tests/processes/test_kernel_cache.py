"""What is in the compile cache is checked before it runs."""

import os
import subprocess
import sys

import pytest
from helpers import environment, save

from pacexp import PacexpError, kernel

SCRIPT = """
    from pacexp.base.jit import compiled

    @compiled
    def half(number):
        return number / 2 if number > 0 else 0

    print(half(3), half(3.5), sum(half.stats.cache_misses.values()))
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
    """As when two processes have given one file name to different entries."""
    for entry, code in zip(entries, [entry.read_bytes() for entry in entries[::-1]], strict=True):
        entry.write_bytes(code)


@pytest.mark.parametrize("damage", [emptied, halved, zeroed, swapped])
def test_a_damaged_cache_is_rebuilt(here, damage):
    command = [sys.executable, save("script.py", SCRIPT)]

    def output():
        return subprocess.check_output(command, env=environment(NUMBA_CACHE_DIR=str(here)))

    output()
    damage(list(here.rglob("*.nbi")), list(here.rglob("*.nbc")))
    assert [output(), output()] == [b"1.5 1.75 2\n", b"1.5 1.75 0\n"]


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
    command = [sys.executable, save("script.py", source)]
    printed = [
        subprocess.check_output(command, env=environment(NUMBA_CACHE_DIR=str(here), WEIGHT=weight))
        for weight in "151"
    ]
    assert printed == [b"1 1\n", b"5 1\n", b"1 0\n"]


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
    command = [sys.executable, "-W", "ignore", save("script.py", source)]
    for _cache in ("empty", "full"):
        printed = subprocess.check_output(command, env=environment(NUMBA_CACHE_DIR=str(here)))
        assert printed == b"n is 5\nn is 3\n(False, 120, 5, 2.5, 10) 6.0 [0 2] True [0, 1]\n"


@pytest.mark.filterwarnings("ignore::numba.NumbaPendingDeprecationWarning")
def test_a_list_from_python_is_explained():
    with pytest.raises(PacexpError, match="make the array once in Python"):
        kernel.compiled(lambda values: values[0])([1, 2])
