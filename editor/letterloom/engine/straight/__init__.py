"""The search for words in straight lines, which keeps the board as bitmasks."""
