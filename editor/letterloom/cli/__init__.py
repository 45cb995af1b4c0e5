"""The command line: parses, calls what the editor calls, and reports."""
