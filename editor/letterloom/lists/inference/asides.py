"""Find what stands in a file beside its words: comments, settings, notes, or a finished grid."""

import re
from collections.abc import Iterator
from itertools import groupby

from letterloom.lists.inference.headings import continues_a_list
from letterloom.lists.inference.markers import without_markers
from letterloom.lists.inference.plausibility import count_listed, count_tokens, listed_words
from letterloom.lists.rows import Row, blocks_of
from letterloom.text.letters import tidy

CLUE_MARK = re.compile(r"(?<=\S) ?(?:：|(?<!:):(?![\d:])| [-–—=] |—|(?<![.…])[.…]{4,}+) ?(?=\S)")

_FORM_LABEL = (
    r"(?:(?:my |student |pupil )?name|date|class|period|teacher|score"
    r"|nom|nombre|fecha|datum|klasse)"
)
_ALWAYS_ASIDE = re.compile(
    r"#+|//.*|<!--.*-->|sep=.?|#[a-z ]+:.*|[#%\s]*(?:\w+: )?<?(?:https?://|www\.)\S+"
    r"|(?:[^:_]{1,20}: ?_{3}[\s_/]*+){2,}|©.*|copyright [©\d(].*|page \d+ of \d+"
    rf"|(?:{_FORM_LABEL} ?(?::[\s_.…/]*+|[_.…]{{3}}[\s_.…/]*+))+",
    re.IGNORECASE,
)
_FORM = re.compile(rf"(?:{_FORM_LABEL}[\s:_.…/\d]*+)+", re.IGNORECASE)
_NOTE = re.compile(
    rf"(?:{_FORM_LABEL}|notes?|n\.?b\.?|p\.?s\.?|due|due date|homework|reminder|remember|test"
    r"|test date|source|author|instructions?|directions|total|exported|generated) ?:",
    re.IGNORECASE,
)
_GREETING = re.compile(r"(?:Dear|Hi|Hello) [^,]{1,40},")
_CONSONANT_RUN = re.compile("[B-DF-HJ-NP-TV-XZ]{7}")
_SETTING = re.compile(r"(\w[\w -]{0,30}?) ?[=:] ?(.+)")
_FIGURE = re.compile(r"[\d.x× ]+|true|false|yes|no", re.IGNORECASE)
_LEAST_GRID = 4
_MOST_GRID = 250
_LONGEST = 400
_LONGEST_CLOSING = 4


def with_asides(rows: list[Row]) -> list[Row]:
    """The rows, with those that are comments, settings, notes or a grid marked as asides."""
    texts = [row.text[:_LONGEST].strip(" \t,;") for row in rows]
    found = {at for at, x in enumerate(texts) if not x.isalpha() and _ALWAYS_ASIDE.fullmatch(x)}
    if len(rows) > 1 and rows[-1].filled == 1 and texts[-1].startswith("# "):
        found.add(len(rows) - 1)
    if len(rows) > 1 and _GREETING.fullmatch(rows[0].text[:_LONGEST].strip()):
        found.add(0)
    rest = [at for at, row in enumerate(rows) if at not in found and row.is_content]
    blocks = blocks_of(rows, rest)
    found.update(_grid_rows(blocks, texts))
    lone = {at for at in rest if rows[at].filled == 1 and "\t" not in texts[at]}
    settings = [at for at in _setting_rows(blocks, texts) if at in lone]
    rest = [at for at in rest if at not in found and at not in settings]
    prose = [*_note_rows(rest, rows, texts), *_instruction_rows(rest, texts)]
    found.update(settings, lone.intersection(prose + _closing_rows(rest, rows)))
    rows = list(rows)
    for at in found:
        rows[at] = rows[at].with_cells(tidy(rows[at].text))._replace(kind="aside")
    for at in settings:
        if (setting := _SETTING.fullmatch(texts[at])) and setting[1].casefold() == "title":
            title = setting[2].strip("\"' ")
            rows[at] = rows[at].with_cells(title)._replace(kind="heading", level=1)
    return rows


def is_form(cells: list[str]) -> bool:
    """Whether the cells only ask for the pupil's name, the date and the like."""
    texts = [cell for cell in cells if any(map(str.isalpha, cell))]
    return 0 < len(texts) < 9 and all(_FORM.fullmatch(text[:_LONGEST]) for text in texts)


def _setting_rows(blocks: list[list[int]], texts: list[str]) -> Iterator[int]:
    """The rows of a first or last block such as `width = 12`, unless other lines look the same."""
    for block in (blocks[0], blocks[-1]) if len(blocks) > 1 else ():
        settings = [_SETTING.fullmatch(texts[at]) for at in block[:30]]
        if all(settings) and any(each and _FIGURE.fullmatch(each[2]) for each in settings):
            mark = "=" if "=" in texts[block[0]] else ":"
            others = [at for other in blocks if other is not block for at in other]
            has_clues = 2 * sum(mark in texts[at] for at in others) > len(others)
            if not has_clues and len(block) <= 30:
                yield from block


