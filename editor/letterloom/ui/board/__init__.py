"""The Board tab, and the settings beside it."""
