from PySide6.QtGui import QFont

from letterloom.book.book import Book
from samples import made
from shown_text import cut_off


def test_the_export_dialog_widens_for_large_text(editor, qapp):
    editor.workspace.open(Book.of([made("months")] * 2))
    usual, large, cuts = qapp.font(), QFont(qapp.font()), []
    large.setPointSizeF(2 * usual.pointSizeF())
    editor.will_answer(lambda dialog: (cuts.append([*cut_off(dialog)]), dialog.reject()))
    qapp.setFont(large)
    try:
        editor.do("export")
    finally:
        qapp.setFont(usual)
    assert cuts == [[]]
