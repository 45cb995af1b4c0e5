"""The `letterloom` command."""

import errno
import gc
import io
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from letterloom.base.errors import LetterloomError
from letterloom.base.memory import keep_collections_short
from letterloom.base.signals import die_of, ending_signals

_COMMANDS = ("make", "export", "update", "check", "solve", "themes")
_BAD_INPUT = 2
# As a shell reports a program ended by SIGINT or SIGPIPE.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, or open the editor if none is given. Returns the exit status."""
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    _prepare_streams()
    try:
        if arguments == ["--serve-dictionaries"]:  # Letterloom starts itself so, to check spelling
            from letterloom.text.spellcheck.server import serve

            return serve()
        if arguments and (arguments[0] in _COMMANDS or arguments[0][:1] == "-" or arguments[1:]):
            return _run_command(arguments)
        return _run_editor(Path(arguments[0]) if arguments else None)
    except LetterloomError as error:
        print(f"letterloom: {error}", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except ImportError as error:
        if not (error.path or "").endswith(tuple(EXTENSION_SUFFIXES)):
            raise
        from letterloom.base.qt_libraries import advice_on_missing_libraries

        advice = advice_on_missing_libraries() if sys.platform == "linux" else ""
        print(f"letterloom: {advice or f'A library cannot be loaded: {error}'}", file=sys.stderr)
        return _BAD_INPUT
    except OSError as error:
        # Python flushes standard output again on the way out, and would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        is_closed_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
        if isinstance(error, BrokenPipeError) or is_closed_on_windows:
            return _PIPE_CLOSED
        print(f"letterloom: The output could not be written: {error.strerror}.", file=sys.stderr)
        return _BAD_INPUT


def _run_editor(path: Path | None) -> int:
    gc.disable()  # starting up makes a great many objects, and no garbage
    try:
        from letterloom.ui.application import open_editor

        run = open_editor(path)
    finally:
        gc.freeze()
        gc.enable()
    keep_collections_short()
    return run()


def _run_command(arguments: list[str]) -> int:
    # Imported late, so that the editor's window does not wait for them.
    from letterloom.cli import commands
    from letterloom.cli.arguments import parser
    from letterloom.cli.console import Console
    from letterloom.cli.first_release import is_first_release_command

    args, console = parser().parse_args(arguments), Console()
    args.first_release_names = is_first_release_command(arguments, getattr(args, "style", None))
    try:
        with _clean_up_on_signals():
            status: int = getattr(commands, args.command)(args, console)
        sys.stdout.flush()
    finally:
        console.clear()
    return status


class _Terminated(BaseException):
    """Raised by a signal handler, to unwind the stack."""


@contextmanager
def _clean_up_on_signals() -> Iterator[None]:
    """Unwind on SIGTERM and SIGHUP, which removes temporary files, and then die of the signal."""

    def unwind(number: int, _: object) -> None:
        for each in caught:
            signal.signal(each, signal.SIG_IGN)  # a second one must not cut the tidying short
        received.append(number)
        raise _Terminated

    received: list[int] = []
    caught = [number for number in ending_signals() if number != signal.SIGINT]
    for number in caught:
        signal.signal(number, unwind)
    try:
        yield
    finally:
        # Whatever was raised: inside a call to Qt, `_Terminated` can turn into a SystemError.
        for number in received:
            die_of(number)
        for number in caught:
            signal.signal(number, signal.SIG_DFL)


def _prepare_streams() -> None:
    """Make the output UTF-8, and put the null device in place of any missing standard stream."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # an app with no console window
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
        elif mode == "w" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
