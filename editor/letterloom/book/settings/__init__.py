"""The table of settings, and the code that reads, checks and changes a setting."""
