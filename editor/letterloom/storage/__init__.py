"""The .loom file: a module for each format, and the migrations between them."""
