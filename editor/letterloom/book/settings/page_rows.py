"""The rows of the settings table that concern what is on a sheet."""

from dataclasses import replace
from functools import partial
from typing import Any

from letterloom.base.translation import phrase
from letterloom.book.book import Book
from letterloom.book.look import KEYS_A_PAGE, NUMBERED_BANKS
from letterloom.book.phrases import parse_sheet_language
from letterloom.book.settings.kinds import Choice, Special, Switch, Typed
from letterloom.book.settings.page_edits import with_accent, with_sheets_a_page
from letterloom.book.settings.page_parsing import (
    parse_phrases,
)
from letterloom.book.settings.setting import Setting
from letterloom.book.settings.styles import ready_style_name, with_ready_style
from letterloom.puzzle.edits.entries import set_presentation
from letterloom.puzzle.images import parse_picture

HEADINGS = {
    "page": phrase("Page"),
    "bank": phrase("Word bank"),
    "key": phrase("Answer key"),
    "pictures": phrase("Pictures and colour"),
    "wording": phrase("Headings and footer"),
}


def _phrase(name: str, of: str, label: str, **more: Any) -> Setting:
    """One of the phrases that is changed often enough to have a field of its own."""

    def edit(book: Book, text: str) -> Book:
        phrases = parse_phrases({**book.wording.phrases, of: text})
        return replace(book, wording=replace(book.wording, phrases=phrases))

    return Setting(
        name=name,
        scope="book",
        section="wording",
        label=label,
        takes=Typed(phrase("The usual wording")),
        get=lambda book: book.wording.phrases.get(of, ""),
        edit=edit,
        **more,
    )


_of_book = partial(Setting, scope="book", part="look")
_of_sheet = partial(Setting, scope="sheet", part="look")
_wording = partial(Setting, scope="book", part="wording", section="wording", shows_label=False)


