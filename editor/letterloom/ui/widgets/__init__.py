"""Controls, icons and dialogs that know nothing of puzzles."""
