"""A hint for the indexes of hot loops."""

import numpy as np

unsigned = np.uintp
"""For an index that is never negative. numba then need not allow for counting from the end."""
