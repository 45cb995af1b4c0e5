"""The window's language: the one that the user chose, or else the system's."""

from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtWidgets import QApplication

from letterloom.base.translation import RIGHT_TO_LEFT, interface_languages, use_language
from letterloom.ui import preferences

# Each in itself, so that it can be found from a window that the user cannot read.
OWN_NAMES = {
    "en": "English",
    "es": "Español",
    "fr": "Français",
    "de": "Deutsch",
    "pt": "Português",
    "ar": "العربية",
}
_QT_CATALOGUES = {"pt": "pt_BR"}


def chosen_language() -> str:
    """The tag of the language that the user chose, or "" to follow the system."""
    tag = preferences.recall("language", "")
    return tag if tag in interface_languages() else ""


def system_language() -> str:
    """The first of the system's preferred languages that the window has."""
    tags = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((tag for tag in tags if tag in interface_languages()), "en")


def apply_language(application: QApplication, tag: str) -> None:
    """Have the windows that are made from now on use a language, and Qt's own dialogs too."""
    use_language(tag)
    for old in application.findChildren(QTranslator):
        application.removeTranslator(old)
    if tag != "en":
        translator = QTranslator(application)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if translator.load(f"qtbase_{_QT_CATALOGUES.get(tag, tag)}", folder):
            application.installTranslator(translator)
    # Numbers in fields then have the marks that they have in messages. Arabic has Western digits.
    is_systems = tag == system_language() and tag != "ar"
    QLocale.setDefault(QLocale.system() if is_systems else QLocale("en" if tag == "ar" else tag))
    ways = Qt.LayoutDirection
    application.setLayoutDirection(ways.RightToLeft if tag in RIGHT_TO_LEFT else ways.LeftToRight)
