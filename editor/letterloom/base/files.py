"""Read files within the size limit, compare them, and suggest names for them."""

import errno
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from letterloom.base.errors import LetterloomError, user_error
from letterloom.base.limits import MAX_DOCUMENT_BYTES, MAX_FILE_BYTES, check_file_size
from letterloom.base.translation import phrase, quoted, tr_in, translated

_NOT_ON_WINDOWS = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_RESERVED_ON_WINDOWS = re.compile(
    r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(\..*)?", re.IGNORECASE
)
_CAUSES = {
    errno.ENOENT: phrase("no such file or directory"),
    errno.EACCES: phrase("permission denied"),
    errno.EISDIR: phrase("it is a folder"),
    errno.ENOSPC: phrase("no space left on device"),
    errno.EROFS: phrase("it is read-only"),
}


def quoted_path(path: Path | str) -> str:
    """A path in quotation marks. It is never shortened, since its end names the file."""
    return quoted(str(path), sys.maxsize)


@contextmanager
def naming_the_file(name: Path | str) -> Iterator[None]:
    """Put a file's name in front of the message of any LetterloomError raised in the block."""
    try:
        yield
    except LetterloomError as error:
        error.args = (f"{quoted_path(name)}: {error}",)
        raise


def read_input(path: Path, most: int = MAX_FILE_BYTES) -> bytes:
    """A file's bytes. Refuses a file that cannot be opened, or has more than `most` bytes."""
    try:
        with path.open("rb") as file:
            return read_stream(file, most)
    except OSError as error:
        if is_held_open(error, path):
            raise user_error(
                "It seems to be open in another program. Close that program, and try again."
            ) from error
        raise user_error("It cannot be opened: {cause}.", cause=cause_of(error)) from error


def read_stream(stream: BinaryIO, most: int = MAX_FILE_BYTES) -> bytes:
    data = stream.read(most + 1)
    check_file_size(len(data), most)
    return data


def fingerprint(data: bytes) -> bytes:
    """A hash of a file's content, by which a change on disk is noticed."""
    from hashlib import sha256  # imported late, to keep start-up light

    return sha256(data).digest()


def fingerprint_of(path: Path) -> bytes | None:
    """A hash of a file's content, to tell whether the file has changed. None if it is missing."""
    try:
        return fingerprint(read_input(path, MAX_DOCUMENT_BYTES))
    except LetterloomError:
        return b"unreadable" if os.path.exists(path) else None


def file_identity(path: Path | str) -> object:
    """A value that is equal for all paths to the same file, even one that does not exist yet."""
    with suppress(OSError):
        status = os.stat(path)
        if status.st_ino:  # some shared drives number every file 0
            return status.st_dev, status.st_ino
    real = os.path.realpath(path)
    return real.casefold() if sys.platform in ("win32", "darwin") else real


def suggested_name(title: str, suffix: str) -> str:
    """A file name that is valid on Windows, macOS and Linux."""
    stem = " ".join(_NOT_ON_WINDOWS.sub(" ", title).split())[:50].strip(". ") or tr_in(
        "name for the file of an untitled puzzle", "Word search"
    )
    return ("_" + stem if _RESERVED_ON_WINDOWS.fullmatch(stem) else stem) + suffix


def cause_of(error: OSError) -> str:
    """What went wrong, in a form that can follow a colon. A rare cause is in the system's words."""
    if error.errno in _CAUSES:
        return translated(_CAUSES[error.errno])
    text = error.strerror or str(error)
    return text[:1].lower() + text[1:]


def is_held_open(error: OSError, path: Path) -> bool:
    """Whether `error` means that another program has the file open. Windows only says "denied"."""
    is_denied = sys.platform == "win32" and isinstance(error, PermissionError)
    return (is_denied or error.errno == errno.EBUSY) and os.path.isfile(path)
