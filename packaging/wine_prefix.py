"""A Windows Python under Wine, with what Debian 12's Wine 8 lacks filled in."""

import os
import shutil
import subprocess
from pathlib import Path

# Later versions ask WMI about the machine, and Wine 8 aborts.
_PYTHON = "python=3.11"
_NOTHING = "return_zero"
# Libraries that Windows has, and what stands in for each function that must be found in them.
_STAND_INS = {
    # Qt's converters for old encodings. Letterloom decodes text in Python.
    "icuuc": dict.fromkeys(
        """UCNV_FROM_U_CALLBACK_SUBSTITUTE UCNV_TO_U_CALLBACK_SUBSTITUTE ucnv_cbFromUWriteUChars
        ucnv_cbToUWriteUChars ucnv_close ucnv_countAvailable ucnv_fromUCountPending
        ucnv_fromUnicode ucnv_getAvailableName ucnv_getFromUCallBack ucnv_getMaxCharSize
        ucnv_getName ucnv_getStandardName ucnv_getToUCallBack ucnv_open ucnv_reset
        ucnv_setFromUCallBack ucnv_setToUCallBack ucnv_toUCountPending ucnv_toUnicode""".split(),  # noqa: SIM905
        _NOTHING,
    ),
    # The screen's colour profile, which Qt can do without.
    "mscms": dict.fromkeys(
        (
            "CloseColorProfile",
            "GetColorProfileFromHandle",
            "OpenColorProfileW",
            "WcsCreateIccProfile",
        ),
        _NOTHING,
    ),
    # Random bytes for the workbook reader's Rust. The older function does the same.
    "bcryptprimitives": {"ProcessPrng": "advapi32.SystemFunction036"},
}
# Windows comes with fonts, and Wine with none.
_FONTS = ("Liberation Sans", "Liberation Sans:bold", "Liberation Serif", "WenQuanYi Micro Hei")


class Prefix:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._python = folder / "python"
        self.drive = folder / "prefix" / "drive_c"
        self._variables = os.environ | {
            "LC_ALL": "C.UTF-8",  # or Wine could not name a folder with an accent
            "WINEPREFIX": str(self.drive.parent),
            "WINEDEBUG": "-all",
            # No offers to download .NET or a browser, and no entries in this desktop's menu.
            "WINEDLLOVERRIDES": "mscms=n;mscoree=;mshtml=;winedbg.exe=;winemenubuilder.exe=",
        }

    def set_up(self) -> None:
        if (finished := self._folder / "finished").exists():
            return
        self._folder.mkdir(parents=True, exist_ok=True)
        options = ["--yes", "--quiet", "--platform=win-64", "--channel=conda-forge"]
        subprocess.run(
            ["micromamba", "create", *options, f"--prefix={self._python}", _PYTHON], check=True
        )
        self.run("wineboot", "--init")
        self.run("winecfg", "-v", "win10")
        for name, functions in _STAND_INS.items():
            self._add_library(name, functions)
        for font in _FONTS:
            file = subprocess.check_output(["fc-match", "--format=%{file}", font], text=True)
            shutil.copy(file, self.drive / "windows" / "Fonts")
        finished.touch()

    def run(self, *command: str, folder: Path | None = None) -> None:
        if status := self.status_of(*command, folder=folder):
            raise SystemExit(f"Status {status} from: {' '.join(command)}")

    def status_of(self, *command: str, folder: Path | None = None) -> int:
        # Through a pipe, since Python under Wine cannot use every kind of standard stream.
        with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as relay:
            return subprocess.call(
                ["wine", *command],
                cwd=folder,
                env=self._variables_for(command[0]),
                stdin=subprocess.DEVNULL,
                stdout=relay.stdin,
                stderr=subprocess.STDOUT,
            )

    def start(self, *command: str, folder: Path | None = None) -> subprocess.Popen[bytes]:
        """For a program with a window."""
        quiet = subprocess.DEVNULL
        return subprocess.Popen(
            ["wine", *command],
            cwd=folder,
            env=self._variables_for(command[0]),
            stdin=quiet,
            stdout=quiet,
            stderr=quiet,
        )

    def shut_down(self) -> None:
        """Ends the programs of this prefix, and no others."""
        subprocess.run(["wineserver", "--kill"], env=self._variables)

    def _variables_for(self, program: str) -> dict[str, str]:
        """Only Python is shown Python's libraries, so that the app cannot lean on them."""
        folders = ";".join(map(windows_path, [self._python, self._python / "Library" / "bin"]))
        return self._variables | {"WINEPATH": folders if program == "python" else ""}

    def _add_library(self, name: str, functions: dict[str, str]) -> None:
        code, exports = self._folder / "stand-in.o", self._folder / "stand-in.def"
        assembly = f".global {_NOTHING}\n{_NOTHING}:\n  movl $0, %eax\n  ret\n"
        subprocess.run(["x86_64-w64-mingw32-as", "-o", code], input=assembly, text=True, check=True)
        exports.write_text("EXPORTS\n" + "".join(f"{a}={b}\n" for a, b in functions.items()))
        (library := self.drive / "windows" / "system32" / f"{name}.dll").unlink(missing_ok=True)
        subprocess.run(
            ["x86_64-w64-mingw32-ld", "--dll", "--entry=0", "-o", library, code, exports],
            check=True,
        )


def windows_path(path: Path) -> str:
    _, is_on_c, rest = str(path).partition("/drive_c/")
    return (f"C:/{rest}" if is_on_c else f"Z:{path}").replace("/", "\\")
