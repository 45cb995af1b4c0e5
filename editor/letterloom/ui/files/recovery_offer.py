"""Offer the work that an editor left behind."""

from contextlib import suppress

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QWidget

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import quoted, tr
from letterloom.book.book import Book
from letterloom.book.jobs.work import with_drafts_queued
from letterloom.storage.documents import decode
from letterloom.storage.versions import UnsupportedFormatError
from letterloom.ui.files.recovery import RecoveryFile
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.prompts import ButtonRole
from letterloom.ui.workspace.waiting import run_in_background


def offer_to_recover(recovery_file: RecoveryFile, window: QWidget) -> Book | None:
    """Ask whether to recover the work in a file, and return its book if the user wants it."""
    try:
        # With no limit on size: a document too large to save can still be recovered and split.
        data, seconds = recovery_file.path.read_bytes(), recovery_file.path.stat().st_mtime
        book = run_in_background(
            window,
            tr("Opening…"),
            lambda report: with_drafts_queued(decode(data, report, is_limited=False), report),
        )
    except (OSError, LetterloomError) as error:
        _explain_failure(recovery_file, error, window)
        return None
    if book is None:
        return None
    origin, saved = recovery_file.origin(), QDateTime.fromSecsSinceEpoch(int(seconds))
    question = tr(
        "Letterloom closed before {name} was saved. Recover the work as it was on {time}?",
        name=quoted(origin.path.name if origin else book.title() or tr("Untitled")),
        time=QLocale().toString(saved, QLocale.FormatType.ShortFormat),
    )
    buttons = {
        ButtonRole.AcceptRole: tr("Recover"),
        ButtonRole.DestructiveRole: tr("Discard"),
        ButtonRole.RejectRole: tr("Ask Me Later"),
    }
    pressed = prompts.ask(window, question, buttons)
    if pressed == ButtonRole.DestructiveRole:
        recovery_file.clear()
    return book if pressed == ButtonRole.AcceptRole else None


def _explain_failure(recovery_file: RecoveryFile, error: Exception, window: QWidget) -> None:
    """Say why a recovery file cannot be read, and rename it if it is really damaged."""
    path = recovery_file.path
    if isinstance(error, UnsupportedFormatError | OSError):
        text = tr(
            "Unsaved work in “{path}” cannot be recovered now. {cause}", path=path, cause=error
        )
        buttons = {
            ButtonRole.RejectRole: tr("Ask Me Later"),
            ButtonRole.DestructiveRole: tr("Discard"),
        }
        if prompts.ask(window, text, buttons) == ButtonRole.DestructiveRole:
            recovery_file.clear()
        return
    with suppress(OSError):
        path = path.rename(path.with_suffix(".damaged"))
    text = tr("Unsaved work in “{path}” could not be recovered. {cause}", path=path, cause=error)
    prompts.warn(window, text)
