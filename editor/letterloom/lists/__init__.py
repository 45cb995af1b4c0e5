"""Reading word lists, and the built-in ones."""
