"""The commands and their options. All of them are public, and must keep working."""

import argparse
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, get_args

from letterloom import __version__
from letterloom.book.settings.kinds import Choice, Number, Special, Switch, Typed
from letterloom.book.settings.setting import Setting
from letterloom.book.settings.table import SECTIONS, SETTINGS
from letterloom.export.formats import FORMATS
from letterloom.lists.choices import SEPARATORS, Split
from letterloom.lists.topics import DEFAULT_COUNT
from letterloom.puzzle.shapes.silhouettes import shape_names
from letterloom.puzzle.values import Puzzle

_SWITCH = argparse.BooleanOptionalAction


def parser() -> argparse.ArgumentParser:
    """Build the parser. It takes no abbreviations, so a new option cannot break a script."""
    top = argparse.ArgumentParser(
        prog="letterloom",
        usage="letterloom [FILE]\n       letterloom COMMAND ...",
        description="Make word-search puzzles. With no command, open the editor on FILE, "
        "which is a .loom document or a word list.",
        epilog="Exit status: 0 success, 1 a puzzle is incomplete or unfair, 2 bad input or output.",
        allow_abbrev=False,
    )
    top.add_argument("--version", action="version", version=f"Letterloom {__version__}")
    commands = top.add_subparsers(
        dest="command", required=True, metavar="COMMAND", prog="letterloom"
    )

    puzzle_settings = [row for row in SETTINGS.values() if row.is_of_puzzles]
    page_settings = [row for row in SETTINGS.values() if not row.is_of_puzzles]

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    make = command("make", "make one puzzle from each word list")
    make.add_argument(
        "lists", nargs="*", metavar="LIST", help="a word list, or - for standard input"
    )
    make.add_argument(
        "--difficulty",
        metavar="N",
        help="aim at this rating, or rise through a book as with 3-8, by choosing the directions, "
        "size and filler that were not given",
    )
    _add_output_options(make)
    _add_word_options(make)
    _add_setting_options(make, puzzle_settings)
    _add_list_options(make, may_split=True)
    _add_class_set_options(make)
    _add_setting_options(make, page_settings)
    export = command("export", "write a saved document in other formats")
    export.add_argument("document", type=Path, metavar="DOC.loom")
    _add_output_options(export)
    export.add_argument("--puzzles", metavar="3-5,9", help="only these, counted from 1")
    export.add_argument(
        "--sampler", action="store_true", help="with --puzzles: keep the front and back pages"
    )
    _add_class_set_options(export)
    _add_setting_options(export, page_settings)
    update = command("update", "bring a saved document up to date with its lists or its pool")
    update.add_argument("document", type=Path, metavar="DOC.loom")
    update.add_argument(
        "lists", nargs="*", metavar="LIST", help="by default, the files that its words came from"
    )
    update.add_argument("--pool", metavar="FILE", help="the optional words of every puzzle")
    _add_output_options(update, required=True)
    _add_list_options(update, may_split=True)
    _add_setting_options(update, page_settings)
    check = command("check", "audit a saved document")
    check.add_argument("document", type=Path, metavar="DOC.loom")
    check.add_argument(
        "--for-print", action="store_true", help="also list what a printer of books would reject"
    )
    solve = command("solve", "find the words in an existing grid of letters")
    solve.add_argument(
        "grid", metavar="GRID", help="a text file with a row of letters on each line"
    )
    solve.add_argument("list", metavar="LIST", help="a word list, or - for standard input")
    _add_output_options(solve)
    _add_list_options(solve)
    solve.add_argument(
        "--count", action="store_true", help="say how often each word reads, and call none a fault"
    )
    _add_setting_options(solve, [SETTINGS["path"], SETTINGS["language"]])
    _add_setting_options(solve, page_settings)
    themes = command("themes", "name the built-in lists that --theme takes")
    themes.add_argument(
        "search", nargs="*", metavar="WORD", help="only those with this in their title or words"
    )
    return top


def _add_output_options(command: argparse.ArgumentParser, required: bool = False) -> None:
    add = command.add_argument_group("output").add_argument
    add(
        "-o",
        "--output",
        dest="outputs",
        action="append",
        default=[],
        type=Path,
        required=required,
        metavar="OUT",
        help=f"ending in one of {' '.join(FORMATS)}; may be repeated",
    )
    add("--key-file", type=Path, metavar="OUT", help="the keys go in this file, and in no other")
    add("--cover", type=Path, metavar="OUT.pdf", help="a wrap-around cover, for the count of pages")
    add("--cover-template", type=Path, metavar="OUT.pdf", help="a blank cover, with its guides")
    add("--for-printer", action="store_true", help="PDF: no bookmarks and no metadata")
    add("--each", action="store_true", help="a file for each puzzle or pupil, named after them")
    add("--title", help="the title of every puzzle")
    add("--allow-partial", action="store_true", help="write the output even if words are unplaced")
    add("--check-spelling", action="store_true", help="list doubtful spellings, as check does")
    add("--dpi", type=int, default=300, help="the resolution of a PNG (default 300)")
    add("--grid-only", action="store_true", help="PNG and SVG: just the grid")
    add("--transparent", action="store_true", help="PNG and SVG: no white background")
    add("--outlines", action="store_true", help="SVG: letters as shapes, which need no font")
    add(
        "--tex-fragment",
        action="store_true",
        help="TeX: only the puzzles, for \\input, with letterloom.sty beside them",
    )
    add("--no-reveal", action="store_true", help="web page: offer no answers, as with --key none")
    add(
        "--hints",
        type=int,
        metavar="N",
        help="web page: how many hints each puzzle allows; 0 for none (default: no limit)",
    )
    add("--look", metavar="NAME", help="start from a look that was saved by name")
    add("--save-look", metavar="NAME", help="save the look under a name, to use again")


