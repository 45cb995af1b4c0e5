"""Inspect the zip archive of a workbook or docx file before a library unpacks it."""

import io
import posixpath
import re
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import IO
from xml.etree import ElementTree
from xml.parsers import expat

from letterloom.base.errors import LetterloomError, user_error
from letterloom.base.limits import MAX_UNPACKED_BYTES, too_large_unpacked, too_long_file

_MOST_ELEMENTS = 600_000
_BYTES_A_CELL = 40
_CHUNK = 1 << 20
_SIZED_TAGS = {"row", "table-row", "c", "table-cell", "covered-table-cell", "si", "s"}
_CELL_NAME = re.compile(r"([A-Za-z]+)(\d+)")


@contextmanager
def damage_reported() -> Iterator[None]:
    """Turn any failure of a library in the block into a refusal that says the file is damaged."""
    try:
        yield
    except (LetterloomError, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in the workbook library is no Exception
        raise user_error(
            "It is damaged, or is not an .xlsx, .ods or .docx file. Try saving it again."
        ) from error


def is_docx(data: bytes) -> bool:
    """Whether an archive is a docx file. Refuses one that is damaged or too large once unpacked."""
    with damage_reported(), zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise too_large_unpacked()
        has_docx_type = _declares_docx(archive)
        _check_unpacked_size(archive, has_cells=not has_docx_type)
        return has_docx_type


def _declares_docx(archive: zipfile.ZipFile) -> bool:
    with suppress(KeyError), archive.open("[Content_Types].xml") as types:
        return b"wordprocessingml.document.main" in types.read(_CHUNK)
    return False


def related_parts(archive: zipfile.ZipFile, part: str) -> dict[str, tuple[str, str]]:
    """The files in the archive that `part` refers to: each one's kind and name, by its id."""
    folder, name = posixpath.split(part)
    listed = ElementTree.fromstring(archive.read(posixpath.join(folder, "_rels", f"{name}.rels")))
    return {
        each.attrib["Id"]: (
            each.attrib["Type"].rpartition("/")[2],
            posixpath.normpath(posixpath.join("/", folder, each.attrib["Target"])).lstrip("/"),
        )
        for each in listed
    }


def _check_unpacked_size(archive: zipfile.ZipFile, has_cells: bool) -> None:
    """Refuse an archive whose cells would take more memory than the limit.

    A few bytes of XML can repeat a long text a million times, or put one cell in the far corner of
    a tab, and the workbook library fills in the whole rectangle.
    """
    estimate = _SizeEstimate()
    for member in archive.infolist():
        with archive.open(member) as file:
            estimate.add(file, has_cells)
    if estimate.total_bytes() > MAX_UNPACKED_BYTES:
        raise too_large_unpacked()


class _SizeEstimate:
    """Adds up the memory that .xlsx or .ods cells would need, as their XML streams past."""

    def __init__(self) -> None:
        self._elements = self._bytes = 0
        self._shared_lengths: list[int] = []
        self._shared_uses: Counter[int] = Counter()
        self._rows = self._columns = 0  # how far the tab's filled cells reach
        self._row = self._column = 0
        self._row_repeats = self._cell_repeats = 1
        self._text, self._length, self._is_filled, self._is_shared = "", 0, False, False

    def total_bytes(self) -> int:
        lengths = enumerate(self._shared_lengths)
        return self._bytes + sum(length * self._shared_uses[index] for index, length in lengths)

    def add(self, file: IO[bytes], has_cells: bool) -> None:
        """Count one file of the archive. Reading it all lets the checksum expose a false size."""
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start_element if has_cells else self._count_element
        if has_cells:
            parser.EndElementHandler = self._end_element
            parser.CharacterDataHandler = self._add_text
        parser.EntityDeclHandler = _refuse_entities
        chunk = file.read(_CHUNK)
        is_xml = chunk.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1] in (b"<", b"")
        while chunk:
            if is_xml:
                parser.Parse(chunk)
            chunk = file.read(_CHUNK)
        self._end_tab()

    def _count_element(self, *_: object) -> None:
        self._elements += 1
        if self._elements > _MOST_ELEMENTS:
            raise too_long_file()

    def _start_element(self, name: str, prefixed: dict[str, str]) -> None:
        self._count_element()
        tag = _without_prefix(name)
        if tag not in _SIZED_TAGS:
            self._is_filled = True
            return
        attributes = {_without_prefix(key): value for key, value in prefixed.items()}
        if tag in ("row", "table-row"):
            self._row_repeats = int(attributes.get("number-rows-repeated", 1))
            self._row, self._column = int(attributes.get("r", self._row + self._row_repeats)), 0
        elif tag == "s":  # a run of spaces
            self._is_filled = True
            self._length += int(spaces) if (spaces := attributes.get("c", "")).isdecimal() else 0
        else:
            self._cell_repeats = int(attributes.get("number-columns-repeated", 1))
            self._column += self._cell_repeats
            if place := _CELL_NAME.fullmatch(attributes.get("r", "")):
                self._row, self._column = int(place[2]), _column_number(place[1])
            self._text, self._is_shared = "", attributes.get("t") == "s"
            is_plain = tag == "c"  # whose attributes hold no value
            values = () if is_plain else (x for key, x in attributes.items() if "value" in key)
            self._length = sum(map(len, values))
            self._is_filled = self._length > 0

    def _add_text(self, text: str) -> None:
        self._length += len(text)
        self._text = (self._text + text)[-20:]

    def _end_element(self, name: str) -> None:
        tag = _without_prefix(name)
        if tag == "si":
            self._shared_lengths.append(self._length)
        elif tag == "table":
            self._end_tab()
        # Empty cells repeated to the edge of the tab are usual, and cost nothing.
        elif tag in ("c", "table-cell", "covered-table-cell") and self._is_filled:
            self._rows, self._columns = max(self._rows, self._row), max(self._columns, self._column)
            self._bytes += self._length * self._row_repeats * self._cell_repeats
            if self._is_shared and self._text.strip().isdecimal():
                self._shared_uses[int(self._text)] += 1

    def _end_tab(self) -> None:
        self._bytes += self._rows * self._columns * _BYTES_A_CELL
        self._rows = self._columns = self._row = self._column = 0


@lru_cache(maxsize=256)
def _without_prefix(name: str) -> str:
    return name.rpartition(":")[2]


@lru_cache(maxsize=1024)
def _column_number(name: str) -> int:
    return sum((ord(x) - ord("A") + 1) * 26**place for place, x in enumerate(name.upper()[:-9:-1]))


def _refuse_entities(*_: object) -> None:
    raise user_error("It declares XML entities, which could swell beyond any limit. Save it again.")
