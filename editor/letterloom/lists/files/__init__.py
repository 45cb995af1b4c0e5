"""Turn the bytes of a file into text, or into rows of cells."""
