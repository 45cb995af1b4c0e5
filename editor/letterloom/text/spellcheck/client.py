"""Start the process that holds the dictionaries, and put questions to it from any thread."""

import atexit
import json
import subprocess
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from letterloom.base.errors import user_error
from letterloom.base.files import quoted_path
from letterloom.base.launching import own_command

_lock = threading.RLock()
_process: subprocess.Popen[bytes] | None = None
_unreadable: set[Path] = set()


def ask(
    request: Literal["is known", "is name", "suggest"], dictionary: Path, words: Sequence[str]
) -> list[Any]:
    """An answer for each word. The thread waits without holding Python's lock."""
    with _lock:
        # The second try is for a process that something else has ended.
        for _ in range(0 if dictionary in _unreadable else 2):
            try:
                return _exchange(json.dumps([request, str(dictionary), words]))
            except (OSError, ValueError):
                _stop()
            except KeyboardInterrupt:  # or the next question would get this one's answer
                _stop()
                raise
        _unreadable.add(dictionary)
    raise user_error("The dictionary {path} could not be read.", path=quoted_path(dictionary))


def forget_dictionaries() -> None:
    """Have every dictionary read afresh, since a file has changed."""
    with _lock:
        _stop()
        _unreadable.clear()


def _exchange(line: str) -> list[Any]:
    global _process
    _process = _process or subprocess.Popen(
        [*own_command(), "--serve-dictionaries"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    assert _process.stdin and _process.stdout
    _process.stdin.write(f"{line}\n".encode())
    _process.stdin.flush()
    return list(json.loads(_process.stdout.readline()))


@atexit.register
def _stop() -> None:
    global _process
    process, _process = _process, None
    if process:
        with suppress(OSError), process:  # which closes its pipes, and waits for it to tidy up
            pass
