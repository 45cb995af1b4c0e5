"""The one place that knows where bundled files are."""

from functools import cache
from pathlib import Path

import letterloom_resources


@cache
def resource_folder(kind: str) -> Path:
    # A real path, because Qt opens fonts and icons by name. Wheels are never run zipped.
    return Path(letterloom_resources.__file__).parent / kind


@cache
def resource_names(kind: str, suffix: str) -> tuple[str, ...]:
    """The sorted names, without `suffix`, of the bundled files in the folder `kind`."""
    return tuple(sorted(path.stem for path in resource_folder(kind).glob(f"*{suffix}")))


def resource_text(kind: str, name: str) -> str:
    return (resource_folder(kind) / name).read_text("utf-8")


def guide_folder(language: str) -> Path:
    """The folder with the guide's pages and pictures in a language, or else in English."""
    shipped = resource_folder("guide")
    guides = shipped if shipped.is_dir() else shipped.parents[2] / "docs" / "guide"
    return guides / language if (guides / language).is_dir() else guides / "en"
