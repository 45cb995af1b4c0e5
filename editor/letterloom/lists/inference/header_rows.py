"""Find the row of a table that names its columns."""

import re

from letterloom.lists.choices import ALL_COLUMNS, Choices
from letterloom.lists.inference.headings import (
    CLUE_HEADINGS,
    KNOWN_HEADINGS,
    LANGUAGE_NAMES,
    PLAIN_HEADINGS,
    TITLE_HEADINGS,
    is_header,
    plain_heading,
)
from letterloom.lists.inference.plausibility import has_no_letters
from letterloom.lists.rows import Row

NUMBERED_WORD = re.compile(r"(?:word|term|answer) ?\d+")
_DATE = re.compile(r"\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}")


def header_row(rows: list[Row], choices: Choices) -> int | None:
    named = (choices.column or "").casefold()
    named = "" if named.isdecimal() or named == ALL_COLUMNS else named
    top = [at for at, row in enumerate(rows[:30]) if row.is_content][:8]
    first_wide = next((at for at in top if rows[at].filled > 1), top[0] if top else 0)

    def is_heading_row(cells: tuple[str, ...]) -> bool:
        numbered = sum(bool(NUMBERED_WORD.fullmatch(plain_heading(cell))) for cell in cells)
        return is_header(cells) or numbered > 2 or bool(named and named in map(str.casefold, cells))

    heading = next((at for at in top if is_heading_row(rows[at].cells)), None)
    # Further down, a row of headings must follow nothing but a title and remarks.
    if heading is not None and heading > first_wide:
        names = set(map(plain_heading, rows[heading].cells))
        narrower = all(row.filled < rows[heading].filled for row in rows[:heading])
        if not (names & PLAIN_HEADINGS and (narrower or names & CLUE_HEADINGS)):
            heading = None
    if choices.header is not None:
        return (first_wide if heading is None else heading) if choices.header else None
    if heading is None and _first_row_differs([rows[at] for at in top if at >= first_wide]):
        return first_wide
    if heading is None or heading == len(rows) - 1:
        return None
    # `answer` and `question` can be spelling words, so alone they must be capitalised.
    keys = list(map(plain_heading, rows[heading].cells))
    known = [cell for cell in rows[heading].cells if plain_heading(cell) in KNOWN_HEADINGS]
    is_sure = (
        len(known) != 1
        or known[0][0].isupper()
        or plain_heading(known[0]) in PLAIN_HEADINGS | {named, "clue", "definition"}
        or any(key in TITLE_HEADINGS for key in keys)
    )
    return heading if is_sure else None


def _first_row_differs(rows: list[Row]) -> bool:
    """Whether the first row names languages, or has text above a column of dates."""
    if len(rows) < 3 or rows[0].filled < 2:
        return False
    first, second = (
        [plain_heading(x) in LANGUAGE_NAMES for x in row.cells if x] for row in rows[:2]
    )
    return (sum(first) > 1 and not any(second)) or any(
        not has_no_letters([cell]) and all(_DATE.match(row.cell(at)) for row in rows[1:])
        for at, cell in enumerate(rows[0].cells)
    )
