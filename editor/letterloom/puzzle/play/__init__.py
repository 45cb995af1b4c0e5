"""The rules of solving a puzzle on a screen."""
