"""Where each block goes on its page, in points."""
