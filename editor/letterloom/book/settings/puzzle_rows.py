"""The rows of the settings table that concern a puzzle."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import chain

from letterloom.base.limits import MAX_EFFORT
from letterloom.base.translation import phrase, phrase_in
from letterloom.book.jobs.queue import JobKind
from letterloom.book.settings.kinds import Choice, Number, Special, Switch, Typed
from letterloom.book.settings.parsing import (
    parse_blanks,
    parse_language,
    parse_preset_or_directions,
    parse_seed,
    parse_shape,
    parse_size,
    parse_words,
)
from letterloom.book.settings.setting import Adjustment, Setting
from letterloom.puzzle.board import Board
from letterloom.puzzle.directions import Direction, in_compass_order, preset_directions, preset_name
from letterloom.puzzle.edits.entries import set_message
from letterloom.puzzle.edits.placing import lift_unpinned
from letterloom.puzzle.edits.resizing import set_shape, set_size
from letterloom.puzzle.edits.words import set_directions, set_kind, set_overlap
from letterloom.puzzle.kinds import KIND_NAMES
from letterloom.puzzle.seed_stamp import true_seed
from letterloom.puzzle.settings import FillerKind, Size
from letterloom.puzzle.values import Puzzle
from letterloom.text.articles import without_article
from letterloom.text.digraphs import DIGRAPHS, checked_exception
from letterloom.text.expansions import EXPANSIONS, ligatures_of
from letterloom.text.languages import primary_tag

HEADINGS = {
    "size": phrase("Size"),
    "directions": phrase("Directions"),
    "shape": phrase("Shape and message"),
    "letters": phrase("Letters and filler"),
    "more": phrase("More"),
}


def _as_preset_if_any(
    puzzle: Puzzle, directions: tuple[Direction, ...]
) -> str | tuple[Direction, ...]:
    return preset_name(directions, puzzle.right_to_left) or directions


def resolve_directions(puzzle: Puzzle, value: str | tuple[Direction, ...]) -> tuple[Direction, ...]:
    """The directions that `value` stands for. A preset's name follows the puzzle's script."""
    return preset_directions(value, puzzle.right_to_left) if isinstance(value, str) else value


def with_direction(direction: Direction, is_on: bool) -> Adjustment:
    """An adjustment that switches one direction on or off, and leaves the others."""

    def adjust(value: str | tuple[Direction, ...], puzzle: Puzzle) -> str | tuple[Direction, ...]:
        others = {*resolve_directions(puzzle, value)} - {direction}
        return in_compass_order(others | {direction} if is_on else others)

    return Adjustment(adjust)


def with_side(axis: int, cells: int) -> Adjustment:
    """An adjustment that sets the number of rows (axis 0) or columns (axis 1) to `cells`."""

    def adjust(size: Size, puzzle: Puzzle) -> Size:
        rows, columns = size if isinstance(size, tuple) else puzzle.area[:2]
        return (cells, columns) if axis == 0 else (rows, cells)

    return Adjustment(adjust)


def _job_for_directions(puzzle: Puzzle, value: str | tuple[Direction, ...]) -> JobKind:
    """The job after a change of directions. A harder preset needs a new layout to be harder."""
    adds = not {*resolve_directions(puzzle, value)} <= {*puzzle.settings.directions}
    return "lay out" if adds and isinstance(value, str) else "settle"


def _set_filler(puzzle: Puzzle, kind: FillerKind, letters: str) -> Puzzle:
    settings = replace(puzzle.settings, filler=kind, filler_letters=letters)
    return replace(puzzle, settings=settings, filler=())


def _has_articles(puzzle: Puzzle) -> bool:
    """Whether the Articles setting matters: a word starts with one, or they are left out."""
    language = puzzle.spelling().language
    has_any = any(without_article(w.text, language) != w.text for w in puzzle.words[:200])
    return has_any or puzzle.settings.articles == "omit"


def _has_any(puzzle: Puzzle, letters: Iterable[str]) -> bool:
    """Whether a word or the message has one of these letters, which are in lower case."""
    text = "".join([puzzle.message.text, *(word.text for word in puzzle.words)]).lower()
    return any(letter in text for letter in letters)


def _can_expand(puzzle: Puzzle) -> bool:
    """Whether a language that the words may be in would write out one of their letters."""
    return _has_any(puzzle, chain(*(EXPANSIONS.get(tag, ()) for tag in puzzle.languages())))


def _may_have_digraphs(puzzle: Puzzle) -> bool:
    """Whether digraphs are on, or switching them on would put some in the grid."""
    if puzzle.settings.digraphs:
        return True
    texts = [word.text for word in puzzle.words]
    return primary_tag(replace(puzzle.settings, digraphs=True).languages_of(texts)[0]) in DIGRAPHS


_puzzle_row = partial(Setting, scope="puzzle", part="settings", job="settle")

ROWS = (
    _puzzle_row(
        name="size",
        section="size",
        label=phrase("Size"),
        takes=Special(parse_size, comes_in_steps=True),
        tip=phrase("Automatic grows until every word fits."),
        usage="auto (default), smallest, N or ROWSxCOLUMNS",
        edit=set_size,
        job=lambda puzzle, size: "settle" if size == puzzle.area[:2] else "lay out",
    ),
    _puzzle_row(
        name="path",
        section="directions",
        label=phrase("Kind of puzzle"),
        takes=Choice(KIND_NAMES),
        tip=phrase("Words can run straight, wrap round the edges, turn one corner, or wind about."),
        usage="words run straight, wrap round the edges, bend once, or snake",
        shows_label=False,
        edit=set_kind,
        job="lay out",
    ),
    _puzzle_row(
        name="directions",
        section="directions",
        label=phrase("Directions"),
        idle_when={"path": ("snake",)},
        takes=Special(parse_preset_or_directions),
        usage="easy, medium (default), hard, or such as E,S,NW",
        get=lambda puzzle: _as_preset_if_any(puzzle, puzzle.settings.directions),
        edit=lambda puzzle, value: set_directions(puzzle, resolve_directions(puzzle, value)),
        job=_job_for_directions,
    ),
    _puzzle_row(
        name="bonus_directions",
        section="directions",
        label=phrase("Bonus words"),
        takes=Special(lambda given: parse_preset_or_directions(given) if given else ()),
        usage="as --directions, for the bonus words; by default the same",
        get=lambda puzzle: _as_preset_if_any(puzzle, puzzle.settings.bonus_directions),
        edit=lambda puzzle, value: set_directions(
            puzzle, resolve_directions(puzzle, value or ()), for_bonus=True
        ),
        job="lay out",
    ),
    Setting(
        name="shape",
        scope="puzzle",
        section="shape",
        label=phrase("Shape"),
        takes=Special(parse_shape),
        usage="a picture file, text:50 for those characters, or one of: {shapes}",
        get=lambda puzzle: puzzle.shape,
        edit=set_shape,
        job="lay out",
    ),
    Setting(
        name="message",
        scope="own",
        section="shape",
        label=phrase("Hidden message"),
        takes=Typed(phrase("Hidden message"), may_be_long=True),
        tip=phrase("The unused cells spell this, in reading order."),
        shows_label=False,
        get=lambda puzzle: puzzle.message.text,
        edit=set_message,
        job="follow list",
    ),
    _puzzle_row(
        name="exact",
        scope="own",
        section="shape",
        label=phrase("Leave no random letters"),
        takes=Switch(),
        tip=phrase(
            "The unused cells spell the message exactly. A pool of optional words makes that easy."
        ),
        # A layout that was made for filler is a poor start for one with none, and the other way.
        job=lambda puzzle, on: "settle" if on and Board(puzzle).comes_out_even() else "lay out",
    ),
    _puzzle_row(
        name="language",
        section="letters",
        label=phrase("Language"),
        takes=Special(parse_language),
        tip=phrase("Decides capitals, filler and blocked words."),
        usage="such as de or pt-BR; detected if not given",
    ),
    _puzzle_row(
        name="case",
        section="letters",
        label=phrase_in("capitals or lower case", "Letters"),
        usage="capitals or lower case in the grid",
        takes=Choice({"upper": phrase("CAPITALS"), "lower": phrase("lower case")}),
    ),
    _puzzle_row(
        name="accents",
        section="letters",
        label=phrase("Accents"),
        takes=Choice(
            {
                "keep": phrase("Keep (É)"),
                "fold": phrase("Leave off (E)"),
                "expand": phrase("Write out (Ä as AE)"),
            }
        ),
        tip=phrase("Letters in their own right, such as Ñ and Й, are never left off."),
        usage="keep them, leave them off, or write Ä as AE and the like, by language",
        offered_if={"expand": _can_expand},
    ),
    _puzzle_row(
        name="ligatures",
        section="letters",
        label=phrase("Œ and Æ"),
        takes=Choice({"keep": phrase("One cell (Œ)"), "split": phrase("Two cells (OE)")}),
        usage="Œ and Æ in one cell, or as OE and AE in two",
        shown_if=lambda puzzle: _has_any(puzzle, ligatures_of(puzzle.spelling().language)),
        idle_when={"accents": ("expand",)},
    ),
    _puzzle_row(
        name="digraphs",
        section="letters",
        label=phrase("Letter pairs share a cell"),
        takes=Switch(),
        tip=phrase("Dutch IJ, and the pairs of Croatian, Czech, Hungarian, Slovak and Welsh."),
        usage="put Dutch IJ, Welsh LL and the like in one cell",
        shown_if=_may_have_digraphs,
        job="follow list",
    ),
    _puzzle_row(
        name="digraph_exceptions",
        section="letters",
        label=phrase_in("words in which a pair of letters takes two cells", "Except in"),
        takes=Typed(
            phrase("Such as Ban-gor"),
            live=False,
            parse=lambda given: tuple(map(checked_exception, parse_words(given))),
            show=", ".join,
            may_repeat=True,
        ),
        tip=phrase(
            "Words, with commas. A hyphen gives two letters a cell each, and + has them share."
        ),
        usage="words in which a pair is two letters, such as Ban-gor; may be repeated",
        shown_if=lambda puzzle: bool(puzzle.spelling().digraph_letters()),
        job="follow list",
    ),
    _puzzle_row(
        name="sharp_s",
        section="letters",
        label=phrase("German ß"),
        takes=Choice({"ss": "SS", "keep": "ẞ"}),
        shown_if=lambda puzzle: any("ß" in word.text or "ẞ" in word.text for word in puzzle.words),
    ),
    _puzzle_row(
        name="articles",
        section="letters",
        label=phrase_in("words such as “the”", "Articles"),
        takes=Choice({"keep": phrase("In the grid"), "omit": phrase("Left out of the grid")}),
        tip=phrase("The word bank always prints them. Text in brackets is never in the grid."),
        usage="whether a leading article, as in le chat, is hidden with its word",
        shown_if=_has_articles,
        job="follow list",
    ),
    _puzzle_row(
        name="filler",
        section="letters",
        label=phrase_in("letters in the cells that no word uses", "Filler"),
        takes=Choice(
            {
                "natural": phrase_in("kind of filler letters", "Natural"),
                "alphabet": phrase("Plain alphabet"),
                "decoys": phrase_in("kind of filler letters", "Decoys"),
                "own": phrase("The words’ own letters"),
                "custom": phrase("My own letters"),
            }
        ),
        tip=phrase(
            "Natural filler looks like the words. Decoys start like them and then go wrong."
        ),
        edit=lambda puzzle, kind: _set_filler(puzzle, kind, puzzle.settings.filler_letters),
    ),
    _puzzle_row(
        name="filler_letters",
        section="letters",
        label=phrase("Fill with"),
        takes=Typed(phrase("Such as AEIOU")),
        usage="fill with just these letters",
        edit=lambda puzzle, letters: _set_filler(puzzle, "custom", letters),
        shown_if=lambda puzzle: puzzle.settings.filler == "custom",
    ),
    _puzzle_row(
        name="blanks",
        section="letters",
        label=phrase("Blank cells"),
        takes=Special(parse_blanks, comes_in_steps=True),
        tip=phrase("Cells that are printed empty, for the solver to fill. Some are filler."),
        usage="vowels, or a number of cells, to print empty for the solver to fill",
    ),
    _puzzle_row(
        name="screen",
        field="blocks_rude_words",
        section="letters",
        label=phrase("Keep rude words out"),
        takes=Switch(),
    ),
    _puzzle_row(
        name="blocked",
        section="letters",
        label=phrase_in("more words to keep out of the grid", "Also block"),
        takes=Typed(
            phrase("Words, with commas"),
            live=False,
            parse=parse_words,
            show=", ".join,
            may_repeat=True,
        ),
        tip=phrase("Words of three letters or more."),
        flag="block",
        usage="keep these words out too; may be repeated",
        enabled_by="screen",
    ),
    _puzzle_row(
        name="favour_diagonals",
        section="more",
        label=phrase("Favour diagonals"),
        idle_when={"directions": ("easy",), "path": ("snake",)},
        takes=Switch(),
        job="lay out",
    ),
    _puzzle_row(
        name="method",
        section="more",
        label=phrase("Method"),
        takes=Choice(
            {
                "weave": phrase_in("method of placing words", "Weave"),
                "scatter": phrase_in("method of placing words", "Scatter"),
                "scan": phrase_in("method of placing words", "Scan"),
            }
        ),
        tip=phrase(
            "Weave has the words cross, and is best. Scatter drops them at random, and Scan in "
            "the first free place."
        ),
        shows_tip=True,
        job="lay out",
    ),
    _puzzle_row(
        name="overlap",
        section="more",
        label=phrase_in("name of a setting: whether words share cells", "Overlap"),
        takes=Choice(
            {
                "apart": phrase_in("whether words may overlap", "Never even touch"),
                "none": phrase_in("whether words may overlap", "Never"),
                "cross": phrase_in("whether words may overlap", "Cross"),
                "merge": phrase_in("whether words may overlap", "Cross and merge"),
            }
        ),
        tip=phrase("Merged words share their ends, as in TESTAR."),
        edit=set_overlap,
        job="lay out",
    ),
    _puzzle_row(
        name="all_cross", section="more", label=phrase("Every word crosses another"), takes=Switch()
    ),
    _puzzle_row(
        name="effort",
        section="more",
        label=phrase("Effort"),
        takes=Number(1, MAX_EFFORT, " ×"),
        tip=phrase("Raise this if words are left out of a small board. It then tries for longer."),
        shows_tip=True,
        job=None,
    ),
    Setting(
        name="seed",
        scope="own",
        section="more",
        label=phrase_in("number from which a layout is made", "Seed"),
        takes=Typed(
            phrase_in("no seed", "None"),
            live=False,
            parse=parse_seed,
            show=lambda seed: "" if seed is None else str(seed),
        ),
        tip=phrase(
            "This layout's number. With the same words, settings and pins, it makes it again. "
            "A layout that was changed afterwards has none."
        ),
        shows_tip=True,
        get=true_seed,
        edit=lambda puzzle, seed: replace(lift_unpinned(puzzle), seed=seed),
        job="lay out",
    ),
)
