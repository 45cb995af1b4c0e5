"""Where the user's settings, saved looks and unsaved work go, if not in the system's places."""

import os
from pathlib import Path


def chosen_home() -> Path | None:
    """Windows and macOS have no variables of their own that move those places."""
    name = os.environ.get("LETTERLOOM_HOME")
    return Path(name).absolute() if name else None
