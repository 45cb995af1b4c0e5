"""Edits to a puzzle. Each is a pure function that returns the changed puzzle."""
