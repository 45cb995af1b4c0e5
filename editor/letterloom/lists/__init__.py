"""Read word lists from files and pasted text, and supply the built-in lists."""
