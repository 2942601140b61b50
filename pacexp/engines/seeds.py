"""Seeds: their range, the course's thirty, and the agent's seed that goes with a game's."""

import hashlib
from typing import Annotated

from pacexp.base.validation import Range

Seed = Annotated[int, Range(-(2**63), 2**63 - 1)]

COURSE_SEEDS = (
    *(996616057, 442615224, 884779003, 2118321874, 1262069162, 355764141, 700408466, 492542661),
    *(665796387, 562961327, 1109961172, 1946718965, 1902677771, 234196741, 105464047, 548836552),
    *(270727969, 1583374737, 2109918306, 1901166972, 1324179642, 432130187, 23392412, 1596054001),
    *(1619791372, 1027532914, 963327715, 620497858, 927763364, 639121986),
)


def derived_seed(seed: int, purpose: str) -> int:
    """Make a 32-bit seed for `purpose`, from which `seed` cannot be worked out."""
    return int.from_bytes(hashlib.sha256(f"{purpose} {seed}".encode()).digest()[:4], "big")
