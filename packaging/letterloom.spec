# PyInstaller's recipe: `python3 packaging/bootstrap.py app`. The macOS part has never been run.
import re
import shutil
import subprocess
import sys
from pathlib import Path

import PyInstaller
from PIL import Image
from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files

sys.path.append(SPECPATH)
import letterloom
from notices import write_notices
from pruning import UNUSED_MODULES, pruned

PACKAGING = Path(SPECPATH)
ROOT = PACKAGING.parent
ICON = str(PACKAGING / "letterloom.png")  # PyInstaller turns it into .ico or .icns
LICENCES = Path(workpath) / "licences"


def direct_imports(binary):
    if sys.platform != "linux":
        return [name for name, _ in get_imports(binary)]
    # PyInstaller's own answer has the indirect ones too.
    return re.findall(r"NEEDED +(\S+)", subprocess.check_output(["objdump", "-p", binary], text=True))


analysis = Analysis(
    [str(ROOT / "editor" / "letterloom" / "__main__.py")],
    pathex=[str(ROOT / "editor"), str(ROOT / "resources")],
    datas=[
        *collect_data_files("letterloom_resources"),
        (str(ROOT / "docs" / "guide"), "letterloom_resources/guide"),
    ],
    hiddenimports=["letterloom_resources"],
    excludes=UNUSED_MODULES,
)
files = pruned(analysis.binaries + analysis.datas, direct_imports)

sources = {
    name: Path(source)
    for name, source, kind in [*files, *analysis.pure, *analysis.scripts]
    if kind != "SYMLINK" and source not in (None, "-")  # a link or a bare namespace holds nothing
}
sources["base_library.zip"] = Path(shutil.__file__)  # made of the standard library
sources["the launcher"] = Path(PyInstaller.__file__)
write_notices(sources, LICENCES)
if sys.platform == "darwin":  # where nothing can lie beside the program
    files += [(f"licences/{path.name}", str(path), "DATA") for path in LICENCES.iterdir()]

archive = PYZ(analysis.pure)
icon = None if sys.platform == "linux" else ICON


def program(name, console):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


programs = [program("letterloom", console=False)]
if sys.platform == "win32":
    # A program with no console window cannot print, so the command line gets its own.
    programs.append(program("letterloom-cli", console=True))
folder = COLLECT(*programs, files, name="letterloom")

extras = [ROOT / "LICENSE", ROOT / "THIRD-PARTY.md"]
if sys.platform == "win32":
    extras.append(PACKAGING / "windows" / "register-file-type.cmd")
    Image.open(ICON).save(Path(workpath) / "letterloom.ico")  # for the installer
elif sys.platform == "linux":
    extras += [*(PACKAGING / "linux").iterdir(), PACKAGING / "letterloom.png"]
    # A Python that was built from source keeps its debugging symbols.
    inner = Path(DISTPATH) / "letterloom" / "_internal"
    for path in [*inner.glob("libpython*"), *inner.glob("python3*/lib-dynload/*")]:
        subprocess.run(["strip", "--strip-debug", path], check=True)
for path in extras:
    shutil.copy(path, Path(DISTPATH) / "letterloom")
shutil.copytree(LICENCES, Path(DISTPATH) / "letterloom" / "licences", dirs_exist_ok=True)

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
