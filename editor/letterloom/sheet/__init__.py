"""Lays puzzles out as pages of drawing primitives, in points."""
