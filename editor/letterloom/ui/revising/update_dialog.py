"""Shows what a corrected file would change, and lets the user accept some or all of it."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QTreeWidget, QTreeWidgetItem, QWidget

from letterloom.base.translation import filled, phrase, quoted_list, tr, tr_in, translated
from letterloom.book.revising.updates import Difference, Update
from letterloom.ui.widgets.controls import make_bold, named, plain_label, plain_tip, push_button
from letterloom.ui.widgets.dialogs import Dialog
from letterloom.ui.widgets.layouts import stacked

OTHER_FILE = 2  # the dialog's result if another file is wanted
_MOST_NOTICES = 3


class UpdateDialog(Dialog):
    def __init__(
        self, parent: QWidget, update: Update, files: Sequence[str], notices: Sequence[str]
    ) -> None:
        super().__init__(parent, tr("Update from File"), tr_in("verb", "Update"), (720, 520))
        self.tree = named(QTreeWidget(), tr("Changes"))
        self.tree.setHeaderHidden(True)
        self.tree.setUniformRowHeights(True)
        self._rows: dict[Difference, QTreeWidgetItem] = {}
        make_bold(summary := plain_label(_summary(update)))
        headings = {
            "corrected": phrase("Correct {name}"),
            "added": phrase("Add {name}"),
            "missing": phrase("Remove {name}"),
            "reordered": phrase("Put the puzzles in the file’s order"),
        }
        undoing = {
            "corrected": phrase("Undo your own edits to {name}"),
            "added": phrase("Bring back {name}, which you deleted"),
            "reordered": phrase("Undo your own order of the puzzles"),
        }
        for each in sorted(update.differences, key=lambda each: each.undoes_edit):
            heading = (undoing if each.undoes_edit else headings)[each.kind]
            row = QTreeWidgetItem(self.tree, [filled(translated(heading), {"name": each.name})])
            row.setFont(0, summary.font())
            row.setCheckState(
                0, Qt.CheckState.Checked if each.is_usual else Qt.CheckState.Unchecked
            )
            for text in each.details:
                QTreeWidgetItem(row, [text]).setToolTip(0, plain_tip(text))
            self._rows[each] = row
        self.tree.expandAll()
        notes = [
            tr("Only what is ticked changes, as one step that can be undone."),
            *notices[:_MOST_NOTICES],
        ]
        other = push_button(tr("Another File…"), lambda: self.done(OTHER_FILE))
        self.button_box.addButton(other, QDialogButtonBox.ButtonRole.ResetRole)
        missing = [row for each, row in self._rows.items() if each.kind == "missing"]
        if missing[1:]:
            tick = push_button(tr("Tick All to Remove"), lambda: _tick(missing))
            self.button_box.addButton(tick, QDialogButtonBox.ButtonRole.ResetRole)
        source = plain_label(
            tr("Compared with {files}.", files=quoted_list(files, 3))
            if files
            else tr("Compared with the pasted lists.")
        )
        self.setLayout(
            stacked(summary, source, self.tree, plain_label(" ".join(notes)), self.button_box)
        )
        self.accept_button.setEnabled(bool(self._rows))

    def accepted_differences(self) -> list[Difference]:
        return [x for x, row in self._rows.items() if row.checkState(0) == Qt.CheckState.Checked]


def _tick(rows: Sequence[QTreeWidgetItem]) -> None:
    for row in rows:
        row.setCheckState(0, Qt.CheckState.Checked)


def _summary(update: Update) -> str:
    if not (counts := Counter(x.kind for x in update.differences if not x.undoes_edit)):
        return tr("The file has nothing new. The document is up to date.")
    parts = (
        (phrase("Puzzles to correct: {count}."), counts["corrected"]),
        (phrase("New puzzles: {count}."), counts["added"]),
        (phrase("Puzzles not in the file: {count}."), counts["missing"]),
        (phrase("Unchanged puzzles: {count}."), update.unchanged),
    )
    return " ".join(filled(translated(text), {"count": count}) for text, count in parts if count)
