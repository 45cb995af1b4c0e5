"""The table of words, and the ways in which words come in."""
