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


def manual_folder() -> Path:
    """The folder with the manual's pages and images. In a clone, that is `docs/`."""
    shipped = resource_folder("manual")
    return shipped if shipped.is_dir() else shipped.parents[2] / "docs"
