"""Name the picture file of each page."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from letterloom.sheet.layout.primitives import Page

# Letterloom 1.0 had these pages. It had no blank pages or divider, which a bound book now gets.
_FIRST_RELEASE_KINDS = ("title", "sheet", "key")


def page_file_names(
    path: Path, pages: Sequence[Page], with_first_release_names: bool
) -> list[list[Path]]:
    """The names of each page: sheet.png and sheet-key.png, numbered where there are several.

    A book with other pages too is numbered straight through, as it is printed. Letterloom 1.0
    numbered a book's keys apart, so a page can also have the name that it had then.
    """
    is_book = any(page.kind not in ("sheet", "key") for page in pages)
    names = [[x] for x in _numbered(path, [page.kind == "key" and not is_book for page in pages])]
    added_kinds = {page.kind for page in pages}.difference(_FIRST_RELEASE_KINDS)
    if with_first_release_names and added_kinds <= {"divider", None}:
        taken = {name for (name,) in names}
        kept = [at for at, page in enumerate(pages) if page.kind in _FIRST_RELEASE_KINDS]
        old_names = _numbered(path, [pages[at].kind == "key" for at in kept])
        for at, name in zip(kept, old_names, strict=True):
            if name not in taken:
                names[at].append(name)
    return names


def _numbered(path: Path, are_keys: Sequence[bool]) -> list[Path]:
    """A name for each page, with the keys counted apart from the other pages."""
    totals, seen, names = Counter(are_keys), Counter[bool](), []
    for is_key in are_keys:
        seen[is_key] += 1
        total = totals[is_key]
        kind = "-key" if is_key and totals[False] else ""
        number = f"-{seen[is_key]:0{len(str(total))}}" if total > 1 else ""
        names.append(path.with_name(f"{path.stem}{kind}{number}{path.suffix}"))
    return names
