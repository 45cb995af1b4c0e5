"""Read phrases, pages of text and ranges of puzzles, as people and programs write them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from pathlib import Path

from letterloom.base.errors import LetterloomError, require_choice, require_range, user_error
from letterloom.base.files import naming_the_file, read_input
from letterloom.base.limits import MAX_PROSE, MAX_PUZZLES, MAX_TEXT_PAGES
from letterloom.base.translation import quoted, tr, tr_in, tr_plural
from letterloom.book.phrases import PHRASES
from letterloom.book.wording import TextPage
from letterloom.puzzle.images import IMAGE_SUFFIXES, parse_large_picture
from letterloom.text.letters import checked_line, tidy


def parse_prose(given: str) -> str:
    """Tidy a page of text that has a paragraph on each line, and refuse one that is too long."""
    if len(given) > MAX_PROSE:
        raise LetterloomError(
            tr_plural(
                "{text} is over the limit of {count:,} character for a page of text.",
                "{text} is over the limit of {count:,} characters for a page of text.",
                MAX_PROSE,
                text=quoted(tidy(given[:99])),
            )
        )
    return "\n".join(filter(None, map(tidy, given.splitlines())))


def parse_phrases(given: Mapping[str, str] | Iterable[str]) -> dict[str, str]:
    """Check the user's own wording for phrases, given as a map or as NAME=TEXT strings."""
    if not isinstance(given, Mapping):
        parts = [each.partition("=") for each in given]
        if bare := next((name for name, sign, _ in parts if name in PHRASES and not sign), None):
            raise user_error("Give the wording too, as {name}=TEXT.", name=bare)
        given = {name: text for name, _, text in parts}
    for name in given:
        require_choice(tr_in("a piece of a sheet’s wording", "phrase"), name, PHRASES)
    return {name: checked_line(text) for name, text in given.items() if checked_line(text)}


def parse_text_pages(given: Sequence[TextPage | str]) -> tuple[TextPage, ...]:
    """Check pages of text. A string names a file to read, whose first line is the heading."""
    require_range(tr("number of text pages"), len(given), 0, MAX_TEXT_PAGES)
    pages = (_read_text_page(page) if isinstance(page, str) else page for page in given)
    return tuple(TextPage(checked_line(x.heading), parse_prose(x.text), x.picture) for x in pages)


def parse_chapter_openings(given: Sequence[TextPage | str]) -> tuple[TextPage, ...]:
    """Check the opening pages of chapters. A string is CHAPTER=FILE, with a picture or text."""
    require_range(tr("number of chapters"), len(given), 0, MAX_PUZZLES)
    pages: dict[str, TextPage] = {}
    for page in given:
        if isinstance(page, str):
            name, sign, value = page.partition("=")
            if not sign:
                raise user_error("Give a chapter’s picture or text as CHAPTER=FILE.")
            page = pages.get(name := checked_line(name), TextPage(name, ""))
            if value.lower().endswith(".txt"):
                page = page._replace(text="\n".join(_read_text_page(value)[:2]))
            else:
                page = page._replace(picture=parse_large_picture(value))
        pages[page.heading] = TextPage(
            checked_line(page.heading), parse_prose(page.text), page.picture
        )
    return tuple(page for page in pages.values() if page.text or page.picture)


def _read_text_page(name: str) -> TextPage:
    """Read a file as a page: a picture, or text whose heading is its first line."""
    from letterloom.lists.files.decoding import decode  # imported late, to keep start-up light

    if name.lower().endswith(IMAGE_SUFFIXES):
        return TextPage("", "", parse_large_picture(name))
    with naming_the_file(name):
        lines = decode(read_input(Path(name)), None)[0].splitlines()
        heading, _, text = "\n".join(lines).partition("\n")
        return TextPage(checked_line(heading), parse_prose(text))


def number_ranges(numbers: Iterable[int]) -> str:
    """Numbers as the user would type them, such as “3-5, 9”."""
    runs = (list(run) for _, run in groupby(enumerate(sorted(numbers)), lambda x: x[1] - x[0]))
    return ", ".join(f"{run[0][1]}-{run[-1][1]}" if run[1:] else str(run[0][1]) for run in runs)


def parse_positions(given: str, numbers: Sequence[int]) -> list[int]:
    """Turn text such as "3-5,9" into the positions of the puzzles with those printed `numbers`."""
    wanted, most = set[int](), max(numbers)
    for part in given.split(","):
        match = re.fullmatch(r"\s*(\d{1,9})\s*(?:([-–])\s*(\d{1,9})?\s*)?", part)
        if not match or int(match[3] or match[1]) < int(match[1]):
            raise user_error(
                "{text} is not a range of puzzles. Use one such as 3-5,9.", text=quoted(given)
            )
        first, last = int(match[1]), int(match[3] or (most if match[2] else match[1]))
        for number in (first, last):
            require_range(tr("number of a puzzle"), number, 1, most)
        if not (found := [number for number in numbers if first <= number <= last]):
            raise user_error("No sheet has the number {text} now.", text=part.strip())
        wanted.update(found)
    return [position for position, number in enumerate(numbers) if number in wanted]
