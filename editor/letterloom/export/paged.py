"""The formats that are made of pages."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from letterloom.base.errors import LetterloomError
from letterloom.base.progress import Report, unreported
from letterloom.book.book import Book
from letterloom.export import devices
from letterloom.export.options import PictureOptions
from letterloom.export.painter import PagePainter
from letterloom.export.svg import svg
from letterloom.export.tex import tex
from letterloom.export.typesetter import Typesetter, missing_letters
from letterloom.sheet.pages import Pagination
from letterloom.sheet.primitives import Grid, Page

_AROUND_A_GRID = 4.0


def paged_files(
    book: Book, path: Path, options: PictureOptions, report: Report, warnings: dict[str, None]
) -> Iterator[tuple[Path, bytes]]:
    typesetter, suffix = Typesetter(), path.suffix.lower()
    pages = checked_pages(book, typesetter, warnings, report, check_letters=suffix != ".tex")
    if suffix == ".pdf":
        yield path, devices.pdf(reported(pages, report), book.look, book.title(), typesetter)
    elif suffix == ".tex":
        yield path, tex(pages).encode()
    else:
        pages = grids_alone(pages) if options.grid_only else pages
        painter = PagePainter(typesetter)
        for name, page in zip(_names(path, pages), reported(pages, report), strict=True):
            if suffix == ".svg":
                yield name, svg(page, options.transparent)
            else:
                yield (
                    name,
                    devices.png(devices.picture(page, painter, options.dpi, options.transparent)),
                )


def checked_pages(
    book: Book,
    typesetter: Typesetter,
    warnings: dict[str, None],
    report: Report = unreported,
    check_letters: bool = True,
) -> list[Page]:
    """All pages, unless one has a letter that would print as a box. TeX has fonts of its own."""
    pagination = Pagination(book, typesetter.measure)
    pages = []
    for page in pagination:
        report(0, len(pagination.runs))
        pages.append(page)
    warnings |= pagination.warnings
    if check_letters and (missing := missing_letters(pages, typesetter)):
        raise LetterloomError(missing)
    return pages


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
