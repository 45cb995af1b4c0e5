"""Write a book as LaTeX."""
