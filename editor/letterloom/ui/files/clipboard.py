"""Copy the grid on screen, for pasting into another program."""

from dataclasses import replace

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import tr
from letterloom.book.wording import Matter
from letterloom.export import devices, paged, plain
from letterloom.export.collation import dictionary_order
from letterloom.export.painter import PagePainter
from letterloom.export.typesetter import Typesetter
from letterloom.puzzle.board import Board
from letterloom.sheet.content import Content
from letterloom.ui.files.handing_out import when_made
from letterloom.ui.workspace.workspace import Workspace

_DPI = 200


def copy_picture(workspace: Workspace, window: QWidget) -> None:
    """The grid as the sheet has it, which gives no answer away."""
    if not when_made(workspace, window, {workspace.selection.current}):
        return
    book = workspace.book.only({workspace.selection.current})
    book = replace(book, look=replace(book.look, key="none"), matter=Matter())
    try:
        pages = paged.checked_pages(Content(book, dictionary_order))
    except LetterloomError as error:
        workspace.notices.refuse(str(error))
        return
    picture = devices.picture(paged.grids_alone(pages)[0], PagePainter(Typesetter()), _DPI)
    QGuiApplication.clipboard().setImage(picture)
    workspace.notices.say(tr("The grid was copied as a picture."))


def copy_table(workspace: Workspace, window: QWidget) -> None:
    if not when_made(workspace, window, {workspace.selection.current}):
        return
    board, data = Board(workspace.puzzle), QMimeData()
    data.setText(plain.as_tab_separated(board))
    data.setHtml(plain.as_html_table(board))
    QGuiApplication.clipboard().setMimeData(data)
    workspace.notices.say(tr("The grid was copied as a table."))
