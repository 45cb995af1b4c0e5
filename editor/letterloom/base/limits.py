"""The largest inputs that Letterloom accepts. Each `check_` function raises if given more."""

from collections import Counter
from collections.abc import Iterable

from letterloom.base.errors import LetterloomError, user_error
from letterloom.base.translation import quoted, tr_plural

MAX_WORDS = 5_000
MAX_POOL = 20_000
# In a file that holds many lists. Rows and cells leave room for titles, clues and repeats.
MAX_FILE_WORDS = 100_000
MAX_FILE_ROWS = 120_000
MAX_FILE_CELLS = 400_000
MAX_NESTING = 20
MAX_SIDE = 250
MAX_PUZZLES = 1_000
MAX_TEXT = 1_000
MAX_PROSE = 20_000
MAX_PASSAGE_WORDS = 200_000
MAX_TEXT_PAGES = 100
MAX_KEPT_LAYOUTS = 12
MAX_EFFORT = 100
MAX_TIMES = 99  # that one word is hidden
MEGABYTE = 1_000_000
MAX_FILE_BYTES = 20 * MEGABYTE
MAX_UNPACKED_BYTES = 200 * MEGABYTE
MAX_PICTURES = 2_000
MAX_PICTURE_BYTES = 60_000  # as stored in a document
MAX_LARGE_PICTURE_BYTES = 8 * MEGABYTE
MAX_ALL_LARGE_PICTURES = 100 * MEGABYTE
# Pictures do not count against a file's limit, so that adding one can never prevent a save.
MAX_DOCUMENT_BYTES = (
    MAX_FILE_BYTES + (MAX_PICTURES * MAX_PICTURE_BYTES + MAX_ALL_LARGE_PICTURES) * 3 // 2
)


class TooManyWordsError(LetterloomError):
    """A list or a file holds more words than the limit."""


def too_many_words() -> LetterloomError:
    return TooManyWordsError(
        tr_plural(
            "The list is over the limit of {count:,} word a puzzle. Split it into shorter lists.",
            "The list is over the limit of {count:,} words a puzzle. Split it into shorter lists.",
            MAX_WORDS,
        )
    )


def too_long_file() -> LetterloomError:
    return TooManyWordsError(
        tr_plural(
            "It is over the limit of {count:,} word a puzzle and {most:,} a file. Split it "
            "into shorter files.",
            "It is over the limit of {count:,} words a puzzle and {most:,} a file. Split it "
            "into shorter files.",
            MAX_WORDS,
            most=MAX_FILE_WORDS,
        )
    )


def too_deeply_nested() -> LetterloomError:
    return LetterloomError(
        tr_plural(
            "It is nested over the limit of {count} level.",
            "It is nested over the limit of {count} levels.",
            MAX_NESTING,
        )
    )


def too_large_unpacked() -> LetterloomError:
    return user_error(
        "It is over the limit of {limit} MB once unpacked.", limit=MAX_UNPACKED_BYTES // MEGABYTE
    )


def check_word_count(count: int) -> None:
    if count > MAX_WORDS:
        raise too_many_words()


def too_large_pool() -> LetterloomError:
    return LetterloomError(
        tr_plural(
            "The pool is over the limit of {count:,} word.",
            "The pool is over the limit of {count:,} words.",
            MAX_POOL,
        )
    )


def check_roles(roles: Iterable[str]) -> None:
    """Refuse a puzzle with too many optional words or too many others, given each word's role."""
    counts = Counter(roles)
    if counts.pop("optional", 0) > MAX_POOL:
        raise too_large_pool()
    check_word_count(counts.total())


def check_puzzle_count(count: int) -> None:
    if count > MAX_PUZZLES:
        raise LetterloomError(
            tr_plural(
                "The number of puzzles, {given:,}, is over the limit of {count:,} puzzle a "
                "document.",
                "The number of puzzles, {given:,}, is over the limit of {count:,} puzzles a "
                "document.",
                MAX_PUZZLES,
                given=count,
            )
        )


def check_size(rows: int, columns: int) -> None:
    if min(rows, columns) < 1:
        raise user_error("A board needs at least one row and one column.")
    if max(rows, columns) > MAX_SIDE:
        raise LetterloomError(
            tr_plural(
                "A board of {rows} × {columns} is over the limit of {count} cell a side.",
                "A board of {rows} × {columns} is over the limit of {count} cells a side.",
                MAX_SIDE,
                rows=rows,
                columns=columns,
            )
        )


def check_picture_count(count: int) -> None:
    if count > MAX_PICTURES:
        raise LetterloomError(
            tr_plural(
                "That is over the limit of {count:,} picture a document.",
                "That is over the limit of {count:,} pictures a document.",
                MAX_PICTURES,
            )
        )


def check_file_size(size: int, most: int = MAX_FILE_BYTES) -> None:
    if size > most:
        raise user_error("It is over the limit of {limit} MB a file.", limit=most // MEGABYTE)


def check_passage(text: str) -> None:
    if len(text.split(maxsplit=MAX_PASSAGE_WORDS)) > MAX_PASSAGE_WORDS:
        raise LetterloomError(
            tr_plural(
                "The passage is over the limit of {count:,} word. Use a part of it.",
                "The passage is over the limit of {count:,} words. Use a part of it.",
                MAX_PASSAGE_WORDS,
            )
        )


def check_text(text: str) -> None:
    if len(text) > MAX_TEXT:
        raise LetterloomError(
            tr_plural(
                "{text} is over the limit of {count:,} character for a word, clue or title.",
                "{text} is over the limit of {count:,} characters for a word, clue or title.",
                MAX_TEXT,
                text=quoted(text),
            )
        )
