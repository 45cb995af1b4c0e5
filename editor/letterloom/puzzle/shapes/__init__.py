"""The outlines that a board can have, and the cells that each one covers."""
