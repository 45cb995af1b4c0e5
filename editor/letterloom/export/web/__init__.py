"""Write a book as one web page on which its puzzles can be solved."""
