"""Format 2, as released. Nothing here may change, or depend on anything that can."""

import hashlib
from functools import lru_cache
from typing import Any, Literal

from msgspec import Struct, field

_Direction = Literal["E", "SE", "S", "SW", "W", "NW", "N", "NE"]


class _Record(Struct, forbid_unknown_fields=True, frozen=True):
    pass


class MetadataRecord(_Record, frozen=True, kw_only=True):
    title: str = ""
    subtitle: str = ""
    author: str = ""


class LookRecord(_Record, frozen=True, kw_only=True):
    paper: str = "a4"
    landscape: bool = False
    margin: float = 16
    font: str = "sans"
    text_size: int = 12
    large_print: bool = False
    letter_size: int = 0
    bold_letters: bool = False
    ruling: Literal["frame", "lines", "none"] = "frame"
    smooth_outline: bool = False
    shade_rows: bool = False
    mark_first_letters: bool = False
    wide_spacing: bool = False
    border: Literal["none", "line", "double", "dots", "wave"] = "none"
    accent: str = "none"
    save_ink: bool = True
    per_page: int = 1
    show_title: bool = True
    show_instructions: bool = True
    show_name: bool = True
    show_date: bool = True
    show_legend: bool = True
    show_footer: bool = True
    show_numbers: bool = True
    show_difficulty: bool = False
    bank: Literal[
        "words", "translations", "pictures", "clues-and-words", "clues", "scrambled", "count"
    ] = "words"
    bank_place: Literal["auto", "under", "beside", "facing"] = "auto"
    bank_capitals: bool = False
    pictures: bool = False
    sort_bank: bool = True
    tick_boxes: bool = True
    key: Literal["after", "none", "only"] = "after"
    key_style: Literal["bands", "capsules", "no-filler"] = "bands"
    keys_per_page: int = 1
    page_numbers: bool = False
    page_references: bool = False
    running_heads: bool = False
    mirror_margins: bool = False


class WordingRecord(_Record, frozen=True, kw_only=True):
    language: str = ""
    instructions: str = ""
    footer: str = ""
    phrases: dict[str, str] = field(default_factory=dict)


class MatterRecord(_Record, frozen=True, kw_only=True):
    title_page: bool = False
    copyright: str = ""
    contents: bool = False
    how_to_play: bool = False
    divider: bool = False
    # Each is a heading and a text.
    front_pages: tuple[tuple[str, str], ...] = ()
    back_pages: tuple[tuple[str, str], ...] = ()


class SettingsRecord(_Record, frozen=True, kw_only=True):
    size: Literal["auto", "smallest"] | tuple[int, int] = "auto"
    directions: tuple[_Direction, ...] = ("E", "SE", "S", "NE")
    bonus_directions: tuple[_Direction, ...] = ()
    favour_diagonals: bool = False
    method: Literal["weave", "scatter", "scan"] = "weave"
    overlap: Literal["apart", "none", "cross", "merge"] = "cross"
    all_cross: bool = False
    exact: bool = False
    effort: int = 1
    filler: Literal["natural", "alphabet", "decoys", "custom"] = "natural"
    filler_letters: str = ""
    screen: bool = True
    blocked: tuple[str, ...] = ()
    language: str | None = None
    case: Literal["upper", "lower"] = "upper"
    accents: Literal["keep", "fold"] = "keep"
    sharp_s: Literal["ss", "keep"] = "ss"
    articles: Literal["keep", "omit"] = "keep"


class PictureRecord(_Record, frozen=True, kw_only=True):
    silhouette: tuple[str, ...]


class ImageRecord(_Record, frozen=True, kw_only=True):
    name: str
    data: bytes


class HandoutRecord(_Record, frozen=True, kw_only=True):
    pupil: str = ""
    level: Literal["", "easy", "medium", "hard"] = ""
    group: int = 0


class ShapeRecord(_Record, frozen=True, kw_only=True, omit_defaults=True):
    kind: Literal["built-in", "image", "painted"]
    name: str
    picture: str | None = None


class DefaultsRecord(_Record, frozen=True, kw_only=True, omit_defaults=True):
    settings: SettingsRecord = field(default_factory=SettingsRecord)
    shape: ShapeRecord | None = None


ReasonCode = Literal[
    "too short",
    "too long",
    "longer than the board",
    "no line",
    "no line beside the pins",
    "gave up",
    "stopped",
    "missing",
]


class WordRecord(_Record, frozen=True, kw_only=True, omit_defaults=True):
    id: int
    text: str
    letters: str
    clue: str | None = None
    role: Literal["required", "optional", "bonus"] = "required"
    picture: str | None = None  # an emoji, the name of one of the file's images, or "" for none
    at: tuple[int, int, _Direction] | None = None
    pinned: bool = False
    unplaced: ReasonCode | None = None


class MessageRecord(_Record, frozen=True, kw_only=True):
    text: str
    letters: str


class JobRecord(_Record, frozen=True, kw_only=True, omit_defaults=True):
    kind: Literal[
        "settle",
        "follow list",
        "lay out",
        "copy",
        "reroll",
        "reroll words",
        "reroll filler",
        "shrink",
    ]
    seed: int | None = None
    words: tuple[int, ...] = ()
    original: int | None = None


class PuzzleRecord(_Record, frozen=True, kw_only=True, omit_defaults=True):
    id: int
    title: str
    picture: str | None = None
    handout: HandoutRecord | None = None
    seed: int
    language: str
    right_to_left: bool
    has_old_screen: bool = False
    # The fields of a SettingsRecord and of a LookRecord that differ from the book's.
    settings: dict[str, Any] = field(default_factory=dict)
    look: dict[str, Any] = field(default_factory=dict)
    rows: int
    columns: int
    words: tuple[WordRecord, ...]
    filler: tuple[str, ...]
    typed: tuple[tuple[int, int, str], ...] = ()
    message: MessageRecord | None = None
    shape: ShapeRecord | None = None
    jobs: tuple[JobRecord, ...] = ()


class FileRecord(_Record, frozen=True, kw_only=True):
    application: str
    format: int
    metadata: MetadataRecord = field(default_factory=MetadataRecord)
    look: LookRecord = field(default_factory=LookRecord)
    wording: WordingRecord = field(default_factory=WordingRecord)
    matter: MatterRecord = field(default_factory=MatterRecord)
    defaults: DefaultsRecord = field(default_factory=DefaultsRecord)
    pictures: dict[str, PictureRecord] = field(default_factory=dict)
    images: dict[str, ImageRecord] = field(default_factory=dict)
    puzzles: tuple[PuzzleRecord, ...]


@lru_cache(maxsize=64)
def silhouette_name(silhouette: tuple[str, ...]) -> str:
    """Made from the content, so that a picture is stored once however many puzzles use it."""
    return hashlib.sha256("\n".join(silhouette).encode()).hexdigest()[:16]


@lru_cache(maxsize=4096)
def image_name(name: str, data: bytes) -> str:
    return hashlib.sha256(name.encode() + data).hexdigest()[:16]
