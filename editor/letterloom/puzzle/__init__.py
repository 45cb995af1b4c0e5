"""Immutable puzzle values, edits as pure functions, and the audit. Imports no other part."""
