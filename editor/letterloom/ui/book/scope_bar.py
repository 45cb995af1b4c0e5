"""Says which puzzles the settings under it will change, and lets the user choose."""

from collections.abc import Callable
from typing import cast

from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QFormLayout, QWidget

from letterloom.base.translation import quoted, tr, tr_plural
from letterloom.book.chapters import chapter_at
from letterloom.book.items import PuzzleId
from letterloom.ui.book import arranging
from letterloom.ui.book.settings_panel import SettingsPanel
from letterloom.ui.widgets.controls import make_bold, plain_label, set_name_and_tip
from letterloom.ui.widgets.fields import Fields
from letterloom.ui.workspace.history import PuzzleSelection
from letterloom.ui.workspace.workspace import Workspace


class ScopeBar(QWidget):
    """The Apply To box, over the settings.

    Beside the board it shows and changes the selection of puzzles. Beside the pages it starts at
    the whole book, whatever is selected.
    """

    def __init__(self, workspace: Workspace, is_for_pages: Callable[[], bool]) -> None:
        super().__init__()
        self._workspace = workspace
        self._is_for_pages = is_for_pages
        self._fields = Fields(self)
        self.box = self._fields.choice(
            dict.fromkeys(("this", "selected", "book", "chapter"), ""), self._scope, self._choose
        )
        set_name_and_tip(
            self.box,
            tr("Apply to"),
            tr("Hold Ctrl or Shift and click in the list of puzzles to select several."),
        )
        self._fields.on_refresh(self._name_choices)
        self._note = plain_label()
        font = self._note.font()
        font.setPointSizeF(0.9 * font.pointSizeF())
        self._note.setFont(font)
        layout = QFormLayout(self)
        layout.setContentsMargins(10, 2, 10, 4)
        layout.setVerticalSpacing(2)
        layout.addRow(plain_label(tr("Apply to"), wrap=False), self.box)
        layout.addRow(self._note)
        workspace.changed.connect(self._fields.refresh)

    def refresh(self) -> None:
        self._fields.refresh()

    def _scope(self) -> str:
        """Which puzzles a setting would change now: "this", "selected", "chapter" or "book"."""
        selection = self._workspace.selection
        is_all = len(selection.puzzles) == len(self._workspace.book.items)
        if is_all or (self._is_for_pages() and not selection.pages_use_selection):
            return "book"
        if len(selection.puzzles) == 1:
            return "this"
        return "chapter" if selection.puzzles == self._chapter()[1] else "selected"

    def _chapter(self) -> tuple[str, frozenset[PuzzleId]]:
        """The name of the chapter that the puzzle on screen is in, if any, and its puzzles."""
        book = self._workspace.book
        if not self._workspace.puzzle.presentation.chapter:
            return "", frozenset()
        name, _, positions = chapter_at(book, self._workspace.position)
        return name, frozenset(book.items[at].id for at in positions)

    def _choose(self, scope: str) -> None:
        workspace, selection = self._workspace, self._workspace.selection
        if self._is_for_pages():
            selection.pages_use_selection = scope != "book"
            workspace.document.history.end_merging()
        if scope == "this":
            workspace.select(PuzzleSelection.only(selection.current))
        elif scope == "chapter" and (chapter := self._chapter()[1]):
            workspace.select(PuzzleSelection(selection.current, chapter))
        elif scope == "book" and not self._is_for_pages():
            arranging.select_all(workspace)
        workspace.changed.emit()

    def _name_choices(self) -> None:
        selected, total = len(self._workspace.selection.puzzles), len(self._workspace.book.items)
        has_some = 1 < selected < total
        texts = (
            tr("This puzzle"),
            tr_plural("{count} selected puzzle", "{count} selected puzzles", selected)
            if has_some
            else tr("Selected puzzles"),
            tr("Whole book ({count})", count=total),
        )
        note = tr("The greyed settings are shared by the whole book.")
        if (book := self._workspace.book).is_for_a_class:
            texts = (
                tr("Only {name}", name=book.name_at(self._workspace.position)),
                tr_plural("{count} selected sheet", "{count} selected sheets", selected)
                if has_some
                else tr("Selected sheets"),
                tr("Whole class ({count})", count=total),
            )
            note = tr("The greyed settings are shared by the whole class.")
        name, chapter = self._chapter()
        whole_chapter = tr("Chapter {name} ({count})", name=quoted(name, 24), count=len(chapter))
        SettingsPanel.offer_row(self.box, len(texts), 1 < len(chapter) < total)
        for index, text in enumerate((*texts, whole_chapter if name else "")):
            self.box.setItemText(index, text)
        cast(QStandardItemModel, self.box.model()).item(1).setEnabled(has_some)
        make_bold(self.box, self._scope() != "this")
        self._note.setText(note)
        self._note.setVisible(self._is_for_pages() and self._scope() != "book")
        self.setVisible(total > 1)
