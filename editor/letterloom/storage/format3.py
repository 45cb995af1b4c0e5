"""Format 3. It keeps settings as maps, so that a new setting needs no new format.

A map holds, by name, the settings that differ from the format's defaults. The records that did not
change are those of format 2.
"""

from typing import Any

from msgspec import Struct, field
from msgspec.structs import asdict

from letterloom.storage import format2

SettingMap = dict[str, Any]

_SETTING_NAMES = {
    (format2.MetadataRecord, "title"): "book_title",
    (format2.MetadataRecord, "author"): "byline",
    (format2.WordingRecord, "language"): "sheet_language",
}


def as_setting_map(record: Struct) -> SettingMap:
    """Turn one of format 2's records of settings into a map, keyed by today's setting names."""
    return {_SETTING_NAMES.get((type(record), name), name): x for name, x in asdict(record).items()}


# What a setting is when its map leaves it out. These stay, whatever new documents start with.
DEFAULTS = {
    "settings": as_setting_map(format2.SettingsRecord()),
    "metadata": as_setting_map(format2.MetadataRecord()),
    "look": as_setting_map(format2.LookRecord()),
    "wording": as_setting_map(format2.WordingRecord()),
    "matter": as_setting_map(format2.MatterRecord()),
}


class _Record(Struct, forbid_unknown_fields=True, frozen=True, omit_defaults=True):
    pass


class DefaultsRecord(_Record, frozen=True, kw_only=True):
    settings: SettingMap = field(default_factory=dict)
    shape: format2.ShapeRecord | None = None


class PresentationRecord(_Record, frozen=True, kw_only=True):
    title: str = ""
    note: str = ""
    picture: str | None = None  # an emoji, or the name of one of the file's images
    chapter: str = ""


class PuzzleRecord(_Record, frozen=True, kw_only=True):
    id: int
    presentation: PresentationRecord
    handout: format2.HandoutRecord | None = None
    seed: int
    language: str
    right_to_left: bool
    has_old_blocked_list: bool = False
    # These two maps hold what differs from the book's.
    settings: SettingMap = field(default_factory=dict)
    look: SettingMap = field(default_factory=dict)
    rows: int
    columns: int
    words: tuple[format2.WordRecord, ...]
    filler: tuple[str, ...]
    typed: tuple[tuple[int, int, str], ...] = ()
    message: format2.MessageRecord | None = None
    shape: format2.ShapeRecord | None = None
    jobs: tuple[format2.JobRecord, ...] = ()


class FileRecord(_Record, frozen=True, kw_only=True):
    application: str
    format: int
    metadata: SettingMap = field(default_factory=dict)
    look: SettingMap = field(default_factory=dict)
    wording: SettingMap = field(default_factory=dict)
    matter: SettingMap = field(default_factory=dict)
    defaults: DefaultsRecord = field(default_factory=DefaultsRecord)
    pictures: dict[str, format2.PictureRecord] = field(default_factory=dict)
    images: dict[str, format2.ImageRecord] = field(default_factory=dict)
    puzzles: tuple[PuzzleRecord, ...]
