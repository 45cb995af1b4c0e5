"""The engine's outstanding work on a book, and the code that runs it."""
