"""Save a group of settings as a map of names to values, and check a map as it is read."""

from dataclasses import fields, replace
from typing import Any, TypeVar

import msgspec

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import quoted, tr
from letterloom.book.look import Look
from letterloom.book.settings.table import SETTINGS
from letterloom.book.wording import Matter, Metadata, Wording
from letterloom.puzzle.settings import Settings
from letterloom.storage import format3
from letterloom.storage.format3 import SettingMap
from letterloom.storage.versions import UnsupportedFormatError

Group = TypeVar("Group", Settings, Look, Wording, Metadata, Matter)
_PARTS: dict[type, str] = {
    Settings: "settings",
    Look: "look",
    Wording: "wording",
    Metadata: "metadata",
    Matter: "matter",
}
# For each group, its rows by the name of their field.
_ROWS = {
    kind: {row.field or row.name: row for row in SETTINGS.values() if row.part == part}
    for kind, part in _PARTS.items()
}


def _format_defaults(kind: type) -> Any:
    """The group of settings that an empty map stands for. Newer settings use their own default."""
    frozen, rows = format3.DEFAULTS[_PARTS[kind]], _ROWS[kind].items()
    return kind(**{name: frozen[row.name] for name, row in rows if row.name in frozen})


_FORMAT_DEFAULTS = {kind: _format_defaults(kind) for kind in _PARTS}


def to_map(group: Group, base: Group | None = None) -> SettingMap:
    """The settings of `group` that differ from `base`, or else from the format's defaults."""
    base, rows = base or _FORMAT_DEFAULTS[type(group)], _ROWS[type(group)]
    return {rows[name].name: x for name, x in vars(group).items() if x != getattr(base, name)}


def from_map(kind: type[Group], saved: SettingMap, base: Group | None = None) -> Group:
    """Check the `saved` settings, and apply them to `base` or else to the format's defaults."""
    base = base or _FORMAT_DEFAULTS[kind]
    return replace(base, **checked_fields(kind, saved)) if saved else base


def checked_fields(kind: type[Group], saved: SettingMap) -> dict[str, Any]:
    """The `saved` settings by field name. Raises if the settings table would not accept one."""
    rows, known = _ROWS[kind], {}
    for field in fields(kind):
        row = rows[field.name]
        if row.name in saved:
            try:
                known[field.name] = row.parse(msgspec.convert(saved[row.name], field.type))
            except (msgspec.ValidationError, LetterloomError) as error:
                is_ours = isinstance(error, LetterloomError)
                text = tr(
                    "It is damaged, or from a newer Letterloom: its setting {name} cannot be used. "
                    "{cause}",
                    name=quoted(row.name),
                    cause=error if is_ours else f"{str(error).rstrip('.')}.",
                )
                raise UnsupportedFormatError(text) from error
    if unknown := sorted(saved.keys() - {row.name for row in rows.values()}):
        raise UnsupportedFormatError(
            tr(
                "It has the setting {name}, from a newer Letterloom. Please update this one.",
                name=quoted(unknown[0]),
            )
        )
    return known
