"""What a new, empty document offers: kinds of work to begin, and recent files."""
