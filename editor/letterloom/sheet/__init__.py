"""What a book's pages say, as blocks, and then where it goes, as primitives in points."""
