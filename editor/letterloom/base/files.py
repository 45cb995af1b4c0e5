"""Read files within the limit, and write them whole or not at all."""

import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from letterloom.base.errors import LetterloomError
from letterloom.base.limits import MAX_FILE_BYTES, check_file_size
from letterloom.base.translation import tr

_NOT_ON_WINDOWS = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_RESERVED_ON_WINDOWS = re.compile(
    r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(\..*)?", re.IGNORECASE
)


@contextmanager
def naming_the_file(name: Path | str) -> Iterator[None]:
    """Put the file's name in front of any refusal, which keeps its kind."""
    try:
        yield
    except LetterloomError as error:
        error.args = (f"“{name}”: {error}",)
        raise


def read_input(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return read_stream(file)
    except OSError as error:
        raise LetterloomError(tr("It cannot be opened: {cause}.", cause=_cause(error))) from error


def read_stream(stream: BinaryIO) -> bytes:
    data = stream.read(MAX_FILE_BYTES + 1)
    check_file_size(len(data))
    return data


def suggested_name(title: str, suffix: str) -> str:
    """A file name that is valid on Windows, macOS and Linux."""
    stem = " ".join(_NOT_ON_WINDOWS.sub(" ", title).split())[:50].strip(". ") or tr("Word search")
    return ("_" + stem if _RESERVED_ON_WINDOWS.fullmatch(stem) else stem) + suffix


class Staging:
    """Writes each file beside its target, and swaps them all in when the block ends well."""

    def __init__(self) -> None:
        self.written: list[Path] = []
        self._staged: list[tuple[Path, Path]] = []

    def __enter__(self) -> "Staging":
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        try:
            for temporary, target in self._staged if kind is None else ():
                with _failure_reported(target):
                    temporary.replace(target)
        finally:
            for temporary, _target in self._staged:
                with suppress(OSError):
                    temporary.unlink(missing_ok=True)

    def write(self, path: Path, data: bytes) -> None:
        with _failure_reported(path):
            target = Path(os.path.realpath(path))  # replace what a link points to, not the link
            mode = target.stat().st_mode if target.exists() else None
            if mode is not None and not stat.S_ISREG(mode):
                raise OSError(0, tr("it is a folder or a device"))
            if mode is not None and not os.access(target, os.W_OK):
                raise OSError(0, tr("it is read-only"))
            temporary = target.with_name(f".letterloom-{os.urandom(6).hex()}.tmp")
            self._staged.append((temporary, target))
            with temporary.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if mode is not None:
                with suppress(OSError):  # some shared drives have no permissions to set
                    temporary.chmod(stat.S_IMODE(mode))
        self.written.append(path)


def write_whole(path: Path, data: bytes) -> None:
    with Staging() as staging:
        staging.write(path, data)


@contextmanager
def _failure_reported(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = (
            tr("its folder does not exist")
            if isinstance(error, FileNotFoundError)
            else _cause(error)
        )
        raise LetterloomError(
            tr("“{path}” could not be written: {cause}. Try another place.", path=path, cause=cause)
        ) from error


def _cause(error: OSError) -> str:
    text = error.strerror or str(error)
    return text[:1].lower() + text[1:]
