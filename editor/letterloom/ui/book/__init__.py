"""Working on many puzzles."""
