import pytest
from PySide6.QtGui import QColor, QFont, QIcon
from PySide6.QtWidgets import QApplication

from letterloom.ui import theme
from letterloom.ui.widgets.icons import arrow_icon


def contrast(*names):
    def luminance(colour):
        parts = colour.getRgbF()[:3]
        red, green, blue = (
            x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in parts
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(luminance(QColor(name)) for name in names)
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("shades", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_all_text_has_the_contrast_that_wcag_asks(shades):
    grounds = (shades.window, shades.paper, shades.stripe, shades.button)
    pairs = [(ink, x) for x in grounds for ink in (shades.text, shades.faint, shades.accent)]
    pairs += [(shades.text, shades.selected), (shades.on_accent, shades.accent)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_an_icon_on_a_selected_row_is_as_strong_as_on_any_other(editor):
    arrow = arrow_icon("E")
    assert arrow.pixmap(16, QIcon.Mode.Selected).toImage() == arrow.pixmap(16).toImage()
    editor.click_row("orbit")
    row = editor.table.visualRect(editor.table.currentIndex())
    ground = editor.table.viewport().grab().toImage().pixelColor(1, row.top() + 1)
    assert contrast(ground, QApplication.palette().windowText().color()) > 7


def test_dark_is_chosen_in_the_view_menu_and_remembered(editor):
    def choose(text):
        (menu := editor.window.commands.appearance_menu).aboutToShow.emit()
        checked = next(action.text() for action in menu.actions() if action.isChecked())
        next(action for action in menu.actions() if action.text() == text).trigger()
        editor.settle()
        return checked

    try:
        assert choose("Dark") == "Same as the Computer"
        assert editor.table.palette().base().color() == QColor(theme.DARK.paper)
    finally:
        assert choose("Same as the Computer") == "Dark"
    assert editor.table.palette().base().color() == QColor(theme.LIGHT.paper)


def test_a_system_that_lacks_its_own_font_gets_a_plain_one(qapp):
    assert QFont.substitutes(qapp.font().family()) == ["noto sans"]
