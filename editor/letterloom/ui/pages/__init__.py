"""The Page tab, and the settings beside it."""
