"""Mark the lines of a table: which are words, titles and clues, and which are none of these."""

import re
from collections import Counter
from itertools import groupby, pairwise

from letterloom.lists.choices import Choices, Mark
from letterloom.lists.inference.headings import (
    PLAIN_HEADINGS,
    continues_a_list,
    is_generic_title,
    plain_heading,
    sounds_like_title,
)
from letterloom.lists.inference.plausibility import (
    count_listed,
    count_tokens,
    has_no_letters,
    looks_like_clues,
    mean_tokens,
)
from letterloom.lists.rows import Marks, Row, Table, blocks_of

_FOOTER = re.compile(r"#|//|(total|exported|generated)\b|source:|notes?:|page \d", re.IGNORECASE)
_MOST_ABOVE_A_LIST = 4
RowNumbers = list[int]


class LineMarker:
    """Decides whether each row is a word, title, clue or ignored, and fills in `marks.lines`."""

    def __init__(self, table: Table, marks: Marks, choices: Choices) -> None:
        self.table, self.rows, self.marks, self.choices = table, table.rows, marks, choices
        by_kind: dict[str, Mark] = {"heading": "title", "aside": "ignored"}
        self.lines = marks.lines = [by_kind.get(row.kind, "word") for row in table.rows]
        self.word_columns = marks.columns_marked("word")
        self.rows_in_line = Counter(row.line for row in table.rows)

    def mark(self) -> None:
        marks, choices = self.marks, self.choices
        if self.table.width == 1 and marks.split in ("auto", "none", "columns", "groups"):
            marks.header = self._single_column_header()
        if marks.header is not None:
            self._mark_around_header(marks.header)
        if choices.header is not False and marks.split not in ("rows", "columns"):
            self._mark_titles()
        if self.table.width == 1:
            self._mark_clues()
        for at, row in enumerate(self.rows):
            if self.lines[at] == "word" and not any(map(row.cell, self.word_columns)):
                self.lines[at] = "ignored"
        for at, mark in choices.line_marks.items():
            if at < len(self.lines):
                self.lines[at] = mark
                marks.header = None if at == marks.header and mark == "word" else marks.header

    def _single_column_header(self) -> int | None:
        """The index of the row that heads a single column with a name such as `Words`, or None."""
        rows = self.rows
        content = [at for at, row in enumerate(rows[:20]) if row.is_content][:6]
        found = next((at for at in content if plain_heading(rows[at].text) in PLAIN_HEADINGS), None)
        if self.choices.header:
            return next(iter(content), None) if found is None else found
        if self.choices.header is False:
            return None
        if found is None or found == len(rows) - 1 or self.rows_in_line[rows[found].line] > 1:
            return None
        stands_out = rows[found].text[0].isupper() and rows[-1].text[0].islower()
        is_on_top = found == content[0] or rows[found].after_gap or sounds_like_title(rows[0].text)
        return found if (self.table.is_saved_as_table or stands_out) and is_on_top else None

    def _mark_around_header(self, header: int) -> None:
        rows, lines = self.rows, self.lines
        above = [at for at in range(header) if lines[at] == "word"]
        for at in above:
            lines[at] = "ignored" if "title" in lines[:header] else "title"
        for at, row in enumerate(rows):
            if row.cells == rows[header].cells:
                lines[at] = "title" if self.marks.split == "columns" and at == header else "ignored"
        for at in range(len(rows) - 1, header + 1, -1):
            if not _is_footer_row(rows[at]):
                break
            lines[at] = "ignored"

    def _word_blocks(self) -> list[RowNumbers]:
        return blocks_of(self.rows, (at for at, mark in enumerate(self.lines) if mark == "word"))

    def _is_single_cell(self, at: int) -> bool:
        return self.rows[at].filled == 1 and self.rows_in_line[self.rows[at].line] == 1

    def _has_title_above(self, at: int) -> bool:
        """Whether a title stands above this row, with no word between."""
        while (at := at - 1) >= 0 and self.lines[at] != "word":
            if self.lines[at] == "title":
                return True
        return False

    def _mark_titles(self) -> None:
        self._mark_preamble()
        self._mark_text_above_items()
        blocks = self._word_blocks()
        if self.marks.header is not None and self.table.width > 1:
            self._mark_lone_rows_as_titles(blocks)
            return
        # A line that stands alone may head the block after it.
        lists: list[RowNumbers] = []
        for block in blocks:
            is_headed = lists and len(lists[-1]) == 1 and self._is_single_cell(lists[-1][0])
            if is_headed and len(block) > 1 and "title" not in self.lines[lists[-1][0] : block[0]]:
                lists[-1] += block
            else:
                lists.append(list(block))
        if 2 * sum(len(block) == 1 for block in lists) > len(lists) > 1:  # double spacing
            lists = [[at for block in blocks for at in block]]
        open_lists = [block for block in lists if not self._has_title_above(block[0])]
        titled = [block for block in open_lists if self._starts_with_title(block, len(lists) > 1)]
        is_pattern = len(titled) + len(lists) - len(open_lists) >= max(2, 0.7 * len(lists))
        if self.marks.split == "blocks":
            standing = [block for block in open_lists if self._first_line_stands_out(block)]
            firsts = (self.rows[block[0]].text for block in open_lists)
            are_alike = standing and all(" " in text and text[0].isupper() for text in firsts)
            is_asked = self.choices.header or are_alike or 2 * len(standing) > len(open_lists)
            if is_asked:
                titled = [x for x in open_lists if len(x) > 1 and self._is_single_cell(x[0])]
        elif not is_pattern:
            is_first_open = open_lists and open_lists[0] is lists[0]
            titled = lists[:1] if is_first_open and self._starts_with_title(lists[0], False) else []
        for block in titled:
            self.lines[block[0]] = "title"
        if self.table.width > 1 and titled:
            self._mark_lone_rows_as_titles(self._word_blocks())

    def _mark_preamble(self) -> None:
        """Mark the lines before the first titled list as the book's title, or as ignored."""
        rows, lines = self.rows, self.lines
        first = lines.index("word") if "word" in lines else len(lines)
        titles = [at for at in range(first, len(lines)) if lines[at] == "title"]
        if not titles:
            self._mark_opening_block()
            return
        above = [at for at in range(first, titles[0]) if lines[at] == "word"]
        if len(above) > 2 or not all(
            self._is_single_cell(at) and rows[at].kind == "plain" for at in above
        ):
            return
        heading, top = rows[titles[0]].text, rows[first].text
        if continues_a_list(heading) and not is_generic_title(heading):
            return
        has_items = rows[min(titles[0] + 1, len(rows) - 1)].kind == "item"
        are_phrases = all(" " in rows[at].text for at in above)
        is_alone = len(above) < 2 and (top[0].isupper() or len(titles) > 1)
        if is_alone or (are_phrases and (len(titles) > 1 or has_items)):
            is_title = not self._has_title_above(first)
            for at in above:
                lines[at] = "title" if is_title and at == first else "ignored"

    def _mark_opening_block(self) -> None:
        """Mark a short first block as a title and remarks, if the next has much shorter lines."""
        blocks = self._word_blocks()
        if len(blocks) < 2 or len(blocks[0]) > min(_MOST_ABOVE_A_LIST, len(blocks[1])):
            return
        above, words = ([self.rows[at].text for at in block[:200]] for block in blocks[:2])
        are_longer = min(map(count_tokens, above)) > max(map(count_tokens, words)) + 1
        has_title = self._has_title_above(blocks[0][0])
        is_opening = has_title or (len(above) > 1 and sounds_like_title(above[0]))
        if are_longer and is_opening and all(map(self._is_single_cell, blocks[0])):
            for at in blocks[0]:
                self.lines[at] = "ignored" if has_title or at != blocks[0][0] else "title"

    def _mark_lone_rows_as_titles(self, blocks: list[RowNumbers]) -> None:
        """Mark a table's rows of one capitalised cell as titles, if they head groups of rows."""
        places = [at for block in blocks for at in block]
        lone = [at for at in places if self._is_single_cell(at)]
        if not lone or not (lone[0] == places[0] or self._has_title_above(places[0])):
            return
        wide = [self.rows[at] for at in places if not self._is_single_cell(at)]
        words = [row.cell(self.word_columns[0]) for row in wide] if self.word_columns else []
        usual_case = _commonest_case(words)
        is_spread = all(later - earlier > 2 for earlier, later in pairwise([*lone, places[-1] + 1]))
        if is_spread and all(
            self.rows[at].text[0].isupper()
            and (self.rows[at].after_gap or _letter_case(self.rows[at].text) != usual_case)
            for at in lone
        ):
            for at in lone:
                self.lines[at] = "title"

    def _mark_text_above_items(self) -> None:
        """Mark the plain lines above a numbered or bulleted list as its title, or as ignored."""
        places = [at for at, mark in enumerate(self.lines) if mark != "ignored"]
        runs = [list(run) for _, run in groupby(places, lambda at: self.rows[at].kind)]
        for above, items in pairwise(runs):
            is_above_list = (
                self.rows[above[0]].kind == "plain" and self.rows[items[0]].kind == "item"
            )
            lines = {self.rows[at].line for at in above}
            if not is_above_list or len(items) < 2 or len(lines) > _MOST_ABOVE_A_LIST:
                continue
            first = above[0]
            follows_items = first > 0 and self.rows[first - 1].kind == "item"
            row = self.rows[first]
            if follows_items and not row.after_gap and not row.text[0].isupper():
                continue  # a word that lost its bullet
            for at in above:
                self.lines[at] = "ignored"
            if self._is_single_cell(first) and not self._has_title_above(first):
                self.lines[first] = "title"

    def _starts_with_title(self, block: RowNumbers, is_one_of_several: bool) -> bool:
        first, body = self.rows[block[0]].text, block[1:]
        if not body or not self._is_single_cell(block[0]) or self.rows[block[0]].kind == "item":
            return False
        if is_generic_title(first) and " " in first:
            return True
        if first[0].isupper() and len(body) > 1 and not any(map(self._is_single_cell, body)):
            return True
        words = [next(filter(None, self.rows[at].cells)) for at in body[:200]]
        longer = count_tokens(first) > max(map(count_tokens, words))
        is_apart = self.rows[body[0]].after_gap
        if sounds_like_title(first) and (longer or is_apart or first[0].isupper()):
            return True
        gaps = sum(self.rows[at].after_gap for at in body)
        stands_out = first[0].isupper() and (
            " " in first or not any(x[0].isupper() for x in words[:3])
        )
        is_odd_one = is_one_of_several or longer or stands_out
        return is_apart and len(body) > 1 and gaps <= max(1, len(body) // 4) and is_odd_one

    def _first_line_stands_out(self, block: RowNumbers) -> bool:
        words = [self.rows[at].text for at in block]
        return len(block) > 1 and (
            self._starts_with_title(block, True)
            or (_letter_case(words[0]) != _commonest_case(words[1:]) and not words[0].islower())
        )

    def _mark_clues(self) -> None:
        """Mark every second line as a clue, if short words alternate with longer lines."""
        places = [at for at, mark in enumerate(self.lines) if mark == "word"]
        words, clues = ([self.rows[at].text for at in places[first:400:2]] for first in (0, 1))
        if len(places) % 2 or len(places) < 4 or not all(map(self._is_single_cell, places[:400])):
            return
        is_longer = all(
            count_tokens(clue) > count_tokens(word) for word, clue in zip(words, clues, strict=True)
        )
        are_lists = all(count_listed(clue) > 1 for clue in clues)
        if is_longer and mean_tokens(clues) >= 3 and not (are_lists or looks_like_clues(words)):
            for at in places[1::2]:
                self.lines[at] = "clue"


def _letter_case(text: str) -> str:
    return "upper" if text.isupper() else "capital" if text[:1].isupper() else "lower"


def _commonest_case(texts: list[str]) -> str:
    return Counter(map(_letter_case, texts or [""])).most_common(1)[0][0]


def _is_footer_row(row: Row) -> bool:
    first, *rest = filter(None, row.cells)
    is_bare_word = first.isalpha() and first.islower()
    return bool(_FOOTER.match(first)) and has_no_letters(rest) and not is_bare_word
