"""The rows for a book's wording and its front and back pages. The look's rows are in `Look`."""

from dataclasses import replace
from functools import partial
from typing import Any

from letterloom.base.limits import MAX_PUZZLES
from letterloom.base.translation import phrase, phrase_in
from letterloom.book.book import Book
from letterloom.book.colours import parse_colour
from letterloom.book.look import WITHOUT_KEYS
from letterloom.book.phrases import parse_sheet_language
from letterloom.book.settings.designs import DESIGN_LABELS, design_name, with_design
from letterloom.book.settings.kinds import Choice, Number, Special, Switch, Typed
from letterloom.book.settings.page_parsing import (
    parse_chapter_openings,
    parse_phrases,
    parse_prose,
    parse_text_pages,
)
from letterloom.book.settings.parsing import parse_words
from letterloom.book.settings.setting import Setting
from letterloom.book.settings.styles import STYLE_LABELS, ready_style_name, with_ready_style
from letterloom.book.wording import Matter
from letterloom.puzzle.edits.entries import set_presentation
from letterloom.puzzle.images import parse_large_picture, parse_picture
from letterloom.puzzle.picture import Picture

HEADINGS = {
    "look": phrase("Style and design"),
    "page": phrase("Paper and margins"),
    "heading": phrase("Title and heading"),
    "grid": phrase_in("of letters", "Grid"),
    "bank": phrase("Word bank"),
    "type": phrase("Font, colour and border"),
    "footer": phrase("Footer and wording"),
    "key": phrase("Answer key"),
    "matter": phrase_in("group of settings", "Book"),
    "cover": phrase_in("of a book", "Cover"),
}


def _phrase_row(name: str, phrase_name: str, label: str, **more: Any) -> Setting:
    """A settings row for a printed phrase that is changed often enough to have its own field."""

    def edit(book: Book, text: str) -> Book:
        phrases = parse_phrases({**book.wording.phrases, phrase_name: text})
        return replace(book, wording=replace(book.wording, phrases=phrases))

    return Setting(
        name=name,
        scope="book",
        label=label,
        takes=Typed(phrase("The usual wording")),
        get=lambda book: book.wording.phrases.get(phrase_name, ""),
        edit=edit,
        **more,
    )


def _with_contents(book: Book, is_on: bool) -> Book:
    """Switch the contents page on or off. Switching it on also switches on page numbers."""
    look = replace(book.look, page_numbers=is_on or book.look.page_numbers)
    return replace(book, look=look, matter=replace(book.matter, contents=is_on))


def _design_for_picture(matter: Matter, picture: Picture | None) -> dict[str, str]:
    """The design that shows a cover's first picture best. The classic one has a place for it."""
    if (
        not picture
        or matter.cover_design == "classic"
        or (matter.cover_picture and matter.cover_design != "letters")
    ):
        return {}
    return {"cover_design": "picture" if picture.image else "puzzle"}


def _presentation_row(name: str, **more: Any) -> Setting:
    """A settings row for something that is printed about one puzzle, such as its note."""
    return Setting(
        name=name,
        scope="own",
        get=lambda puzzle: getattr(puzzle.presentation, name),
        edit=lambda puzzle, value: set_presentation(puzzle, **{name: value}),
        **more,
    )


_wording_row = partial(Setting, scope="book", part="wording", section="footer", shows_label=False)
_matter_row = partial(Setting, scope="book", part="matter", section="matter")
_cover_row = partial(_matter_row, section="cover")
_metadata_row = partial(Setting, scope="book", part="metadata", section="matter", shows_label=False)

