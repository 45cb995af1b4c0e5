# PyInstaller's recipe: `python3 packaging/bootstrap.py app`. Only the Linux build has been tried.
import re
import shutil
import sys
from pathlib import Path

import letterloom
from PyInstaller.utils.hooks import collect_data_files, copy_metadata

PACKAGING = Path(SPECPATH)
ROOT = PACKAGING.parent
ICON = str(PACKAGING / "letterloom.png")  # PyInstaller turns it into .ico or .icns

# Qt's plug-ins pull in whole libraries that Letterloom never uses.
UNUSED = re.compile(
    r"Qt6?(Qml|Quick|Network|OpenGL|Pdf|VirtualKeyboard|EglFS|EglFs|WlShell)"
    r"|plugins/(tls|networkinformation|egldeviceintegrations|generic|xcbglintegrations)/"
    r"|plugins/(imageformats/(lib)?q(?!svg|ico)|platforms/libq(eglfs|linuxfb|minimal|vk|vnc))"
    r"|virtualkeyboard|libqgtk3|opengl32sw|Qt/translations/(?!qtbase_)"
    r"|lib(gtk|gdk|atk|atspi|cairo|pango|epoxy)|PIL/_avif|libavif"
)

analysis = Analysis(
    [str(ROOT / "editor" / "letterloom" / "__main__.py")],
    pathex=[str(ROOT / "editor"), str(ROOT / "resources")],
    datas=[
        *collect_data_files("letterloom_resources"),
        *copy_metadata("letterloom", recursive=True),
        (str(ROOT / "docs"), "letterloom_resources/manual"),
    ],
    hiddenimports=["letterloom_resources"],
    excludes=["tkinter", "unittest", "pydoc", "ssl", "PySide6.QtNetwork", "PySide6.QtOpenGL"],
)
binaries, datas = (
    [entry for entry in entries if not UNUSED.search(entry[0].replace("\\", "/"))]
    for entries in (analysis.binaries, analysis.datas)
)
archive = PYZ(analysis.pure)
icon = None if sys.platform == "linux" else ICON


def program(name, console):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


programs = [program("letterloom", console=False)]
if sys.platform == "win32":
    # A program with no console window cannot print, so the command line gets its own.
    programs.append(program("letterloom-cli", console=True))
folder = COLLECT(*programs, binaries, datas, name="letterloom")

extras = [ROOT / "LICENSE", ROOT / "THIRD-PARTY.md"]
if sys.platform == "win32":
    extras.append(PACKAGING / "windows" / "register-file-type.cmd")
elif sys.platform == "linux":
    extras += [*(PACKAGING / "linux").iterdir(), PACKAGING / "letterloom.png"]
for path in extras:
    shutil.copy(path, Path(DISTPATH) / "letterloom")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Letterloom.app",
        icon=ICON,
        bundle_identifier="local.letterloom.Letterloom",
        version=letterloom.__version__,
        info_plist={
            "LSMinimumSystemVersion": "14.4",  # the least that PySide6 runs on
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Letterloom document",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": ["local.letterloom.document"],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": "local.letterloom.document",
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["loom"]},
                }
            ],
        },
    )