def _add_list_options(command: argparse.ArgumentParser, may_split: bool = False) -> None:
    add = command.add_argument_group("reading lists").add_argument
    add("--encoding", help="such as utf-8 or windows-1252; detected if not given")
    add("--repair", action="store_true", help="repair garbled letters, such as those of cafÃ©")
    add("--sheet", help="the sheet or table with the words, by name or number")
    add("--column", help="the column with the words, by heading or number, or all")
    add("--header", action=_SWITCH, help="whether the first row holds headings")
    add(
        "--separator",
        help=f"what divides a line: {', '.join(SEPARATORS)}, or the text between word and clue",
    )
    if may_split:
        add(
            "--split",
            type=str.lower,
            choices=get_args(Split),
            default="auto",
            help="how one file holds several lists; auto splits only where the file says so",
        )


def _add_class_set_options(command: argparse.ArgumentParser) -> None:
    add = command.add_argument_group("class sets").add_argument
    add("--copies", type=int, default=1, metavar="N", help="N different layouts of each puzzle")
    add("--levels", action="store_true", help="make each at easy, medium and hard")
    add(
        "--level",
        dest="level_specs",
        action="append",
        default=[],
        metavar="LEVEL",
        help="a level and its support, such as 'easy sheets=8 words=10 directions=E,S bank=words "
        "first-letters'; may be repeated",
    )
    add("--names", metavar="FILE", help="a sheet for each name in it; `Ana, easy` gives a level")
    add("--alike", action="store_true", help="the same layout for everyone at a level, and one key")


def _add_word_options(command: argparse.ArgumentParser) -> None:
    add = command.add_argument_group("more words").add_argument
    add(
        "--pool", metavar="FILE", help="optional words, of which as many are used as suit the board"
    )
    add("--bonus", metavar="FILE", help="words that are hidden but left off the bank")
    add(
        "--subheadings",
        action="store_true",
        help="make one puzzle of all the lists, with their titles as subheadings",
    )
    add(
        "--times",
        action="append",
        default=[],
        metavar="WORD=N",
        help="hide a listed word N times; may be repeated",
    )
    add(
        "--absent",
        action="append",
        default=[],
        metavar="WORD",
        help="list a word that is nowhere in the grid; may be repeated",
    )
    add(
        "--picture",
        dest="word_pictures",
        action="append",
        default=[],
        metavar="WORD=PICTURE",
        help="an emoji, a picture file or none, for that word; may be repeated",
    )
    add(
        "--theme",
        dest="themes",
        action="append",
        default=[],
        metavar="NAME",
        help="draw a puzzle's words from a built-in list, such as space, halloween or romans; "
        "'letterloom themes' names them all; may be repeated",
    )
    add(
        "--from-text",
        dest="passages",
        action="append",
        default=[],
        metavar="FILE",
        help="pick a puzzle's words from this passage; may be repeated",
    )
    add("--count", type=int, metavar="N", help=f"how many words to take (default {DEFAULT_COUNT})")
    add("--shortest", type=int, metavar="N", help="the fewest letters in a passage's words")
    add("--longest", type=int, metavar="N", help="the most letters in a passage's words")
    add("--cloze", action="store_true", help="each word's clue is its sentence, with a blank")


def _add_setting_options(command: argparse.ArgumentParser, settings: Sequence[Setting]) -> None:
    """Add an option for each setting. One that is not given is None, and changes nothing."""
    for section, rows in groupby(settings, lambda row: row.section):
        title = SECTIONS[section].lower()
        known = (group for group in command._action_groups if group.title == title)
        group = next(known, None) or command.add_argument_group(title)
        for row in rows:
            flag = "--" + (row.flag or row.name).replace("_", "-")
            group.add_argument(flag, dest=row.name, help=_help_text(row), **_argparse_keywords(row))


def _help_text(row: Setting) -> str:
    text = row.usage.format(shapes=", ".join(shape_names())) or row.tip or row.label
    if row.is_of_puzzles and isinstance(row.takes, Choice | Number):
        text += f" (default {row.value_in(Puzzle())})"
    return text.replace("%", "%%")


def _argparse_keywords(row: Setting) -> dict[str, Any]:
    takes = row.takes
    if isinstance(takes, Number):
        return {"type": int, "metavar": takes.unit.strip(" ×").upper() or "N"}
    if isinstance(takes, Typed) and takes.may_repeat:
        return {"action": "extend", "type": lambda text: text.split(","), "metavar": "WORD"}
    if isinstance(takes, Special) and takes.each_is:
        return {"action": "append", "metavar": takes.each_is}
    if isinstance(takes, Typed | Special):
        return {"metavar": "TEXT" if isinstance(takes, Typed) and takes.live else row.name.upper()}
    kind = type(next(iter(takes.labels))) if isinstance(takes, Choice) else bool
    if isinstance(takes, Switch) or kind is bool:
        return {"action": _SWITCH}
    return {"type": str.lower if kind is str else kind, "choices": list(takes.labels)}
