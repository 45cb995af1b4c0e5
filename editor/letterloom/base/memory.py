"""Keep the memory of finished exports from staying with the process."""

import sys
from contextlib import suppress

_M_MMAP_THRESHOLD = -3
_LARGE_BLOCK = 4 * 2**20


def give_back_large_blocks() -> None:
    """Have glibc return each large block to the system when it is freed.

    Left alone, it raises its threshold to the largest block that it has seen, up to 32 MB, and
    then each thread's arena keeps twice that. A page picture is that large, and an export may
    land in any arena.
    """
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError):  # other C libraries have no such setting
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
