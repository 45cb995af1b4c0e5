"""What the stand-alone app leaves out, of all that PyInstaller finds."""

import re
import sys
from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath

Entry = tuple[str, str, str]  # as PyInstaller lists a file: its name in the app, source and kind

UNUSED_MODULES = [
    *("readline", "curses", "tkinter", "unittest", "doctest", "pdb", "pydoc", "sqlite3"),
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "setuptools"),
    *("PySide6.QtDBus", "PySide6.QtNetwork", "PySide6.QtOpenGL"),
    *("PIL._imagingcms", "PIL._imagingtk", "PIL.ImageQt"),
    *("lxml.html", "lxml.isoschematron", "lxml.objectify"),
]
_USED_PLUGINS = re.compile(
    r"platforms/(lib)?q(windows|cocoa|xcb|wayland|offscreen)\."
    r"|(iconengines|imageformats)/(lib)?qsvg"
    r"|platforminputcontexts/lib(compose|ibus)|platformthemes/libqxdg"
    r"|styles/|printsupport/|wayland-decoration-client/|wayland-shell-integration/libxdg-shell"
)
# Every Windows since 10 has the first two. On Linux, those of the system suit its drivers best.
_LEFT_TO_THE_SYSTEM = re.compile(r"api-ms-win-|ucrtbase|lib(cups\.|stdc\+\+|gcc_s)")
_UNUSED_FRAMEWORKS = re.compile(r"Qt(Qml|Quick|Network|OpenGL|Pdf|VirtualKeyboard)")
_LOADED_BY_NAME = re.compile(r"(lib)?python3|vcruntime")
_USED_LOCALES = ("root", "en")  # of Babel's: languages are named in English
# Of Qt's own dialogs and buttons, in each language of the window.
_USED_TRANSLATIONS = [f"qtbase_{tag}" for tag in ("ar", "de", "es", "fr", "pt_BR")]


def pruned(entries: list[Entry], imports_of: Callable[[str], Iterable[str]]) -> list[Entry]:
    """`imports_of` gives the names of the libraries that a binary file links to."""
    entries = [entry for entry in entries if _is_wanted(_path(entry))]
    if sys.platform != "darwin":  # whose frameworks are folders, and are left out by name
        linked = _linked_libraries(entries, imports_of)
        entries = [x for x in entries if not _is_library(x) or _path(x).name.lower() in linked]
    return entries


def _is_wanted(path: PurePosixPath) -> bool:
    if _is_plugin(path):
        return bool(_USED_PLUGINS.match(f"{path.parent.name}/{path.name}"))
    if path.parent.name == "locale-data":
        return path.stem in _USED_LOCALES
    if path.parts[0] == "PySide6" and path.suffix == ".qm":
        return path.stem in _USED_TRANSLATIONS
    is_unused_framework = sys.platform == "darwin" and _UNUSED_FRAMEWORKS.search(str(path))
    return not (is_unused_framework or _LEFT_TO_THE_SYSTEM.match(path.name.lower()))


def _linked_libraries(entries: list[Entry], imports_of: Callable[[str], Iterable[str]]) -> set[str]:
    """The names that the extension modules and plug-ins lead to, however indirectly."""
    binaries = [entry for entry in entries if entry[2] in ("BINARY", "EXTENSION")]
    waiting = [entry for entry in binaries if not _is_library(entry)]
    linked = {_path(entry).name.lower() for entry in waiting}
    while waiting:
        names = {Path(name).name.lower() for name in imports_of(waiting.pop()[1])} - linked
        linked |= names
        waiting += [entry for entry in binaries if _path(entry).name.lower() in names]
    return linked


def _is_library(entry: Entry) -> bool:
    """One that is only there because something else links to it."""
    path = _path(entry)
    is_loaded = _is_plugin(path) or _LOADED_BY_NAME.match(path.name.lower())
    is_module = path.suffix == ".pyd" or re.fullmatch(r"(?!lib).*\.so", path.name)
    return entry[2] in ("BINARY", "SYMLINK") and not (is_loaded or is_module)


def _is_plugin(path: PurePosixPath) -> bool:
    return path.parts[0] == "PySide6" and "plugins" in path.parts


def _path(entry: Entry) -> PurePosixPath:
    return PurePosixPath(entry[0].replace("\\", "/"))