WITHOUT_KEYS = {"key": ("none",)}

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
                "legible": phrase("Legible"),
                "large-print": phrase("Large print"),
                "book": phrase("Book"),
                "large-print-book": phrase("Large-print book"),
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
                "5.5x8.5": phrase("5.5 × 8.5 in book"),
                "5x8": phrase("5 × 8 in book"),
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
    _of_book(
        name="per_page",
        section="page",
        label=phrase("Puzzles"),
        takes=Choice({1: phrase("One a page"), 2: phrase("Two a page"), 4: phrase("Four a page")}),
        tip=phrase("With a line to cut along. A single puzzle is repeated to fill the page."),
        edit=with_sheets_a_page,
    ),
    _wording(
        name="sheet_language",
        field="language",
        section="page",
        label=phrase("Sheet language"),
        takes=Special(parse_sheet_language),
        tip=phrase("The language of the instructions and other printed phrases."),
        usage="the language of the printed phrases, such as fr; that of the words if not given",
        shows_label=True,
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
        name="smooth_outline",
        section="page",
        label=phrase("Smooth outline"),
        takes=Switch(),
        tip=phrase("Draws a built-in shape as a curve around its letters, and not in steps."),
        shown_if=lambda puzzle: puzzle.shape is not None and puzzle.shape.kind == "built-in",
    ),
    _of_sheet(
        name="bank",
        section="bank",
        label=phrase("Show"),
        takes=Choice(
            {
                "words": phrase("Words"),
                "translations": phrase("Words with translations"),
                "pictures": phrase("Pictures in place of words"),
                "clues-and-words": phrase("Clues with a word box"),
                "clues": phrase("Clues with blanks"),
                "scrambled": phrase("Scrambled words"),
                "count": phrase("Only how many"),
            }
        ),
        tip=phrase("Translations and clues both come from the Clue column."),
        usage="what the word bank shows",
    ),
    _of_book(
        name="bank_place",
        section="bank",
        label=phrase("Place"),
        takes=Choice(
            {
                "auto": phrase("Where it fits best"),
                "under": phrase("Under the grid"),
                "beside": phrase("Beside the grid"),
                "facing": phrase("On the facing page"),
            }
        ),
        usage="where the word bank goes; default auto",
    ),
    _of_sheet(
        name="pictures",
        section="bank",
        label=phrase("Pictures beside the words"),
        takes=Switch(),
        tip=phrase("A word gets a picture that has just its name, or the one that you choose."),
        idle_when={"bank": ("pictures", "count")},
    ),
    _of_sheet(
        name="bank_capitals",
        section="bank",
        label=phrase("In capitals"),
        takes=Switch(),
        idle_when={"bank": ("clues", "scrambled", "count", "pictures")},
    ),
    _of_sheet(
        name="sort_bank",
        section="bank",
        label=phrase("Alphabetical order"),
        takes=Switch(),
        tip=phrase("For a list of words. Clues keep their order, which would otherwise be a hint."),
        idle_when={"bank": (*NUMBERED_BANKS, "count")},
    ),
    _of_sheet(
        name="tick_boxes",
        section="bank",
        label=phrase("Tick boxes"),
        takes=Switch(),
        tip=phrase("For a list of words. Clues have numbers instead."),
        idle_when={"bank": (*NUMBERED_BANKS, "count")},
    ),
    _of_sheet(
        name="mark_first_letters",
        section="bank",
        label=phrase("Mark first letters in the grid"),
        takes=Switch(),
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
        idle_when=WITHOUT_KEYS,
        section="key",
        label=phrase("Answers"),
        usage="shade the words, outline them, or leave the filler out",
        takes=Choice(
            {
                "bands": phrase("Shaded"),
                "capsules": phrase("Outlined"),
                "no-filler": phrase("Without filler"),
            }
        ),
    ),
    _of_book(
        name="keys_per_page",
        section="key",
        label=phrase("Per page"),
        takes=Choice({count: str(count) for count in KEYS_A_PAGE}),
        idle_when=WITHOUT_KEYS,
    ),
    Setting(
        name="title_picture",
        scope="own",
        section="pictures",
        label=phrase("By the title"),
        takes=Special(parse_picture),
        usage="an emoji or a picture file, to stand by the title",
        get=lambda puzzle: puzzle.presentation.picture,
        edit=lambda puzzle, picture: set_presentation(puzzle, picture=picture or None),
        enabled_by="show_title",
    ),
    _of_book(
        name="border",
        section="pictures",
        label=phrase("Border"),
        takes=Choice(
            {
                "none": phrase("None"),
                "line": phrase("Rounded line"),
                "double": phrase("Double line"),
                "dots": phrase("Dots"),
                "wave": phrase("Waves"),
            }
        ),
    ),
    _of_book(
        name="accent",
        section="pictures",
        label=phrase("Colour"),
        takes=Choice(
            {
                "none": phrase("Black"),
                "blue": phrase("Blue"),
                "green": phrase("Green"),
                "red": phrase("Red"),
                "purple": phrase("Purple"),
                "orange": phrase("Orange"),
                "teal": phrase("Teal"),
            }
        ),
        tip=phrase("For the title, the border and the lines around the grid."),
        edit=with_accent,
    ),
    _of_book(
        name="save_ink",
        section="pictures",
        label=phrase("Save ink: no colour at all"),
        takes=Switch(),
        tip=phrase("Your own pictures print in grey, as a photocopier would have them."),
    ),
    _of_sheet(
        name="shade_rows", section="pictures", label=phrase("Shade every other row"), takes=Switch()
    ),
    _of_sheet(name="show_title", section="wording", label=phrase("Puzzle title"), takes=Switch()),
    _of_book(
        name="show_numbers", section="wording", label=phrase("Puzzle numbers"), takes=Switch()
    ),
    _of_sheet(
        name="show_difficulty",
        section="wording",
        label=phrase("Difficulty marks"),
        takes=Switch(),
        tip=phrase("One to five dots, from an estimate of how hard the puzzle is."),
    ),
    _of_sheet(
        name="show_legend", section="wording", label=phrase("Direction arrows"), takes=Switch()
    ),
    _of_sheet(
        name="show_instructions", section="wording", label=phrase("Instructions"), takes=Switch()
    ),
    _wording(
        name="instructions",
        label=phrase("Instructions: text"),
        takes=Typed(phrase("The usual instructions"), may_be_long=True),
        enabled_by="show_instructions",
    ),
    _of_sheet(name="show_name", section="wording", label=phrase("Name line"), takes=Switch()),
    _phrase(
        "name_label", "name", phrase("Name line: text"), enabled_by="show_name", shows_label=False
    ),
    _of_sheet(name="show_date", section="wording", label=phrase("Date line"), takes=Switch()),
    _phrase(
        "date_label", "date", phrase("Date line: text"), enabled_by="show_date", shows_label=False
    ),
    _of_book(name="show_footer", section="wording", label=phrase("Footer"), takes=Switch()),
    _wording(
        name="footer",
        label=phrase("Footer: text"),
        takes=Typed(phrase("Such as a class, school or series")),
        enabled_by="show_footer",
    ),
    _phrase("key_label", "key", phrase("Key heading"), idle_when=WITHOUT_KEYS),
    _wording(
        name="phrases",
        label=phrase("All wording"),
        takes=Special(parse_phrases, each_is="NAME=TEXT"),
        flag="phrase",
        tip=phrase("Change any phrase that Letterloom prints."),
        usage="your own words for a printed phrase, such as contents=Index; may be repeated",
    ),
)
