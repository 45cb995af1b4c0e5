"""Format 1, as released. Nothing here may change, or depend on anything that can."""

from typing import Literal

from msgspec import Struct

_Direction = Literal["E", "SE", "S", "SW", "W", "NW", "N", "NE"]


class _Record(Struct, forbid_unknown_fields=True, frozen=True):
    pass


class StyleRecord(_Record, frozen=True, kw_only=True):
    paper: str = "a4"
    landscape: bool = False
    margin: int = 16
    font: str = "sans"
    text_size: int = 12
    large_print: bool = False
    ruling: Literal["frame", "lines", "none"] = "frame"
    show_title: bool = True
    show_instructions: bool = True
    show_name: bool = True
    show_date: bool = True
    show_legend: bool = True
    show_footer: bool = True
    bank: Literal["words", "clues", "scrambled", "count"] = "words"
    sort_bank: bool = True
    tick_boxes: bool = True
    key: Literal["after", "none", "only"] = "after"
    key_style: Literal["capsules", "no-filler"] = "capsules"
    keys_per_page: int = 1
    page_numbers: bool = False
    mirror_margins: bool = False
    instructions: str = ""
    name_label: str = ""
    date_label: str = ""
    footer: str = ""
    key_label: str = ""
    title_page: bool = False
    book_title: str = ""
    byline: str = ""


class SettingsRecord(_Record, frozen=True, kw_only=True):
    size: Literal["auto", "smallest"] | tuple[int, int] = "auto"
    directions: tuple[_Direction, ...] = ("E", "SE", "S", "NE")
    favour_diagonals: bool = False
    method: Literal["weave", "scatter", "scan"] = "weave"
    overlap: Literal["none", "cross", "merge"] = "cross"
    effort: int = 1
    filler: Literal["natural", "alphabet", "decoys", "custom"] = "natural"
    filler_letters: str = ""
    screen: bool = True
    blocked: tuple[str, ...] = ()
    language: str | None = None
    case: Literal["upper", "lower"] = "upper"
    accents: Literal["keep", "fold"] = "keep"
    sharp_s: Literal["ss", "keep"] = "ss"


class UnplacedRecord(_Record, frozen=True, kw_only=True):
    kind: Literal["cannot fit", "gave up", "stopped", "missing"]
    reason: str


class WordRecord(_Record, frozen=True, kw_only=True):
    id: int
    text: str
    letters: str
    clue: str | None = None
    at: tuple[int, int, _Direction] | None = None
    pinned: bool = False
    unplaced: UnplacedRecord | None = None


class ShapeRecord(_Record, frozen=True, kw_only=True):
    kind: Literal["built-in", "image", "painted"]
    name: str
    silhouette: tuple[str, ...] = ()


class MessageRecord(_Record, frozen=True, kw_only=True):
    text: str
    letters: str


class PuzzleRecord(_Record, frozen=True, kw_only=True):
    title: str
    seed: int
    language: str
    right_to_left: bool
    settings: SettingsRecord
    rows: int
    columns: int
    words: tuple[WordRecord, ...]
    filler: tuple[str, ...]
    typed: tuple[tuple[int, int, str], ...] = ()
    message: MessageRecord | None = None
    shape: ShapeRecord | None = None


class FileRecord(_Record, frozen=True, kw_only=True):
    application: str
    format: int
    style: StyleRecord
    puzzles: tuple[PuzzleRecord, ...]
