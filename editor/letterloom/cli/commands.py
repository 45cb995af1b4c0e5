"""What each command does. Each returns the exit status."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from letterloom.base.errors import LetterloomError
from letterloom.base.files import file_identity, naming_the_file, read_input, read_stream
from letterloom.base.limits import check_picture_count
from letterloom.base.translation import quoted
from letterloom.book.book import Book, Member
from letterloom.book.jobs import Job
from letterloom.book.look import FONTS, Look, local_paper
from letterloom.book.page_parsing import parse_font, parse_positions
from letterloom.book.repeats import Repeats, repeat_text, repeats_notice
from letterloom.book.request import Request
from letterloom.book.word_lists import built_in_list
from letterloom.cli.class_sets import check_sheet_count, levels_asked, with_class_sets
from letterloom.cli.console import Console
from letterloom.export.collation import dictionary_order
from letterloom.export.formats import format_of
from letterloom.export.options import ExportOptions
from letterloom.export.plain import as_text
from letterloom.export.plan import Plan
from letterloom.lists.choices import Choices, Split
from letterloom.lists.decoding import decode
from letterloom.lists.reader import read_bytes
from letterloom.lists.reading import AmbiguousListError, Reading
from letterloom.lists.word_list import WordList
from letterloom.puzzle import solving
from letterloom.puzzle.audit import audit_board
from letterloom.puzzle.board import Board
from letterloom.puzzle.edits import set_pictures
from letterloom.puzzle.entries import set_title
from letterloom.puzzle.images import parse_picture
from letterloom.puzzle.picture import Picture
from letterloom.puzzle.theme_words import draw_words
from letterloom.puzzle.values import Puzzle, WordRole
from letterloom.sheet.content import Content
from letterloom.storage import looks
from letterloom.text.letters import tidy

SUCCESS, UNFAIR = 0, 1
_MOST_NOTES = 5
_INPUTS = ("document", "grid", "list", "shape", "pool", "bonus", "names", "title_picture")
_REPEATED_INPUTS = ("lists", "front_pages", "back_pages")


def make(args: Namespace, console: Console) -> int:
    if not args.lists and not args.themes and not args.pool:
        raise LetterloomError(
            "Give a word list, - for standard input, --theme NAME or --pool FILE."
        )
    if args.count is not None and not args.themes:
        raise LetterloomError("--count says how many words to draw from a --theme.")
    levels = levels_asked(args)
    check_sheet_count(levels, max(1, len(args.lists) + len(args.themes)))
    _check_outputs(args)
    request = Request(vars(args))
    book, blank = _styled(_new_book(request.blank), args), request.blank
    readings = [_read(name, args, console, args.split) for name in args.lists]
    lists = [words for reading in readings for words in reading.lists]
    check_sheet_count(levels, max(1, len(lists) + len(args.themes)))
    if len(readings) == 1 and not book.metadata.title:
        book = replace(book, metadata=replace(book.metadata, title=readings[0].title))
    built_in = map(built_in_list, args.themes)
    lists += [draw_words(x, args.count, blank, blank.seed + n) for n, x in enumerate(built_in)]
    if args.pictures is None and (args.word_pictures or any(x.has_pictures for x in lists)):
        book = replace(book, look=replace(book.look, pictures=True))
    files: dict[WordRole, str | None] = {"bonus": args.bonus, "optional": args.pool}
    more = {
        role: _read_list(name, args, console, role == "optional")
        for role, name in files.items()
        if name
    }
    others = {role: words.entries for role, words in more.items()}
    lists = lists or [WordList([], more["optional"].title)]
    puzzles = []
    for number, words in enumerate(lists):
        title = words.title if args.title is None else args.title
        puzzle, notices = request.puzzle(words.entries, title, number, others, words.language)
        console.say(*notices, *filter(None, [puzzle.screening_notice()]))
        puzzles.append(puzzle)
    jobs = () if levels and levels[0].name else (Job(kind="lay out"),)
    members = tuple(Member(id=number, puzzle=p, jobs=jobs) for number, p in enumerate(puzzles, 1))
    book = console.finish(_with_pictures(replace(book, members=members), args.word_pictures))
    console.say(*filter(None, [repeats_notice(book)]))
    return _deliver(with_class_sets(book, levels, args, console), args, console)


def export(args: Namespace, console: Console) -> int:
    _check_outputs(args)
    book = _open(args.document, console)
    levels = levels_asked(args)
    if args.title is not None:
        book = book.updated(
            *(replace(m, puzzle=set_title(m.puzzle, args.title)) for m in book.members)
        )
    book = _styled(book, args)
    positions = parse_positions(args.puzzles, len(book.members)) if args.puzzles else ()
    if positions and levels:  # the copies are numbered afresh
        book, positions = book.extract(positions), ()
    check_sheet_count(levels, len(book.members))
    return _deliver(
        with_class_sets(book, levels, args, console), args, console, positions=positions
    )


def check(args: Namespace, console: Console) -> int:
    book = _open(args.document, console)
    puzzles = book.puzzles
    console.say(*(repeat_text(*each) for each in Repeats().of_book(book).items()))
    if not _report_audits(puzzles, console):
        return UNFAIR
    if args.for_print and (problems := _print_problems(book)):
        console.say(*problems)
        return UNFAIR
    count = "1 puzzle" if len(puzzles) == 1 else f"{len(puzzles)} puzzles"
    print(f"{count} checked: every word is placed and appears once.")
    return SUCCESS


def solve(args: Namespace, console: Console) -> int:
    _check_outputs(args)
    words = _read_list(args.list, args, console)
    with naming_the_file(args.grid):
        text, notices = decode(_input(args.grid), args.encoding)
        puzzle = solving.solve(text, words.entries, args.language)
    console.say(*notices)
    puzzle = set_title(puzzle, words.title if args.title is None else args.title)
    book = _styled(_new_book(puzzle), args)
    # Somebody else made this grid, so only its missing and repeated words are failures.
    return _deliver(book, args, console, excused=("blocked", "overlap"))


def _open(path: Path, console: Console) -> Book:
    from letterloom.storage.documents import load

    book = load(path)
    if unfinished := sum(member.has_work for member in book.members):
        console.say(f"“{path}” was saved with {unfinished} of its puzzles still to be made.")
    return console.finish(book)


def _print_problems(book: Book) -> list[str]:
    from letterloom.export.paged import problems_for_print  # imported late: it needs Qt

    return [f"Page {problem.page + 1}: {problem.text}" for problem in problems_for_print(book)]


def _styled(book: Book, args: Namespace) -> Book:
    if args.font and parse_font(args.font) not in FONTS:
        from letterloom.export.typesetter import installed_name  # imported late: it needs Qt

        args.font = installed_name(args.font)
    return Request(vars(args)).styled(looks.with_look(book, args.look) if args.look else book)


def _new_book(puzzle: Puzzle) -> Book:
    return Book.of([puzzle], look=Look(paper=local_paper()))


def _input(name: str) -> bytes:
    return read_stream(sys.stdin.buffer) if name == "-" else read_input(Path(name))


def _read(
    name: str, args: Namespace, console: Console, split: Split, is_pool: bool = False
) -> Reading:
    choices = Choices(
        encoding=args.encoding,
        sheet=args.sheet,
        separator=args.separator,
        column=args.column,
        header=args.header,
        split=split,
        is_pool=is_pool,
    )
    shown = "standard input" if name == "-" else name
    try:
        with naming_the_file(shown):
            reading = read_bytes(_input(name), Path(name).suffix.lower(), choices)
    except AmbiguousListError as error:
        ways = [way for way in error.ways if way.matter != "split" or split != "none"]
        lines = (f"\n  --{matter} {_for_shell(value)}: {text}" for matter, value, text in ways)
        is_of_columns = any(way.matter == "column" for way in ways)
        hint = "\nAdd --header if its first row holds headings." * is_of_columns
        raise LetterloomError(f"{error} Choose with:{''.join(lines)}{hint}") from error
    if len(reading.lists) > 1:
        console.say(f"“{shown}”: {reading.summary()}. (--split)")
    for notice in reading.all_notices():
        option = reading.doubts.get(notice)
        console.say(f"“{shown}”: {notice}" + (f" (--{option})" if option else ""))
    return reading


def _read_list(name: str, args: Namespace, console: Console, is_pool: bool = False) -> WordList:
    return _read(name, args, console, "none", is_pool).lists[0]


def _for_shell(value: str) -> str:
    return value if value.replace("-", "").isalnum() else f'"{value}"'


def _check_outputs(args: Namespace) -> None:
    """Before any long work, so that a slip of the keyboard costs nothing."""
    ExportOptions(args.dpi)
    if args.save_look:
        looks.check_look_name(args.save_look)
    _protect_inputs(args, [*args.outputs, *filter(None, [args.key_file])])
    has_keys = [format_of(path).has_keys for path in args.outputs]
    if args.key_file and not (any(has_keys) and format_of(args.key_file).has_keys):
        raise LetterloomError(
            "--key-file needs an output with -o, and neither can be a web page, JSON or a document."
        )


def _protect_inputs(args: Namespace, outputs: Sequence[Path]) -> None:
    names = [getattr(args, name, None) for name in _INPUTS]
    names += [each for name in _REPEATED_INPUTS for each in getattr(args, name, None) or ()]
    names += [each.partition("=")[2] for each in getattr(args, "word_pictures", ())]
    inputs = {file_identity("/dev/stdin" if name == "-" else name) for name in names if name}
    for path in outputs:
        if file_identity(path) in inputs:
            raise LetterloomError(f"“{path}” is one of the inputs. Write to another file.")


def _with_pictures(book: Book, given: Sequence[str]) -> Book:
    pictures: dict[str, Picture | None] = {}
    known = {word.text.casefold() for puzzle in book.puzzles for word in puzzle.words}
    check_picture_count(len(given))
    for word, sign, picture in (each.partition("=") for each in given):
        if not sign:
            raise LetterloomError("--picture needs WORD=PICTURE, such as cat=🐈 or cat=none.")
        if tidy(word).casefold() not in known:
            raise LetterloomError(f"--picture names {quoted(word)}, which is not in the list.")
        pictures[tidy(word).casefold()] = parse_picture(picture)
    for member in book.members if pictures else ():
        words = (word for word in member.puzzle.words if word.text.casefold() in pictures)
        own = {word.id: pictures[word.text.casefold()] for word in words}
        book = book.updated(replace(member, puzzle=set_pictures(member.puzzle, own)))
    return book


def _report_audits(
    puzzles: Sequence[Puzzle],
    console: Console,
    excused: Sequence[str] = (),
    positions: Sequence[int] = (),
) -> bool:
    """True if all are fair."""
    fair = True
    for position in positions or range(len(puzzles)):
        audit = audit_board(Board(puzzles[position]))
        prefix = f"Puzzle {position + 1}: " if len(puzzles) > 1 else ""
        console.say(*(note.text for note in audit.notes[:_MOST_NOTES]))
        if more := audit.notes[_MOST_NOTES:]:
            console.say(f"There are {len(more)} more such notes, which the editor lists.")
        console.say(*(prefix + problem.text for problem in audit.problems))
        fair = fair and all(problem.kind in excused for problem in audit.problems)
    return fair


def _deliver(
    book: Book,
    args: Namespace,
    console: Console,
    excused: Sequence[str] = (),
    positions: Sequence[int] = (),
) -> int:
    fair = _report_audits(book.puzzles, console, excused, positions)
    if not fair and not args.allow_partial:
        console.say("Nothing was written. Use --allow-partial to write it as it is.")
        return UNFAIR
    if args.outputs:
        given: dict[str, Any] = vars(args) | {"positions": positions}
        options = ExportOptions(
            **{field.name: given[field.name] for field in fields(ExportOptions)}
        )
        plan = Plan(book, args.outputs, options, console.pages)
        _protect_inputs(args, plan.paths)
        plan.write(console.pages)
        console.say(*plan.warnings)
    else:
        sys.stdout.write(as_text(Content(book, dictionary_order)))
    if args.save_look:
        looks.save_look(book, args.save_look)
    return SUCCESS if fair else UNFAIR
