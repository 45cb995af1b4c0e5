"""The command line: reads the options, calls the same code as the editor, and reports."""
