"""The rows of the settings table that concern type, binding, and the front and back pages."""

from functools import partial

from letterloom.base.translation import phrase
from letterloom.book.fonts import parse_font
from letterloom.book.papers import parse_margin
from letterloom.book.settings.kinds import Number, Special, Switch, Typed
from letterloom.book.settings.page_edits import needing_page_numbers
from letterloom.book.settings.page_parsing import parse_prose, parse_text_pages
from letterloom.book.settings.page_rows import WITHOUT_KEYS
from letterloom.book.settings.setting import Setting

HEADINGS = {
    "type": phrase("Type and margins"),
    "book": phrase("Book"),
    "matter": phrase("Front and back pages"),
}

_of_book = partial(Setting, scope="book", part="look")
_matter = partial(Setting, scope="book", part="matter", section="matter")
_metadata = partial(Setting, scope="book", part="metadata", section="matter", shows_label=False)

ROWS = (
    _of_book(
        name="font",
        section="type",
        label=phrase("Font"),
        takes=Special(parse_font),
        usage="sans, serif, andika, lexend, or the name of an installed family",
    ),
    _of_book(
        name="text_size",
        section="type",
        label=phrase("Text size"),
        takes=Number(8, 24, phrase(" pt")),
    ),
    _of_book(
        name="letter_size",
        section="type",
        label=phrase("Grid letters"),
        takes=Number(0, 72, phrase(" pt"), phrase("Automatic")),
        usage="the size of the grid's letters; 0, the default, follows the page",
    ),
    _of_book(
        name="bold_letters", section="type", label=phrase("Bold grid letters"), takes=Switch()
    ),
    _of_book(
        name="wide_spacing",
        section="type",
        label=phrase("Wide spacing"),
        takes=Switch(),
        tip=phrase("More room around the grid's letters, and between the lines of the word bank."),
    ),
    _of_book(
        name="margin",
        section="type",
        label=phrase("Margins"),
        takes=Special(parse_margin, comes_in_steps=True),
        tip=phrase("A bound book has more on the inside, by its thickness: 0.375 in at least."),
        usage="in millimetres, or with a unit: 0.5in",
    ),
    _of_book(
        name="large_print", section="type", label=phrase("Nothing under 18 pt"), takes=Switch()
    ),
    _of_book(
        name="mirror_margins",
        section="book",
        label=phrase("To be bound"),
        takes=Switch(),
        tip=phrase(
            "Leaves room for the spine, and adds blank pages so that parts start on the right "
            "and the count is even."
        ),
    ),
    _of_book(name="page_numbers", section="book", label=phrase("Page numbers"), takes=Switch()),
    _of_book(
        name="page_references",
        section="book",
        label=phrase("“Solution on page…”"),
        takes=Switch(),
        tip=phrase("Each puzzle names the page of its solution, and each solution its puzzle's."),
        edit=needing_page_numbers("look", "page_references"),
        enabled_by="page_numbers",
        idle_when={"key": ("none", "only")},
    ),
    _of_book(
        name="running_heads",
        section="book",
        label=phrase("Running heads"),
        takes=Switch(),
        tip=phrase("The book's title at the top of left pages, and the part's on the right."),
    ),
    _matter(name="title_page", label=phrase("Title page"), takes=Switch()),
    _metadata(
        name="book_title",
        field="title",
        label=phrase("Book title"),
        takes=Typed(phrase("Book title")),
    ),
    _metadata(
        name="subtitle",
        label=phrase("Subtitle"),
        takes=Typed(phrase("Subtitle")),
        enabled_by="title_page",
    ),
    _metadata(name="byline", field="author", label=phrase("Author"), takes=Typed(phrase("Author"))),
    _matter(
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
    _matter(
        name="contents",
        label=phrase("Contents"),
        takes=Switch(),
        edit=needing_page_numbers("matter", "contents"),
    ),
    _matter(name="how_to_play", label=phrase("How to play"), takes=Switch()),
    _matter(
        name="divider",
        label=phrase("Divider before the solutions"),
        takes=Switch(),
        idle_when=WITHOUT_KEYS,
    ),
    _matter(
        name="front_pages",
        label=phrase("Pages at the front"),
        takes=Special(parse_text_pages, each_is="FILE"),
        shows_label=False,
        flag="front_page",
        usage="a page of text before the puzzles, under its first line; may be repeated",
    ),
    _matter(
        name="back_pages",
        label=phrase("Pages at the back"),
        takes=Special(parse_text_pages, each_is="FILE"),
        shows_label=False,
        flag="back_page",
        usage="the same, at the end of the book",
    ),
)
