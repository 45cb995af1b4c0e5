"""Paint finished pages: as PDF, PNG and SVG, on the screen and on a printer."""
