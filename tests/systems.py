"""Marks for the tests that a real difference between systems rules out."""

import signal
import sys
from contextlib import suppress

import pytest


def linux_only(reason):
    return pytest.mark.skipif(sys.platform != "linux", reason=reason)


def not_on_windows(reason):
    return pytest.mark.skipif(sys.platform == "win32", reason=reason)


def for_signals(*names):
    """Gives the test each signal's `number`."""
    numbers = [pytest.param(getattr(signal, name, None), id=name) for name in names]
    skip = not_on_windows("Windows ends a program without sending it a signal")
    return lambda test: skip(pytest.mark.parametrize("number", numbers)(test))


def link_or_skip(link, target):
    with suppress(OSError):
        link.symlink_to(target)
    if not link.is_symlink():
        pytest.skip("Windows makes symbolic links only for an administrator, and Wine not at all")
