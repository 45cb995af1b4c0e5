"""The open book, its history and selection, and the work done on it in the background."""
