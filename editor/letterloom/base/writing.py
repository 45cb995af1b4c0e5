"""Write files whole or not at all, keeping the owner and permissions of any that are replaced."""

import os
import shutil
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from letterloom.base.errors import LetterloomError, user_error
from letterloom.base.files import cause_of, is_held_open, quoted_path
from letterloom.base.translation import tr

# In seconds. A virus scanner, an indexer or a syncing drive holds a file for a moment.
_PAUSES = (0.05, 0.1, 0.2, 0.4, 0.8)


class _StagedFile(NamedTuple):
    temporary: Path
    target: Path
    can_swap: bool


class Staging:
    """Writes files under temporary names, and puts them in place if its `with` block succeeds."""

    def __init__(self) -> None:
        self._staged: list[_StagedFile] = []
        self.placed: list[Path] = []

    def __enter__(self) -> "Staging":
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        try:
            for staged in self._staged if kind is None else ():
                with _failure_reported(staged.target):
                    _place_when_free(staged)
                self.placed.append(staged.target)
        finally:
            for staged in self._staged:
                with suppress(OSError):
                    staged.temporary.unlink(missing_ok=True)

    def write(self, path: Path, data: bytes) -> None:
        with _failure_reported(path):
            target = Path(os.path.realpath(path))  # replace what a link points to, not the link
            old = target.stat() if target.exists() else None
            if old and not stat.S_ISREG(old.st_mode):
                raise _not_written(path, tr("it is a folder or a device"))
            if old and not os.access(target, os.W_OK):
                raise _not_written(path, tr("it is read-only"))
            temporary = target.with_name(f".letterloom-{os.urandom(6).hex()}.tmp")
            self._staged.append(_StagedFile(temporary, target, can_swap=True))
            with temporary.open("xb") as file:
                _write_to_disk(file, data)
            if old and not _copy_ownership(temporary, target, old):
                self._staged[-1] = _StagedFile(temporary, target, can_swap=False)


def _place_when_free(staged: _StagedFile) -> None:
    """Put a staged file in place, waiting briefly if another program has the target open."""
    temporary, target, can_swap = staged
    for pause in (*_PAUSES, None):
        try:
            if can_swap:
                temporary.replace(target)
            else:
                _overwrite_in_place(target, temporary.read_bytes())
            return
        except OSError as error:
            if not (is_held_open(error, target) or is_held_open(error, temporary)):
                raise
        if pause:
            time.sleep(pause)
    raise user_error(
        "{path} could not be written: it seems to be open in another program. Close "
        "that program and try again, or choose another name.",
        path=quoted_path(target),
    )


def _write_to_disk(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.truncate()
    file.flush()
    os.fsync(file.fileno())


def _copy_ownership(new: Path, target: Path, old: os.stat_result) -> bool:
    """Give `new` the target's owner and permissions. False if the target must be kept instead."""
    if old.st_nlink > 1:  # its other names would keep the old content
        return False
    made = new.stat()
    if sys.platform != "win32" and (made.st_uid, made.st_gid) != (old.st_uid, old.st_gid):
        try:
            os.chown(new, old.st_uid, old.st_gid)
        except OSError:  # only an administrator may give a file away
            return False
    with suppress(OSError):  # some shared drives have no permissions to set
        shutil.copystat(target, new)  # with Linux's access lists, but also the old date
    with suppress(OSError):
        os.utime(new)
    return True


def _overwrite_in_place(target: Path, data: bytes) -> None:
    """Write into the existing file, and restore its old content if the write fails."""
    before = target.read_bytes()
    try:
        with target.open("r+b") as file:
            _write_to_disk(file, data)
    except BaseException:
        with suppress(OSError), target.open("r+b") as file:
            _write_to_disk(file, before)
        raise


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
            else cause_of(error)
        )
        raise _not_written(path, cause) from error


def _not_written(path: Path, cause: str) -> LetterloomError:
    return user_error(
        "{path} could not be written: {cause}. Try another place.",
        path=quoted_path(path),
        cause=cause,
    )
