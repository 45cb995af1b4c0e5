"""Solving a puzzle on the screen. Nothing here changes the document."""
