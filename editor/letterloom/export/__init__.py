"""The table of formats, a writer for each, and the printer."""
