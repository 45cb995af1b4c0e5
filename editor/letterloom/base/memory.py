"""Tune how memory is given back, for a program that runs for hours and must not pause."""

import gc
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


def keep_collections_short() -> None:
    """Have Python's full collections look only at objects that none has looked at before.

    Otherwise each one walks a whole book, and holds the window for over 100 ms to find nothing.
    Documents have no cycles, so they are freed as usual. A cycle that outlives one full
    collection is never freed, and the soak benchmark checks that these do not add up.
    """

    def set_survivors_aside(phase: str, collection: dict[str, int]) -> None:
        if phase == "stop" and collection["generation"] == 2:
            gc.freeze()

    gc.callbacks.append(set_survivors_aside)
