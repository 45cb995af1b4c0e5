"""Recognise a command that Letterloom 1.0 accepted, so that it still gets that release's files."""

import re
from collections.abc import Sequence

_OPTIONS = """
    output title allow-partial dpi grid-only transparent size directions favour-diagonals method
    overlap effort seed shape message theme count filler filler-letters case accents sharp-s block
    screen language encoding sheet column header copies levels style paper landscape margin font
    text-size ruling bank sort-bank tick-boxes show-title show-instructions show-name show-date
    show-legend show-footer instructions footer book-title byline key key-style keys-per-page
    title-page page-numbers mirror-margins
"""
_STYLES = (None, "classroom", "early-reader", "large-print", "book")
_OPTION = re.compile(r"--(?:no-)?([a-z-]+)(?:=|$)")


def is_first_release_command(arguments: Sequence[str], style: str | None) -> bool:
    """Whether Letterloom 1.0 had every option among `arguments`, and the ready `style`."""
    given = {match[1] for match in map(_OPTION.match, arguments) if match}
    return style in _STYLES and given <= set(_OPTIONS.split())
