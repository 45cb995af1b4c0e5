"""Pages to PDF, PNG, SVG, TeX and the printer; puzzles to text and JSON."""
