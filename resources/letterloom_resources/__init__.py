"""Fonts, icons, themes, shapes and blocked words. `letterloom.resources` finds them."""
