"""Questions about how a widget looks."""

from PIL import ImageChops, ImageQt

_TINT_OF_GREYS = 16  # the theme's ink and paper are this far from pure grey, at most


def has_colour(widget):
    red, green, blue = ImageQt.fromqimage(widget.grab().toImage()).convert("RGB").split()
    pairs = (red, green), (green, blue), (blue, red)
    return max(ImageChops.difference(*pair).getextrema()[1] for pair in pairs) > _TINT_OF_GREYS
