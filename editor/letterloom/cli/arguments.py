"""The commands and their options. All of them are public, and must keep working."""

import argparse
from pathlib import Path
from typing import get_args

from letterloom import __version__
from letterloom.book.look import FONTS, KEYS_A_PAGE, PAPERS, BankContent, KeyPages, KeyStyle, Ruling
from letterloom.book.styles import READY_STYLES
from letterloom.lists.themes import DEFAULT_COUNT, theme_names
from letterloom.puzzle.settings import FillerKind, MethodName, Overlap
from letterloom.puzzle.silhouettes import shape_names
from letterloom.text.letters import Accents, Case, SharpS

_SWITCH = argparse.BooleanOptionalAction


def parser() -> argparse.ArgumentParser:
    """Options cannot be abbreviated, so that a new one can never break a script."""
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

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    make = command("make", "make one puzzle from each word list")
    make.add_argument(
        "lists", nargs="*", metavar="LIST", help="a word list, or - for standard input"
    )
    _add_output(make)
    _add_puzzle(make)
    _add_reading(make)
    _add_copies(make)
    _add_sheet(make)
    export = command("export", "write a saved document in other formats")
    export.add_argument("document", type=Path, metavar="DOC.loom")
    _add_output(export, required=True)
    _add_copies(export)
    _add_sheet(export)
    check = command("check", "audit a saved document")
    check.add_argument("document", type=Path, metavar="DOC.loom")
    solve = command("solve", "find the words in an existing grid of letters")
    solve.add_argument(
        "grid", metavar="GRID", help="a text file with a row of letters on each line"
    )
    solve.add_argument("list", metavar="LIST", help="a word list, or - for standard input")
    _add_output(solve)
    _add_reading(solve)
    _add_sheet(solve)
    return top


def _add_output(command: argparse.ArgumentParser, required: bool = False) -> None:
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
        help=".pdf .tex .png .svg .txt .json or .loom; may be repeated",
    )
    add("--title", help="the title of every puzzle")
    add("--allow-partial", action="store_true", help="write the output even if words are unplaced")
    add("--dpi", type=int, default=300, help="the resolution of a PNG (default 300)")
    add("--grid-only", action="store_true", help="PNG and SVG: just the grid")
    add("--transparent", action="store_true", help="PNG and SVG: no white background")


def _add_puzzle(command: argparse.ArgumentParser) -> None:
    add = command.add_argument_group("puzzle").add_argument
    add("--size", default="auto", help="auto (default), smallest, N or ROWSxCOLUMNS")
    add("--directions", default="medium", help="easy, medium (default), hard, or such as E,S,NW")
    add("--favour-diagonals", action="store_true", help="run more words diagonally")
    add("--method", choices=get_args(MethodName), default="weave", help="default weave")
    add("--overlap", choices=get_args(Overlap), default="cross", help="default cross")
    add("--effort", type=int, default=1, metavar="N", help="search N times as long for a tight fit")
    add("--seed", help="an integer; the same seed gives the same puzzle")
    add("--shape", help=f"a picture file, or one of: {', '.join(shape_names())}")
    add("--message", default="", help="a message to hide in the unused cells")
    add("--theme", metavar="NAME", help=f"draw words from one of: {', '.join(theme_names())}")
    add("--count", type=int, metavar="N", help=f"how many words to draw (default {DEFAULT_COUNT})")
    add = command.add_argument_group("letters").add_argument
    add("--filler", choices=get_args(FillerKind), default="natural", help="default natural")
    add("--filler-letters", default="", metavar="TEXT", help="fill with just these letters")
    add("--case", choices=get_args(Case), default="upper", help="default upper")
    add("--accents", choices=get_args(Accents), default="keep", help="default keep")
    add("--sharp-s", choices=get_args(SharpS), default="ss", help="German sharp s; default ss")
    add("--block", action="append", default=[], metavar="WORD", help="keep this word out too")
    add("--no-screen", action="store_true", help="do not keep blocked words out")


def _add_reading(command: argparse.ArgumentParser) -> None:
    add = command.add_argument_group("reading lists").add_argument
    add("--language", metavar="TAG", help="such as de or pt-BR; detected if not given")
    add("--encoding", help="such as utf-8 or windows-1252; detected if not given")
    add("--sheet", help="the sheet or table with the words, by name or number")
    add("--column", help="the column with the words, by heading or number, or all")
    add("--header", action=_SWITCH, help="whether the first row holds headings")


def _add_copies(command: argparse.ArgumentParser) -> None:
    add = command.add_argument_group("class sets").add_argument
    add("--copies", type=int, default=1, metavar="N", help="N different layouts of each puzzle")
    add("--levels", action="store_true", help="make each at easy, medium and hard")


def _add_sheet(command: argparse.ArgumentParser) -> None:
    """Each `dest` is a field of `Style`. None leaves it as the style or the document has it."""
    add = command.add_argument_group("sheet").add_argument
    add("--style", choices=list(READY_STYLES), help="a ready style, which the rest adjust")
    add("--paper", type=str.lower, choices=list(PAPERS), help="default by locale")
    add("--landscape", action=_SWITCH)
    add("--margin", type=int, metavar="MM")
    add("--font", choices=list(FONTS))
    add("--text-size", type=int, metavar="PT")
    add("--ruling", choices=get_args(Ruling), help="a frame, grid lines or neither")
    add("--bank", choices=get_args(BankContent), help="what the word bank shows")
    add("--sort-bank", action=_SWITCH)
    add("--tick-boxes", action=_SWITCH)
    for part in ("title", "instructions", "name", "date", "legend", "footer"):
        add(f"--show-{part}", action=_SWITCH)
    for text in ("instructions", "footer", "book-title", "byline"):
        add(f"--{text}", metavar="TEXT")
    add("--key", choices=get_args(KeyPages), help="default after")
    add("--key-style", choices=get_args(KeyStyle))
    add("--keys-per-page", type=int, choices=KEYS_A_PAGE)
    for part in ("title-page", "page-numbers", "mirror-margins"):
        add(f"--{part}", action=_SWITCH)
