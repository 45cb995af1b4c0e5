"""The rows of the settings table that concern the pages."""

from functools import partial

from letterloom.base.translation import phrase
from letterloom.book.look import FONTS, KEYS_A_PAGE
from letterloom.book.setting import Choice, Number, Setting, Switch, Typed
from letterloom.book.styles import ready_style_name, with_ready_style

HEADINGS = {
    "page": phrase("Page"),
    "bank": phrase("Word bank"),
    "key": phrase("Answer key"),
    "wording": phrase("Headings and footer"),
    "type": phrase("Type and margins"),
    "book": phrase("Book"),
}

_of_book = partial(Setting, scope="book", part="look")
_of_sheet = partial(Setting, scope="sheet", part="look")
_wording = partial(Setting, scope="book", part="wording", section="wording", shows_label=False)
_metadata = partial(
    Setting,
    scope="book",
    part="metadata",
    section="book",
    shows_label=False,
    enabled_by="title_page",
)

ROWS = (
    Setting(
        name="style",
        scope="book",
        section="page",
        label=phrase("Style"),
        takes=Choice(
            {
                "classroom": phrase("Classroom"),
                "early-reader": phrase("Early reader"),
                "large-print": phrase("Large print"),
                "book": phrase("Book"),
            }
        ),
        tip=phrase("A starting point, which the settings below adjust."),
        get=ready_style_name,
        edit=with_ready_style,
    ),
    _of_book(
        name="paper",
        section="page",
        label=phrase("Paper"),
        takes=Choice(
            {
                "a4": "A4",
                "letter": phrase("Letter"),
                "a5": "A5",
                "a3": "A3",
                "legal": phrase("Legal"),
                "8.5x11": phrase("8.5 × 11 in book"),
                "8x10": phrase("8 × 10 in book"),
                "7x10": phrase("7 × 10 in book"),
                "6x9": phrase("6 × 9 in book"),
            }
        ),
        usage="default by locale",
    ),
    _of_book(
        name="landscape",
        section="page",
        label=phrase("Layout"),
        takes=Choice({False: phrase("Portrait"), True: phrase("Landscape")}),
        usage="turn the paper on its side",
    ),
    _of_sheet(
        name="ruling",
        section="page",
        label=phrase("Grid"),
        usage="a frame, grid lines or neither",
        takes=Choice(
            {"frame": phrase("Frame"), "lines": phrase("Grid lines"), "none": phrase("No lines")}
        ),
    ),
    _of_sheet(
        name="bank",
        section="bank",
        label=phrase("Show"),
        takes=Choice(
            {
                "words": phrase("Words"),
                "clues": phrase("Clues with blanks"),
                "scrambled": phrase("Scrambled words"),
                "count": phrase("Only how many"),
            }
        ),
        usage="what the word bank shows",
    ),
    _of_sheet(
        name="sort_bank",
        section="bank",
        label=phrase("Alphabetical order"),
        takes=Switch(),
        tip=phrase("For a list of words. Clues keep their order, which would otherwise be a hint."),
    ),
    _of_sheet(
        name="tick_boxes",
        section="bank",
        label=phrase("Tick boxes"),
        takes=Switch(),
        tip=phrase("For a list of words. Clues have numbers instead."),
    ),
    _of_book(
        name="key",
        section="key",
        label=phrase("Key"),
        usage="where the keys go; default after",
        takes=Choice(
            {
                "after": phrase("After the puzzles"),
                "none": phrase("No key"),
                "only": phrase("Only the key"),
            }
        ),
    ),
    _of_sheet(
        name="key_style",
        section="key",
        label=phrase("Answers"),
        usage="outline the words, or leave the filler out",
        takes=Choice({"capsules": phrase("Outlined"), "no-filler": phrase("Without filler")}),
    ),
    _of_book(
        name="keys_per_page",
        section="key",
        label=phrase("Per page"),
        takes=Choice({count: str(count) for count in KEYS_A_PAGE}),
    ),
    _of_sheet(name="show_title", section="wording", label=phrase("Puzzle title"), takes=Switch()),
    _of_sheet(
        name="show_legend", section="wording", label=phrase("Direction arrows"), takes=Switch()
    ),
    _of_sheet(
        name="show_instructions", section="wording", label=phrase("Instructions"), takes=Switch()
    ),
    _wording(
        name="instructions",
        label=phrase("Instructions: text"),
        takes=Typed(phrase("The usual instructions")),
        enabled_by="show_instructions",
    ),
    _of_sheet(name="show_name", section="wording", label=phrase("Name line"), takes=Switch()),
    _wording(
        name="name_label",
        label=phrase("Name line: text"),
        takes=Typed(phrase("Name")),
        enabled_by="show_name",
    ),
    _of_sheet(name="show_date", section="wording", label=phrase("Date line"), takes=Switch()),
    _wording(
        name="date_label",
        label=phrase("Date line: text"),
        takes=Typed(phrase("Date")),
        enabled_by="show_date",
    ),
    _of_book(name="show_footer", section="wording", label=phrase("Footer"), takes=Switch()),
    _wording(
        name="footer",
        label=phrase("Footer: text"),
        takes=Typed(phrase("Such as the class or school")),
        enabled_by="show_footer",
    ),
    _wording(
        name="key_label",
        label=phrase("Key heading"),
        takes=Typed(phrase("Answer key")),
        shows_label=True,
    ),
    _of_book(name="font", section="type", label=phrase("Font"), takes=Choice(FONTS)),
    _of_book(
        name="text_size",
        section="type",
        label=phrase("Text size"),
        takes=Number(8, 24, phrase(" pt")),
    ),
    _of_book(
        name="margin", section="type", label=phrase("Margins"), takes=Number(7, 30, phrase(" mm"))
    ),
    _of_book(
        name="large_print", section="type", label=phrase("Nothing under 18 pt"), takes=Switch()
    ),
    _of_book(
        name="title_page", part="matter", section="book", label=phrase("Title page"), takes=Switch()
    ),
    _metadata(
        name="book_title",
        field="title",
        label=phrase("Book title"),
        takes=Typed(phrase("Book title")),
    ),
    _metadata(name="byline", field="author", label=phrase("Author"), takes=Typed(phrase("Author"))),
    _of_book(name="page_numbers", section="book", label=phrase("Page numbers"), takes=Switch()),
    _of_book(
        name="mirror_margins",
        section="book",
        label=phrase("Mirrored margins"),
        takes=Switch(),
        tip=phrase("Leaves room for the spine, on alternate sides."),
    ),
)
