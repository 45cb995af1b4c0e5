"""The list of shortcuts, and About."""

from collections.abc import Iterable

from PySide6 import __version__ as qt_version
from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QMessageBox,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from letterloom import __version__
from letterloom.base.translation import tr, tr_in, with_commas
from letterloom.ui.widgets.prompts import temporary
from letterloom.ui.widgets.system import is_mac


def _keys(*names: str) -> str:
    """Keys as the system writes them, in the interface's language."""
    native = QKeySequence.SequenceFormat.NativeText
    return with_commas([QKeySequence(name).toString(native) for name in names])


def show_shortcuts(parent: QWidget, actions: Iterable[QAction]) -> None:
    rows = [
        [tr("Board: move the cursor"), tr_in("keys", "Arrows")],
        [tr("Board: select the word at the cursor"), _keys("Space")],
        [tr("Board: add the word at the cursor to the selection"), _keys("Shift+Space")],
        [tr("Board: pick up the selected word and move it"), tr_in("keys", "Shift+Arrows")],
        [tr("Board: drop the word"), _keys("Enter")],
        [tr("Board: put the word back"), _keys("Esc")],
        [tr("Board: fix a filler letter"), tr_in("keys", "Any letter")],
        [tr("Board: release a fixed letter"), _keys("Backspace")],
        [tr("Play: mark each end of a word"), _keys("Space")],
        [tr("Play: let go of the marked end"), _keys("Esc")],
        [tr("Play: hint, reveal, timer"), _keys("H", "R", "T")],
        [tr("Play: previous and next puzzle"), _keys("PgUp", "PgDown")],
        [tr("Words: edit a word or its clue"), _keys("Return" if is_mac() else "F2")],
    ]
    rows += [[a.iconText(), _keys(a.shortcut().toString())] for a in actions if a.shortcuts()]
    with temporary(QDialog(parent)) as dialog:
        dialog.setWindowTitle(tr("Keyboard Shortcuts"))
        table = QTreeWidget()
        table.setRootIsDecorated(False)
        table.setAlternatingRowColors(True)
        table.setAccessibleName(tr("Keyboard Shortcuts"))
        table.setHeaderLabels([tr("To do this"), tr_in("heading of a column of keys", "Press")])
        table.addTopLevelItems(list(map(QTreeWidgetItem, rows)))
        table.resizeColumnToContents(0)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(dialog.reject)
        layout = QVBoxLayout(dialog)
        layout.addWidget(table)
        layout.addWidget(buttons)
        width = table.columnWidth(0) + table.sizeHintForColumn(1) + 80
        dialog.resize(QSize(width, 560).boundedTo(dialog.screen().availableSize()))
        dialog.exec()


def show_about(parent: QWidget) -> None:
    lines = [
        f"Letterloom {__version__}",
        tr("An editor for word-search puzzles, under the MIT licence."),
        "",
        tr(
            "The translations of the window, the guide and the sheets are model-translated and "
            "unreviewed: an AI model wrote them, and no person has checked them."
        ),
        "",
        tr("Built on Qt {version} and PySide (LGPL 3).", version=qt_version),
        tr("Fonts: Noto by Google, Andika by SIL International, and Lexend (OFL 1.1)."),
        tr("Names of pictures: the Unicode CLDR (Unicode License v3)."),
        tr("Icons: Lucide (ISC)."),
        tr(
            "Blocked words: the LDNOOBW lists, © Shutterstock, Inc. (CC BY 4.0), "
            "cuss, © Titus Wormer, BadWords, © FlacSy, and allprofanity, © Ayush Jadaun (MIT)."
        ),
    ]
    QMessageBox.about(parent, tr("About Letterloom"), "\n".join(lines))
