"""Errors, limits, messages, files and resources. Imports no other part."""
