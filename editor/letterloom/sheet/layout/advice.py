"""Warnings about a book's pages. Each is given once, with a way to mend it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain
from math import ceil, sqrt
from typing import NamedTuple

from letterloom.base.translation import quoted_list, tr, tr_plural, with_commas
from letterloom.book.chapters import chapters_of, parted_chapters
from letterloom.book.fonts import missing_font_notice
from letterloom.book.look import SMALLEST_TYPE, BankContent, Look
from letterloom.book.papers import MILLIMETRE, PAPERS, TRIMS, paper_label, paper_size
from letterloom.puzzle.geometry import Area
from letterloom.sheet.content.bank import CLUE_BANKS, missing_clues_notice, words_without_clues
from letterloom.sheet.content.blocks import Target
from letterloom.sheet.content.grid import circled_words
from letterloom.sheet.layout.frames import Frame
from letterloom.sheet.layout.pages import Pagination
from letterloom.sheet.layout.section_pages import FlawKind

_SMALLEST_ADVISED_SIDE = 6
_DENSEST = 1.05  # letters a cell, with crossings
_MOST_LETTERS_NAMED = 8


class Problem(NamedTuple):
    text: str
    page: int = 0  # the first page with the problem, counted from 0


def warnings(pagination: Pagination) -> list[Problem]:
    """What is wrong with the pages that have been checked so far."""
    content, found = pagination.content, dict[tuple[FlawKind, bool, Look], list[Target]]()
    for at in sorted(pagination.checked):
        for kind, target in pagination.checked[at].flaws:
            key = kind, target.kind == "key", pagination.style_of(target)
            found.setdefault(key, []).append(target)
    flaws = (
        _flaw_problem(pagination, kind, targets)
        for (kind, is_key, style), targets in found.items()
        # What mends a sheet mends a key of the same size.
        if not (is_key and (kind, False, style) in found and content.look.keys_per_page == 1)
    )
    styles = sheets_by_style(pagination)
    problems = [*_missing_fonts(pagination, styles), *flaws, *_too_large_for_paper(content.look)]
    if any(pagination.paper.with_look(x).is_footer_cut for x in (content.look, *styles)):
        problems.append(Problem(tr("The footer is cut short, because it has only one line.")))
    return [*problems, *_missing_clues(pagination), *_loose_ends(pagination)]


def _loose_ends(pagination: Pagination) -> Iterator[Problem]:
    """Warn of words to circle that the grid lacks, and of chapters that are parted or empty."""
    book = pagination.content.book
    circling = [puzzle for puzzle in book.puzzles if puzzle.presentation.circled]
    wanted = {x: p.spelling().hidden_letters(x) for p in circling for x in p.presentation.circled}
    found = {word.letters for puzzle in circling for word in circled_words(puzzle)}
    if absent := [text for text, letters in wanted.items() if letters not in found]:
        yield Problem(
            tr(
                "Not circled, as not being in the grid: {words}. Add them to the words first.",
                words=quoted_list(absent),
            )
        )
    if parted := parted_chapters(book):
        text = tr_plural(
            "The chapter {names} is in two places, and so begins twice. Move its puzzles together.",
            "The chapters {names} are in two places, and so begin twice. Move their puzzles "
            "together.",
            len(parted),
            names=quoted_list(parted),
        )
        starts = [x.positions[0] for x in chapters_of(book) if x.name == parted[0]]
        again = Target("sheet", starts[1])
        yield Problem(text, pagination.page_of(again) if again in pagination.section_of else 0)
    if openings := book.matter.chapter_openings:
        chapters = {puzzle.presentation.chapter for puzzle in book.puzzles}
        if unused := [page.heading for page in openings if page.heading not in chapters]:
            text = tr_plural(
                "There is a page for the chapter {names}, but no puzzle is in it.",
                "There are pages for the chapters {names}, but no puzzle is in them.",
                len(unused),
                names=quoted_list(unused),
            )
            yield Problem(text)


def _too_large_for_paper(look: Look) -> Iterator[Problem]:
    if (most := look.largest_text_size()) < look.text_size - 0.01 and not look.large_print:
        yield Problem(tr("This paper has room only for text of {size:.0f} pt.", size=most))
    if (margin := look.margin_width() / MILLIMETRE) < look.margin - 0.01:
        yield Problem(tr("This paper has room only for margins of {size:.0f} mm.", size=margin))


def sheets_by_style(pagination: Pagination) -> dict[Look, list[Target]]:
    """The sheets that are printed, under each style that they have."""
    found: dict[Look, list[Target]] = {}
    for target in (t for s in pagination.sections if s.kind == "sheet" for t in s.targets()):
        found.setdefault(pagination.style_of(target), []).append(target)
    return found


def _missing_fonts(pagination: Pagination, styles: dict[Look, list[Target]]) -> Iterator[Problem]:
    usual = pagination.content.look.fonts()
    for font in dict.fromkeys(chain(usual, *(style.fonts() for style in styles))):
        if not pagination.fonts.is_installed(font):
            text = missing_font_notice(font)
            users = sorted(chain(*(x for style, x in styles.items() if font in style.fonts())))
            yield Problem(text) if font in usual else problem_in(pagination, users, text)


def missing_letters(pagination: Pagination) -> Problem | None:
    """A problem that names the letters which no font can draw, if there are any."""
    sections = [at for at in sorted(pagination.checked) if pagination.checked[at].undrawable]
    if not sections:
        return None
    missing = list(dict.fromkeys(x for at in sections for x in pagination.checked[at].undrawable))
    named = with_commas([f"{x} (U+{ord(x[0]):04X})" for x in missing[:_MOST_LETTERS_NAMED]])
    text = tr(
        "No font on this computer can draw {letters}. Install a font that has them "
        "(Noto Sans CJK for Chinese, Japanese or Korean), or take them out.",
        letters=f"{named}…" if len(missing) > _MOST_LETTERS_NAMED else named,
    )
    return Problem(text, pagination.numbering.firsts[sections[0]])


def _missing_clues(pagination: Pagination) -> Iterator[Problem]:
    """Warn of words that lack the clue, translation or picture that their bank shows."""
    book, found = pagination.content.book, dict[BankContent, dict[Target, list[str]]]()
    for at, item in enumerate(book.items if book.look.key != "only" else ()):
        if words := words_without_clues(item.puzzle, look := book.look_of(item)):
            kind = "clues" if look.bank in CLUE_BANKS else look.bank
            found.setdefault(kind, {})[Target("sheet", at)] = words
    for kind, lacking in found.items():
        targets, words = list(lacking), list(dict.fromkeys(chain(*lacking.values())))
        yield problem_in(pagination, targets, missing_clues_notice(kind, words))


def _flaw_problem(pagination: Pagination, kind: FlawKind, targets: list[Target]) -> Problem:
    """One warning, with its remedy, for all the sheets or keys that have this kind of flaw."""
    if kind == "small letters":
        targets = sorted(targets, key=lambda target: pagination.frame(target).letter_size)
        look, worst = pagination.region_of(targets[0]).look, targets[0]
        least = (worst.kind == "sheet" and look.letter_size) or look.least_type_size()
        text = tr(
            "The letters of a {area} grid would be {size:.1f} pt, below {least:g} pt.",
            area=pagination.content.book.puzzles[worst.position].area,
            size=pagination.frame(worst).letter_size - 0.049,
            least=least,
        )
        remedy = _remedy(pagination, targets, lambda frame: frame.letter_size >= least - 0.01)
    elif kind == "small key":
        text = tr("The key on this page has letters below {least:g} pt.", least=SMALLEST_TYPE)
        remedy = tr("Use larger paper, or put the keys after the puzzles.")
    elif kind == "bank continues" and pagination.content.sheet(targets[0]).bank.passage:
        text = tr("The passage is too long for one page, and continues under a heading.")
        remedy = tr("Larger paper, smaller text or a shorter passage would keep it whole.")
    elif kind == "bank apart" and pagination.content.sheet(targets[0]).bank.passage:
        text = tr("The passage does not fit with its grid, and has a page of its own.")
        remedy = tr("Larger paper, smaller text or a shorter passage may bring them together.")
    elif kind == "bank apart":
        text = tr("The word bank does not fit with its grid, and has a page of its own.")
        remedy = _remedy(pagination, targets, lambda frame: frame.bank_place != "facing")
    elif kind == "bank continues":
        text = tr("The word bank is too long for one page, and continues under a heading.")
        remedy = tr("Larger paper, smaller text or fewer words would keep it whole.")
    else:
        text = tr(
            "The title, note, instructions, message or earlier key take so much room that they "
            "need a page more."
        )
        return problem_in(pagination, targets, text)
    return problem_in(pagination, targets, f"{text} {remedy}")


def problem_in(pagination: Pagination, targets: list[Target], text: str) -> Problem:
    """A problem that opens with its puzzles, such as "Puzzle 3: ", unless all are affected."""
    book, at = pagination.content.book, targets[0].position
    name, handout = book.name_at(at), book.items[at].handout
    if len(targets) > 1:
        name = tr_plural(
            "{first} and {count} more", "{first} and {count} more", len(targets) - 1, first=name
        )
    is_all = len(targets) == len(book.items) and (targets[1:] or not (handout and handout.pupil))
    prefix = "" if is_all else f"{name}: "
    return Problem(prefix + text, pagination.page_of(targets[0]))


def _remedy(pagination: Pagination, targets: list[Target], is_good: Callable[[Frame], bool]) -> str:
    """Suggest a smaller board or larger paper that gives `targets` a frame that `is_good`."""
    puzzles = pagination.content.book.puzzles
    target = max(targets, key=lambda each: max(puzzles[each.position].area[:2]))
    look, needs = pagination.style_of(target), pagination.shared_needs(target)
    if target.kind == "key" and look.keys_per_page > 1:
        return tr("Put fewer keys on a page.")
    if target.kind == "sheet" and look.per_page > 1:
        return tr("Put fewer puzzles on a page, or use fewer words.")
    lengths = [len(word.letters) for word in puzzles[target.position].words_to_hide()]
    least = max(_SMALLEST_ADVISED_SIDE, ceil(sqrt(sum(lengths) / _DENSEST)), *lengths)
    board, paper = None, None
    for side in reversed(range(least, max(needs.rows, needs.columns))):
        smaller = needs._replace(rows=min(side, needs.rows), columns=min(side, needs.columns))
        if is_good(pagination.frame_for(target.kind, look, smaller)):
            board = Area(smaller.rows, smaller.columns)
            break
    larger = (name for name in PAPERS if PAPERS[name] > paper_size(look.paper))
    all_needs = set(map(pagination.shared_needs, targets))
    for name in sorted(larger, key=lambda n: ((n in TRIMS) != (look.paper in TRIMS), PAPERS[n])):
        other = replace(look, paper=name)
        if all(is_good(pagination.frame_for(target.kind, other, x)) for x in all_needs):
            paper = paper_label(name)
            break
    if board and paper:
        return tr("It would fit with a board of {size}, or {paper} paper.", size=board, paper=paper)
    if board:
        return tr("It would fit with a board of {size}.", size=board)
    if paper:
        return tr("It would fit with {paper} paper.", paper=paper)
    return tr("Use fewer words, so that the board can be smaller.")
