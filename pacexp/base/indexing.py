"""A hint for the indexes of hot loops."""

import numpy as np

unsigned = np.uintp
"""Wrap an index that is never negative in this, and numba skips its test for negative indexes."""
