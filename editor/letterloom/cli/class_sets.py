"""Make the class set that the command line's options ask for."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from letterloom.base.errors import LetterloomError, require_range
from letterloom.base.files import naming_the_file, read_input
from letterloom.base.limits import MAX_PUZZLES, check_puzzle_count
from letterloom.book.book import Book, LevelName
from letterloom.book.class_sets.levels import Level, with_class_set
from letterloom.book.class_sets.pupils import LEVELS, parse_level, read_pupils
from letterloom.cli.console import Console
from letterloom.lists.files.decoding import decode
from letterloom.puzzle.audit.fairness import audit_board
from letterloom.puzzle.board import Board


def requested_levels(args: Namespace) -> list[Level]:
    """The levels that --copies, --levels, --level and --names ask for. Empty for no class set."""
    check_puzzle_count(args.copies)
    require_range("number of copies", args.copies, 1, MAX_PUZZLES)
    levels = {x: Level(name=x, sheets=args.copies) for x in LEVELS} if args.levels else {}
    levels |= {x.name: x for x in (parse_level(text, args.copies) for text in args.level_specs)}
    if not args.names:
        return list(levels.values()) or ([Level(sheets=args.copies)] if args.copies > 1 else [])
    with naming_the_file(args.names):
        pupils = read_pupils(decode(read_input(Path(args.names)), None)[0])
        if not pupils:
            raise LetterloomError("It holds no names. Put one on each line.")
    if args.copies > 1:
        raise LetterloomError("--names makes a sheet for each name, so leave out --copies.")
    if levels or any(level for _, level in pupils):
        default: LevelName = "medium" if "medium" in levels else next(iter(levels), "medium")
        pupils = [(pupil, level or default) for pupil, level in pupils]
    return [
        replace(levels.get(name, Level(name=name)), pupils=names)
        for name in ("", *LEVELS)
        if (names := tuple(pupil for pupil, level in pupils if level == name))
    ]


def check_sheet_count(levels: list[Level], puzzles: int) -> None:
    """Refuse `levels` if a class set of each of `puzzles` would make too many sheets."""
    check_puzzle_count(puzzles * max(1, sum(level.count for level in levels)))


def with_class_sets(book: Book, levels: list[Level], args: Namespace, console: Console) -> Book:
    """Replace each puzzle with a class set at `levels`, and run all the book's jobs."""
    if not levels:
        return console.finish(book)
    if args.names and args.keys_per_page is None and not book.look.large_print:
        book = replace(book, look=replace(book.look, keys_per_page=max(4, book.look.keys_per_page)))
    for item in book.items:
        # An unfair puzzle stops the output, so making plain copies of it would waste time.
        if args.allow_partial or levels[0].name or not audit_board(Board(item.puzzle)).problems:
            book = with_class_set(book, item.id, levels, args.alike)
    return console.finish(book)