def _note_rows(places: list[int], rows: list[Row], texts: list[str]) -> Iterator[int]:
    """The rows such as `Note: due on Friday`, unless they read as a word and its clue."""
    labelled = [at for at in places if " " in texts[at] and CLUE_MARK.search(texts[at])]
    named = [at for at in labelled if _NOTE.match(texts[at])]
    has_clues = 2 * (len(labelled) - len(named)) >= len(places) - len(named)
    for at in named:
        is_apart = (at == 0 or rows[at].after_gap) and (at == places[-1] or rows[at + 1].after_gap)
        is_plain_list = len(labelled) == len(named) and texts[at][0].isupper()
        is_outer = at in (places[0], places[-1]) and not has_clues
        is_double_spaced = all(rows[each].after_gap for each in places[1:9])
        if len(named) < len(places) and (
            is_plain_list or is_outer or (is_apart and not is_double_spaced)
        ):
            yield at
    last = places[-1] if len(places) > 3 else None
    if last and labelled == [last] and rows[last].after_gap and not rows[last - 1].after_gap:
        label, rest = CLUE_MARK.split(texts[last], 1)
        if label[0].isupper() and " " in rest and len(listed_words(rest)) < 3:
            yield last


def _instruction_rows(places: list[int], texts: list[str]) -> list[int]:
    """The rows that are whole sentences, if they are few and the other rows are short."""
    with_clues = sum(bool(CLUE_MARK.search(texts[at])) for at in places[:200])
    has_clues = 2 * with_clues > len(places[:200])
    found = [
        at
        for at in places
        if texts[at].endswith((".", "!", "?"))
        and texts[at][0].isupper()
        and not (has_clues and CLUE_MARK.search(texts[at]))
        and count_tokens(listed_words(CLUE_MARK.split(texts[at], 1)[0])[0]) > 2
    ]
    if not found or 5 * len(found) > 2 * len(places):
        return []
    take_turns = len(places) % 2 == 0 and {*found} <= {*places[1::2]}
    if take_turns and len(found) > 2 and 4 * len(found) > len(places):
        return []  # each is the clue of the line above
    others = [texts[at] for at in sorted({*places[:200]} - {*found})]
    long = sum(count_tokens(next(iter(re.split(r"[,;:\t]| [-–—] ", text)))) > 3 for text in others)
    return found if 4 * long < len(others) else []


def _closing_rows(places: list[int], rows: list[Row]) -> list[int]:
    """The last rows, if they are prose after a numbered or bulleted list, as in a letter."""
    last = places[-_LONGEST_CLOSING - 3 :]
    texts = [rows[at].text[:_LONGEST].strip() for at in last]
    bare = without_markers(texts)
    are_items = list(map(str.__ne__, texts, bare))
    end = max((number + 1 for number, is_item in enumerate(are_items) if is_item), default=0)
    if end < 3 or end == len(last) or not all(are_items[end - 3 : end]):
        return []
    first = texts[end]
    label, *rest = CLUE_MARK.split(first, 1)
    is_prose = " " in first and first[0].isupper() and (rest or first.endswith((",", ".", "!")))
    has_clues = CLUE_MARK.search(bare[end - 1])
    is_more = rest and (continues_a_list(label) or count_listed(rest[0]) > 2 or has_clues)
    return last[end:] if is_prose and not is_more else []


def _grid_rows(blocks: list[list[int]], texts: list[str]) -> Iterator[int]:
    """The rows of a finished grid: equally long, and spaced out or hiding the nearby words."""
    for block in (*blocks[:3], *blocks[3:][-3:]):
        rows = {at: _grid_cells(texts[at]) for at in block[: 2 * _MOST_GRID]}
        lengths = {at: sum(map(len, pieces)) for at, pieces in rows.items()}
        for length, run in groupby(rows, lengths.__getitem__):
            places = list(run)
            if min(length, len(places)) < _LEAST_GRID:
                continue
            lines = ["".join(rows[at]).upper() for at in places]
            if not all(map(str.isalpha, lines)):
                continue
            if all(len(rows[at]) == length for at in places):
                yield from places
            elif all(len(rows[at]) == 1 for at in places) and len(set(map(len, lines))) == 1:
                others = [*texts[max(0, places[0] - 40) : places[0]], *texts[places[-1] + 1 :][:40]]
                if _hides_most_words(lines, others):
                    yield from places
                    # Its size and the number of words may stand beside it.
                    beside = (at for at in (places[0] - 1, places[-1] + 1) if 0 <= at < len(texts))
                    yield from (at for at in beside if _FIGURE.fullmatch(texts[at]))


def _grid_cells(text: str) -> list[str]:
    return [text] if text.isalpha() else re.split(r"[\s,;|]+", text.strip("| "))


def _hides_most_words(grid: list[str], others: list[str]) -> bool:
    """Whether most of the words in `others` can be found in `grid`, as in a real puzzle."""
    width = len(grid[0])
    flat = " ".join(grid) + " "
    lanes = " ".join(
        flat[first::step] for step in (1, width, width + 1, width + 2) for first in range(step)
    )
    words = {re.sub(r"[\W\d]", "", word).upper() for text in others for word in listed_words(text)}
    words = {word for word in words - {*grid} if len(word) > 2}
    held = sum(word in lanes or word[::-1] in lanes for word in words)
    # Rows of a grid are no words, so a list that has `rain` and `rains` must not be taken for one.
    is_plain = all(
        any(line.startswith(w) for line in grid) for w in words if w in lanes or w[::-1] in lanes
    )
    is_plain &= not any(map(_CONSONANT_RUN.search, grid))
    return held > 1 and 2 * held >= len(words) and not is_plain
