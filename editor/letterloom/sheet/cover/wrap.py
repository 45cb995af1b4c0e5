"""Put a whole cover together: its front, spine and back, or only its guides."""

from typing import NamedTuple

from letterloom.base.translation import tr, tr_in, tr_plural
from letterloom.book.look import SMALLEST_TYPE
from letterloom.book.papers import INCH, MILLIMETRE
from letterloom.sheet.content.cover import cover_words
from letterloom.sheet.content.sections import Content
from letterloom.sheet.cover.easel import Easel
from letterloom.sheet.cover.fronts import FRONTS
from letterloom.sheet.cover.measures import SAFE, Box, Measures
from letterloom.sheet.layout.pages import Fonts
from letterloom.sheet.layout.preflight import coarse_pictures
from letterloom.sheet.layout.primitives import WHITE, Line, Page, PageItem, Text
from letterloom.sheet.layout.ruler import Ruler

_TRIM, _FOLD, _SAFE, _OUTSIDE = "#e0218a", "#00a6e0", "#2fb457", "#fbdcec"
_LARGEST_ON_SPINE = 22.0
_LINE = 1.0  # from the top of a letter to the foot of a tail, in type sizes


class Cover(NamedTuple):
    page: Page
    measures: Measures
    warnings: list[str]


def measures_of(content: Content, pages: int) -> Measures:
    paper = content.book.matter.cover_paper
    return Measures.of(content.look.page_size(), pages, paper, content.right_to_left)


def cover_of(content: Content, pages: int, fonts: Fonts) -> Cover:
    """The cover for a book of this many pages."""
    measures, (paint_front, scheme) = (
        measures_of(content, pages),
        FRONTS[content.book.matter.cover_design],
    )
    easel = Easel(cover_words(content), measures, Ruler(fonts.measure, scheme.font), scheme)
    paint_front(easel)
    _paint_back(easel)
    has_spine_text, is_thin = _paint_spine(easel), measures.spine_room() < _LINE * SMALLEST_TYPE
    page = _page(measures, easel.items)
    found = {
        tr(
            "The book is not set “To be bound”, so its pages have no room for the spine."
        ): not content.look.mirror_margins,
        tr("The book has no title of its own."): not content.book.metadata.title,
        tr(
            "Some of the cover’s text is left out, since there is no room for it."
        ): easel.is_text_cut,
        tr("The spine is left plain: it takes about 100 pages to make room for text."): is_thin,
        tr("The title is too long for the spine, which is left plain."): not (
            is_thin or has_spine_text
        ),
    }
    warnings = [text for text, is_so in found.items() if is_so]
    return Cover(page, measures, [*coarse_pictures(page), *warnings])


def _page(measures: Measures, items: list[PageItem]) -> Page:
    return Page(measures.size, (0, 0), "sans", tuple(items), None, is_in_colour=True)


def _paint_back(easel: Easel) -> None:
    words, measures, unit = easel.words, easel.measures, easel.unit
    barcode, back = measures.barcode(), measures.back
    room = back._replace(height=barcode.y - back.y).inset(44 * unit, 0).band(0.08, 0.96)
    is_long = len(words.back_text) > 700
    text = room.band(0, 1 if is_long else 0.44)
    if words.back_heading:
        easel.write(
            words.back_heading, text.band(0.05, 0.35 if words.back_text else 1), 25, style="bold"
        )
    easel.write(words.back_text, text.band(0.37 if words.back_heading else 0, 1), 15)
    if not is_long:
        easel.puzzle(room.band(0.48, 1), 1)
    easel.fill(barcode.outline(), WHITE)


def _paint_spine(easel: Easel) -> bool:
    """Write the title and author down the spine. Returns False if it is too narrow for them."""
    words, spine, length = easel.words, easel.measures.spine, easel.measures.spine.height - 6 * SAFE
    size = min(easel.measures.spine_room() / _LINE, _LARGEST_ON_SPINE * easel.unit)
    per_point = easel.text_width(words.title, 1, easel.font, True)
    author = easel.text_width(f"{words.author}      ", 1, easel.font, False) if words.author else 0
    if (per_point + author) * SMALLEST_TYPE > length:  # the title matters more
        author = 0
    if (size := min(size, length / (per_point + author))) < SMALLEST_TYPE:
        return False
    # The text is turned about its corner, so that the middle of its letters runs down the spine.
    line = Text(spine.middle[0] + 0.74 * size, spine.y + 3 * SAFE, length, (), size, turn=90)
    line = line._replace(font=easel.font, colour=easel.ink)
    easel.items.append(
        line._replace(lines=(words.title,), bold=True, align="left" if author else "centre")
    )
    easel.items += [line._replace(lines=(words.author,), align="right")] if author else []
    return True


def guides(measures: Measures) -> list[PageItem]:
    """The lines where a cover is trimmed and folded, and those that its text must stay inside."""

    def outline(box: Box, colour: str) -> Line:
        return Line(box.outline(), closed=True, dashes=(5, 3), colour=colour)

    whole, spine = Box(0, 0, *measures.size), measures.spine
    trimmed = whole.inset(spine.y)
    folds = (
        Line(((x, 0), (x, whole.height)), dashes=(5, 3), colour=_FOLD)
        for x in (spine.x, spine.right)
    )
    safe = (outline(side.inset(SAFE), _SAFE) for side in (measures.front, measures.back))
    barcode = measures.barcode()
    lines = [outline(trimmed, _TRIM), *folds, *safe, outline(barcode, _TRIM)]
    under = (line._replace(colour=WHITE, dashes=None) for line in lines)  # to show on any ground
    return [*under, *lines, _label(barcode, tr("Barcode"))]


def summary(measures: Measures) -> list[str]:
    """The cover's measures, as a printer's form asks for them."""
    (width, height), spine = measures.size, measures.spine.width
    return [
        tr_plural(
            "{count} page, with a spine of {inches:.3f} in ({mm:.1f} mm).",
            "{count} pages, with a spine of {inches:.3f} in ({mm:.1f} mm).",
            measures.pages,
            inches=spine / INCH,
            mm=spine / MILLIMETRE,
        ),
        tr(
            "With bleed, the cover is {width:.3f} × {height:.3f} in "
            "({width_mm:.1f} × {height_mm:.1f} mm).",
            width=width / INCH,
            height=height / INCH,
            width_mm=width / MILLIMETRE,
            height_mm=height / MILLIMETRE,
        ),
    ]


def key_to_guides() -> list[str]:
    return [
        tr("It is cut at the pink line, and folded at the blue ones."),
        tr("Keep text inside the green lines."),
    ]


def template(measures: Measures) -> Page:
    """A blank cover with its guides and measures, to design on in another program."""
    whole = Box(0, 0, *measures.size)
    grounds = (whole.inset(-1), _OUTSIDE), (whole.inset(measures.spine.y), WHITE)
    items: list[PageItem] = [
        Line(box.outline(), 0, True, is_filled=True, colour=x) for box, x in grounds
    ]
    front = _label(
        measures.front,
        tr_in("side of a book’s cover", "Front"),
        "",
        *summary(measures),
        "",
        *key_to_guides(),
    )
    return _page(
        measures,
        [
            *items,
            *guides(measures),
            front,
            _label(measures.back, tr_in("side of a book’s cover", "Back")),
        ],
    )


def _label(box: Box, *lines: str) -> Text:
    label = Text(
        box.x,
        0,
        box.width,
        lines,
        min(11.0, max(box.width / 36, SMALLEST_TYPE)),
        "centre",
        colour=_TRIM,
    )
    return label._replace(y=box.middle[1] - label.height / 2)
