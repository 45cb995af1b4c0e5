"""Which system's habits the interface follows."""

import sys


def is_mac() -> bool:
    return sys.platform == "darwin"
