"""How Letterloom starts another copy of itself."""

import sys


def own_command() -> list[str]:
    """The command that runs Letterloom, whether it is the stand-alone app or in a Python."""
    return [sys.executable, *([] if getattr(sys, "frozen", False) else ["-P", "-m", "letterloom"])]
