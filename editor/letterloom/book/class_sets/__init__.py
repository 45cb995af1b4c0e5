"""Class sets: a sheet for each pupil, all made from one word list."""
