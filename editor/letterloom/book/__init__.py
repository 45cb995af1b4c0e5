"""The document: its puzzles, their settings, its look, and the work still to do on it."""
