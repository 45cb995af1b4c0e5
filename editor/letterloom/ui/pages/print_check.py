"""List what a printer of books would reject, and show the page of each."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QListWidget

from letterloom.base.translation import tr
from letterloom.book.book import Book
from letterloom.export.paged.writers import problems_for_print
from letterloom.sheet.layout.advice import Problem
from letterloom.ui.files.handing_out import wait_until_made
from letterloom.ui.stage import Stage
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.controls import named, plain_label
from letterloom.ui.widgets.dialogs import Dialog
from letterloom.ui.widgets.layouts import stacked
from letterloom.ui.workspace.waiting import run_in_background
from letterloom.ui.workspace.workspace import Workspace


class PrintCheckDialog(Dialog):
    def __init__(self, stage: Stage, problems: Sequence[Problem], go_on_label: str) -> None:
        super().__init__(
            stage.window(), tr("Check for Print"), go_on_label or tr("Close"), (400, 340)
        )
        window = stage.window().geometry()
        left = window.width() - self.width() - 8 if stage.isRightToLeft() else 8
        self.move(window.topLeft() + QPoint(left, 120))  # clear of the pages
        self._stage, self._problems = stage, problems
        self.list = named(QListWidget(), tr("Problems"))
        self.list.setWordWrap(True)
        self.list.setSpacing(3)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.addItems(
            [tr("Page {page}: {text}", page=page + 1, text=text) for text, page in problems]
        )
        self.list.itemSelectionChanged.connect(self._show_page)
        self.cancel_button.setText(tr("Go Back"))
        self.cancel_button.setVisible(bool(go_on_label))
        note = tr("A print shop may reject these; at home they may not matter. Click to see one.")
        self.setLayout(stacked(plain_label(note), self.list, self.button_box, grows=self.list))

    def _show_page(self) -> None:
        self._stage.show_pages()
        self._stage.pages.go_to_page(self._problems[self.list.currentRow()].page)


def passes_print_check(book: Book, stage: Stage, go_on_label: str = "") -> bool:
    """Check a book for a print shop, and list any problems. Returns True if there are none.

    With a `go_on_label`, that button also returns True, and fairness is not checked again.
    """
    problems = run_in_background(
        stage.window(),
        tr("Checking the pages…"),
        partial(problems_for_print, book, audits=not go_on_label),
    )
    if not problems:
        return problems is not None
    with prompts.temporary(PrintCheckDialog(stage, problems, go_on_label)) as dialog:
        return bool(dialog.exec() and go_on_label)


def check_for_print(workspace: Workspace, stage: Stage) -> None:
    if wait_until_made(workspace, stage.window()) and passes_print_check(workspace.book, stage):
        text = tr("Nothing was found that printers commonly reject. Read your printer’s rules too.")
        prompts.inform(stage.window(), text)
