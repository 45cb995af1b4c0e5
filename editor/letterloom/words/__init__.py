"""Letters and languages, and word lists as people have them."""
