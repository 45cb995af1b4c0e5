"""Immutable puzzle values, edits as pure functions, shapes and the audit."""
