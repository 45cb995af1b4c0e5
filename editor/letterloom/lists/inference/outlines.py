"""Find the titles of an outline, in which each list is indented under its title."""

from itertools import groupby, pairwise

from letterloom.lists.inference.markers import without_markers
from letterloom.lists.inference.plausibility import count_listed, is_sentence_long
from letterloom.lists.rows import Row

_FEWEST_UNDER_A_TITLE = 2


def outline_titles(rows: list[Row]) -> list[int]:
    """The indexes of the rows with indented words under them. Empty if the text is no outline."""
    runs = [list(run) for _, run in groupby(range(len(rows)), lambda at: _is_indented(rows[at]))]
    titles, bare = [], 0
    for run, under in pairwise([*runs, []]):
        if _is_indented(rows[run[0]]):
            continue
        words = without_markers([rows[at].cells[0].strip() for at in under[:20]])
        is_title = (
            "\t" not in rows[run[-1]].cells[0].strip()
            and sum(map(count_listed, words)) >= _FEWEST_UNDER_A_TITLE
            and not any(is_sentence_long(word) and not count_listed(word) for word in words)
        )
        if is_title:
            titles.append(run[-1])
        bare += len(run) - 1 if is_title else len(run)
    return titles if len(titles) > 1 and bare <= max(1, len(titles) // 2) else []


def _is_indented(row: Row) -> bool:
    return row.cells[0].startswith(("  ", "\t"))
