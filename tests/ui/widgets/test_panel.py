from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QLabel

from letterloom.ui.widgets.panel import Panel

LONG = "Die ersten Buchstaben aller Wörter im Gitter deutlich markieren"


def test_a_narrow_panel_wraps_its_rows_and_a_wide_one_unwraps_them(qtbot):
    qtbot.addWidget(panel := Panel("Settings"))
    section = panel.section("Gitter")
    section.add(check := QCheckBox(LONG), LONG)
    section.add(box := QComboBox(), "Lösungsblätter")
    box.addItems(["Klein, beim nächsten Rätsel"])
    label = next(x for x in section.findChildren(QLabel) if x.text() == "Lösungsblätter")

    def shape_at(width):
        panel.resize(width, 400)
        panel.show()
        for _ in range(3):
            QApplication.processEvents()
        assert panel.widget().width() <= panel.viewport().width()
        assert check.width() >= check.sizeHint().width()
        return "\n" in check.text(), label.geometry().bottom() < box.y()

    narrow = panel.minimumSizeHint().width()
    assert [shape_at(x) for x in (900, narrow, 900)] == [(False,) * 2, (True,) * 2, (False,) * 2]
