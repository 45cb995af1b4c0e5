"""The View menu's choices of language and of light or dark, which outlast a document."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from letterloom.base.translation import (
    interface_language,
    interface_languages,
    tr,
    tr_in,
    use_language,
)
from letterloom.ui import language, preferences, theme
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.prompts import ButtonRole

_Value = TypeVar("_Value", bound=str)


def fill_appearance_menu(menu: QMenu) -> None:
    names: dict[theme.Appearance, str] = {
        "system": tr("Same as the Computer"),
        "light": tr_in("appearance", "Light"),
        "dark": tr_in("appearance", "Dark"),
    }
    _fill(menu, names, theme.chosen_appearance(), theme.choose_appearance)


def fill_language_menu(menu: QMenu, window: QWidget, restart: Callable[[], object]) -> None:
    names = {"": tr("Same as the Computer")}
    names |= {tag: x for tag, x in language.OWN_NAMES.items() if tag in interface_languages()}
    _fill(menu, names, language.chosen_language(), partial(_choose_language, window, restart))
    menu.addSeparator()
    menu.addAction(tr("Translated by an AI model, and not reviewed")).setEnabled(False)


def _fill(
    menu: QMenu, names: Mapping[_Value, str], chosen: _Value, choose: Callable[[_Value], object]
) -> None:
    menu.clear()
    group = menu.findChild(QActionGroup) or QActionGroup(menu)
    for value, name in names.items():
        action = group.addAction(menu.addAction(name, partial(choose, value)))
        action.setCheckable(True)
        action.setChecked(value == chosen)


def _choose_language(window: QWidget, restart: Callable[[], object], tag: str) -> None:
    preferences.remember("language", tag)
    present, wanted = interface_language(), tag or language.system_language()
    if wanted == present:
        return
    use_language(wanted)  # the user may not be able to read the present one
    question = tr("Letterloom will be in this language when it next starts.")
    buttons = {ButtonRole.AcceptRole: tr("Restart Now"), ButtonRole.RejectRole: tr("Later")}
    use_language(present)
    if prompts.ask(window, question, buttons) == ButtonRole.AcceptRole:
        restart()