ROWS = (
    Setting(
        name="style",
        scope="book",
        section="look",
        label=phrase_in("of a page", "Style"),
        takes=Choice(STYLE_LABELS),
        tip=phrase("The size of the type and what is printed, to suit the reader."),
        usage="a starting point, which the settings below adjust",
        get=ready_style_name,
        edit=with_ready_style,
    ),
    Setting(
        name="design",
        scope="book",
        section="look",
        label=phrase_in("of a page", "Design"),
        takes=Choice(DESIGN_LABELS),
        tip=phrase("Type, colour, border and ornament. With Save ink, it suits a photocopier."),
        usage="type, colour, border and ornament; add --save-ink for a photocopier",
        get=design_name,
        edit=with_design,
    ),
    _wording_row(
        name="sheet_language",
        field="language",
        label=phrase("Sheet language"),
        takes=Special(parse_sheet_language),
        tip=phrase("The language of the instructions and other printed phrases."),
        usage="the language of the printed phrases, such as fr; that of the words if not given",
        shows_label=True,
        stands_before="curly_quotes",
    ),
    _presentation_row(
        "note",
        section="heading",
        label=phrase_in("printed under a title", "Note"),
        takes=Typed(phrase("A note or fun fact, under the title"), may_be_long=True),
        tip=phrase("For the puzzle that is selected."),
        shows_label=False,
        usage="a note or fun fact, under the title",
        stands_before="show_name",
    ),
    _presentation_row(
        "circled",
        section="grid",
        label=phrase("Circled words"),
        takes=Typed(
            phrase("Words, with commas"),
            live=False,
            parse=parse_words,
            show=", ".join,
            may_repeat=True,
        ),
        tip=phrase("Words that are already circled on the sheet, as a couple’s names might be."),
        flag="circle",
        usage="a word that is already circled on the sheet; may be repeated",
    ),
    Setting(
        name="title_picture",
        scope="own",
        section="heading",
        label=phrase_in("label of a picture", "By the title"),
        takes=Special(parse_picture),
        usage="an emoji or a picture file, to stand by the title",
        get=lambda puzzle: puzzle.presentation.picture,
        edit=lambda puzzle, picture: set_presentation(puzzle, picture=picture or None),
        enabled_by="show_title",
        stands_before="note",
    ),
    _wording_row(
        name="instructions",
        section="heading",
        label=phrase("Instructions: text"),
        takes=Typed(phrase("The usual instructions"), may_be_long=True),
        enabled_by="show_instructions",
        stands_before="show_legend",
    ),
    _phrase_row(
        "name_label",
        "name",
        phrase("Name line: text"),
        section="heading",
        enabled_by="show_name",
        shows_label=False,
        stands_before="show_date",
    ),
    _phrase_row(
        "date_label",
        "date",
        phrase("Date line: text"),
        section="heading",
        enabled_by="show_date",
        shows_label=False,
        stands_before="show_instructions",
    ),
    _wording_row(
        name="footer",
        label=phrase("Footer: text"),
        takes=Typed(phrase("Such as a class, school or series")),
        enabled_by="show_footer",
        stands_before="page_numbers",
    ),
    _phrase_row("key_label", "key", phrase("Key heading"), section="key", idle_when=WITHOUT_KEYS),
    _wording_row(
        name="phrases",
        label=phrase("All wording"),
        takes=Special(parse_phrases, each_is="NAME=TEXT"),
        flag="phrase",
        tip=phrase("Change any phrase that Letterloom prints."),
        usage="your own words for a printed phrase, such as contents=Index; may be repeated",
    ),
    _matter_row(name="title_page", label=phrase("Title page"), takes=Switch()),
    _metadata_row(
        name="book_title",
        field="title",
        label=phrase("Book title"),
        takes=Typed(phrase("Book title")),
    ),
    _metadata_row(
        name="subtitle",
        label=phrase("Subtitle"),
        takes=Typed(phrase("Subtitle")),
        enabled_by="title_page",
    ),
    _metadata_row(
        name="byline", field="author", label=phrase("Author"), takes=Typed(phrase("Author"))
    ),
    _matter_row(
        name="title_page_picture",
        label=phrase("Title page picture"),
        takes=Special(parse_large_picture),
        tip=phrase("A large picture on the title page."),
        usage="an emoji or a picture file, to print large on the title page",
        brings_along=lambda matter, picture: {"title_page": matter.title_page or bool(picture)},
    ),
    _matter_row(
        name="copyright",
        label=phrase("Copyright page"),
        takes=Typed(
            phrase("Copyright page: the notice, ISBN and so on"),
            parse=parse_prose,
            has_paragraphs=True,
        ),
        shows_label=False,
        usage="the text of a copyright page",
    ),
    _matter_row(
        name="contents",
        label=phrase_in("page of a book", "Contents"),
        takes=Switch(),
        edit=_with_contents,
    ),
    _matter_row(name="how_to_play", label=phrase("How to play"), takes=Switch()),
    _presentation_row(
        "chapter",
        section="matter",
        label=phrase("Chapter"),
        takes=Typed(phrase("Such as Autumn"), live=False),
        tip=phrase("For the puzzles that are selected. Neighbours with one name form a chapter."),
        usage="the chapter that the puzzles are in; a table of lists can have a column for it",
    ),
    _matter_row(name="chapter_pages", label=phrase("A page to open each chapter"), takes=Switch()),
    _matter_row(
        name="chapter_openings",
        label=phrase("Chapter pages"),
        takes=Special(parse_chapter_openings, each_is="CHAPTER=FILE"),
        shows_label=False,
        enabled_by="chapter_pages",
        flag="chapter_page",
        usage="a picture, an emoji or a .txt file for that chapter's page; may be repeated",
    ),
    _matter_row(
        name="divider",
        label=phrase("Divider before the solutions"),
        takes=Switch(),
        idle_when=WITHOUT_KEYS,
    ),
    _matter_row(
        name="front_pages",
        label=phrase("Pages at the front"),
        takes=Special(parse_text_pages, each_is="FILE"),
        shows_label=False,
        flag="front_page",
        usage="a page before the puzzles: a picture, or text under its first line; may be repeated",
    ),
    _matter_row(
        name="back_pages",
        label=phrase("Pages at the back"),
        takes=Special(parse_text_pages, each_is="FILE"),
        shows_label=False,
        flag="back_page",
        usage="the same, at the end of the book",
    ),
    _cover_row(
        name="cover_picture",
        label=phrase("Picture"),
        takes=Special(parse_large_picture),
        usage="an emoji or a picture file for the front, in place of a puzzle",
        brings_along=_design_for_picture,
    ),
    _cover_row(
        name="cover_design",
        label=phrase_in("of a cover", "Design"),
        takes=Choice(
            {
                "puzzle": phrase("Title over a puzzle"),
                "letters": phrase("Title among letters"),
                "classic": phrase_in("design of a cover", "Classic"),
                "picture": phrase("Picture all over"),
            }
        ),
        usage="how the cover looks; default puzzle",
    ),
    _cover_row(
        name="cover_colour",
        label=phrase("Colour"),
        takes=Special(parse_colour),
        usage="as for --accent; by default that of the pages, or the design's own",
    ),
    _cover_row(
        name="cover_title_place",
        label=phrase("Place of the title"),
        takes=Choice(
            {
                "top": phrase("At the top"),
                "middle": phrase("In the middle"),
                "bottom": phrase("At the foot"),
            }
        ),
        idle_when={"cover_design": ("puzzle", "letters", "classic")},
        usage="where the title stands over a picture",
    ),
    _cover_row(
        name="cover_badge",
        label=phrase("A badge for large print or the count"),
        takes=Switch(),
    ),
    _cover_row(
        name="cover_puzzle",
        label=phrase("Puzzle shown"),
        takes=Number(1, MAX_PUZZLES),
        usage="the number of the puzzle that the cover shows",
    ),
    _cover_row(
        name="cover_text",
        label=phrase("Text on the back"),
        takes=Typed(
            phrase("Text for the back. Without any, it names the chapters or puzzles."),
            parse=parse_prose,
            has_paragraphs=True,
        ),
        shows_label=False,
        usage="the text on the back of the cover",
    ),
    _cover_row(
        name="cover_paper",
        label=phrase("Paper inside"),
        takes=Choice({"white": phrase("White paper"), "cream": phrase("Cream paper")}),
        tip=phrase("Cream paper is thicker, so the spine is wider."),
        usage="the paper of the pages, which sets the spine's width; default white",
    ),
)
