"""Find what a printing service would reject, by rules that most of them share."""

from collections.abc import Iterator
from itertools import starmap

from letterloom.base.progress import Report, unreported
from letterloom.base.translation import quoted, tr, tr_plural
from letterloom.book.colours import darkness
from letterloom.book.look import SMALLEST_TYPE
from letterloom.book.papers import INCH, MILLIMETRE, TRIMS, most_pages
from letterloom.puzzle.audit.fairness import audit_board
from letterloom.puzzle.board import Board
from letterloom.puzzle.images import pixel_size
from letterloom.sheet.content.blocks import Target
from letterloom.sheet.layout.advice import (
    Problem,
    missing_letters,
    problem_in,
    sheets_by_style,
    warnings,
)
from letterloom.sheet.layout.pages import Pagination
from letterloom.sheet.layout.primitives import LEAST_SHADE, Drawing, Line, Ornament, Page, Text

_FEWEST_PAGES = 24
_LEAST_DPI = 300
_LEAST_MARGIN = 0.25 * INCH


def print_problems(pagination: Pagination) -> list[Problem]:
    """Everything that a printing service might reject, with the pages' usual warnings."""
    missing = missing_letters(pagination)
    problems = [*filter(None, [missing]), *warnings(pagination), *_binding_problems(pagination)]
    return problems + _ink_problems(pagination)


def _ink_problems(pagination: Pagination) -> list[Problem]:
    """Each picture with too few pixels, and any shade that is too pale, at its first page."""
    first_pages: dict[str, int] = {}
    for index, page in enumerate(pagination):
        for text in (*coarse_pictures(page), *filter(None, map(_pale_shade, page.layers()))):
            first_pages.setdefault(text, index)
    return list(starmap(Problem, first_pages.items()))


def coarse_pictures(page: Page) -> Iterator[str]:
    """A sentence for each picture on a page that has too few pixels for its size."""
    parts = (
        x for item in page.items for x in (item.parts if isinstance(item, Ornament) else [item])
    )
    for drawing in (part for part in parts if isinstance(part, Drawing) and part.picture.image):
        if (dpi := pixel_size(drawing.picture)[0] * INCH / drawing.side) < _LEAST_DPI - 0.5:
            yield tr(
                "The picture {name} prints at {dpi:.0f} dpi, and printers ask for {least}. "
                "Use one with more pixels.",
                name=quoted(drawing.picture.name),
                dpi=dpi,
                least=_LEAST_DPI,
            )


def _pale_shade(layer: Page) -> str:
    """A sentence about the palest ink on a page, if a press might lose it."""
    inks = {
        (getattr(part, "grey", 0), part.is_accented, part.colour)
        for part in layer.parts()
        if isinstance(part, Line | Text)
    }
    shades = (darkness(layer.ink(*ink)) for ink in inks)
    if (palest := min((x for x in shades if x > 0.005), default=1)) >= LEAST_SHADE:
        return ""
    return tr(
        "A colour takes only {share:.0%} of the ink of black, and under {least:.0%} may not "
        "print. Choose a darker one.",
        share=palest,
        least=LEAST_SHADE,
    )


def _binding_problems(pagination: Pagination) -> Iterator[Problem]:
    book, count = pagination.content.book, pagination.numbering.count
    look, first = book.look, pagination.numbering.firsts[0]
    if not look.mirror_margins:
        yield Problem(tr("There is no room for the spine. Switch on “To be bound”."), first)
    if look.margin * MILLIMETRE < _LEAST_MARGIN - 0.01:
        yield Problem(tr("The margins are under 0.25 in (6.35 mm), and may be trimmed."), first)
    most = most_pages(look.paper, book.matter.cover_paper == "cream")
    if not _FEWEST_PAGES <= count <= most:
        text = tr_plural(
            "A paperback of this size needs from {least} to {count} page, and this has {pages:,}.",
            "A paperback of this size needs from {least} to {count} pages, and this has {pages:,}.",
            most,
            least=_FEWEST_PAGES,
            pages=count,
        )
        yield Problem(text, count - 1)
    if look.paper not in (*TRIMS, "a4", "a5", "letter") or look.landscape:
        yield Problem(tr("The paper is not one of the usual sizes of books."), first)
    styles = sheets_by_style(pagination)
    if small := sorted(t for x in styles if 0 < x.letter_size < SMALLEST_TYPE for t in styles[x]):
        text = tr("The grid letters are under {least:g} pt.", least=SMALLEST_TYPE)
        yield problem_in(pagination, small, text)
    if book.matter.title_page and not book.metadata.title:
        text = tr("The book has no title of its own. It should match the one on the cover.")
        yield Problem(text, first)
    if book.matter.contents and not look.page_numbers:
        text = tr("The contents give page numbers, but the pages have none.")
        yield Problem(text, pagination.page_of(Target("contents")))


def unfair_puzzles(pagination: Pagination, report: Report = unreported) -> Iterator[Problem]:
    """Audit every puzzle, and give the first problem of each one that is unfair."""
    puzzles, key = pagination.content.book.puzzles, pagination.content.look.key
    for at, puzzle in enumerate(puzzles):
        report(at, len(puzzles))
        target = Target("sheet", at)
        if key == "only":
            target = Target("key", pagination.content.source(at).key_position)
        for problem in audit_board(Board(puzzle)).problems[:1]:
            yield Problem(problem.text, pagination.page_of(target))
