"""Write a book as a Microsoft Word document."""
