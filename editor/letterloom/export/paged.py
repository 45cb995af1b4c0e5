"""The formats that are made of pages."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from letterloom.base.errors import LetterloomError
from letterloom.base.progress import Report, unreported
from letterloom.book.book import Book
from letterloom.export import devices
from letterloom.export.collation import dictionary_order
from letterloom.export.options import Order, Output
from letterloom.export.painter import PagePainter
from letterloom.export.svg import svg
from letterloom.export.tex import tex
from letterloom.export.typesetter import Typesetter, missing_letters
from letterloom.sheet.pages import Pagination
from letterloom.sheet.primitives import Grid, Page

_AROUND_A_GRID = 4.0


def pdf_output(order: Order) -> Output:
    book = order.book
    pages, warnings = checked_pages(book, order.report)

    def contents(report: Report) -> Iterator[bytes]:
        yield devices.pdf(reported(pages, report), book.look, book.title(), Typesetter())

    return Output([order.path], contents, warnings)


def tex_output(order: Order) -> Output:
    pages, warnings = checked_pages(order.book, order.report, check_letters=False)
    return Output([order.path], lambda _: [tex(pages).encode()], warnings)


def svg_output(order: Order) -> Output:
    return _a_file_a_page(order, lambda pages: (svg(p, order.options.transparent) for p in pages))


def png_output(order: Order) -> Output:
    def draw(pages: Iterable[Page]) -> Iterator[bytes]:
        painter, options = PagePainter(Typesetter()), order.options
        for page in pages:
            yield devices.png(devices.picture(page, painter, options.dpi, options.transparent))

    return _a_file_a_page(order, draw)


def _a_file_a_page(order: Order, draw: Callable[[Iterable[Page]], Iterable[bytes]]) -> Output:
    pages, warnings = checked_pages(order.book, order.report)
    pages = grids_alone(pages) if order.options.grid_only else pages
    paths = list(_names(order.path, pages))
    return Output(paths, lambda report: draw(reported(pages, report)), warnings)


def checked_pages(
    book: Book, report: Report = unreported, check_letters: bool = True
) -> tuple[list[Page], list[str]]:
    """All pages and their warnings, unless a letter would print as a box. TeX has its own fonts."""
    typesetter = Typesetter()
    pagination = Pagination(book, typesetter.measure, dictionary_order)
    pages = []
    for page in pagination:
        report(0, len(pagination.runs))
        pages.append(page)
    if check_letters and (
        missing := missing_letters(reported(pages, lambda *_: report(0, len(pages))), typesetter)
    ):
        raise LetterloomError(missing)
    return pages, list(pagination.warnings)


def reported(pages: Sequence[Page], report: Report) -> Iterator[Page]:
    for done, page in enumerate(pages):
        report(done, len(pages))
        yield page


def grids_alone(pages: Iterable[Page]) -> list[Page]:
    """A page for each grid, cut to its size."""
    return [
        page._replace(
            size=(
                grid.area.columns * grid.cell + 2 * _AROUND_A_GRID,
                grid.area.rows * grid.cell + 2 * _AROUND_A_GRID,
            ),
            origin=(_AROUND_A_GRID - grid.x, _AROUND_A_GRID - grid.y),
            items=(grid,),
        )
        for page in pages
        for grid in page.items
        if isinstance(grid, Grid)
    ]


def _names(path: Path, pages: Sequence[Page]) -> Iterator[Path]:
    """sheet.png and sheet-key.png, with numbers where there are several of a kind."""
    totals, seen = Counter(page.is_key for page in pages), Counter[bool]()
    for page in pages:
        seen[page.is_key] += 1
        total = totals[page.is_key]
        kind = "-key" if page.is_key and totals[False] else ""
        number = f"-{seen[page.is_key]:0{len(str(total))}}" if total > 1 else ""
        yield path.with_name(f"{path.stem}{kind}{number}{path.suffix}")
