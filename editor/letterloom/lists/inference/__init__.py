"""Work out which rows and cells are words, clues and titles, and gather them into lists."""
