#!/usr/bin/env python3
"""Try the Windows side of Letterloom on Linux, under Wine. It needs a display: use xvfb-run.

under_wine.py                       all of the following
under_wine.py run                   the README's command: make a PDF, then use the editor
under_wine.py test [ARGUMENT...]    the tests; arguments go to pytest
under_wine.py app                   build the app and its installer
under_wine.py installer             install that, use it and remove it

It works on a copy of the clone in a folder named Élève, and keeps screenshots beside it.
LETTERLOOM_WINE says where; the default is in the temporary folder.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from wine_prefix import Prefix, windows_path

ROOT = Path(__file__).resolve().parent.parent
WORK = Path(os.environ.get("LETTERLOOM_WINE") or f"{tempfile.gettempdir()}/letterloom-wine")
WORK = WORK.absolute()
COPY, OUTPUT = WORK / "Élève", WORK / "output"
BOOTSTRAP = ("python", windows_path(COPY / "packaging" / "bootstrap.py"))
TOOLS = ("wine", "x86_64-w64-mingw32-ld", "makensis", "xdotool", "import", "fc-match", "micromamba")
PACKAGES = (
    "wine wine64 binutils-mingw-w64-x86-64 nsis xdotool imagemagick xvfb xauth fontconfig "
    "fonts-liberation fonts-wqy-microhei"
)
FILE_TYPE_KEYS = (r"HKCU\Software\Classes\.loom", r"HKCU\Software\Classes\Letterloom.Document")
REGISTRY_KEYS = (
    *FILE_TYPE_KEYS,
    r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Letterloom",
)
wine = Prefix(WORK)


def main(arguments: list[str]) -> None:
    steps: dict[str, Callable[[], None]] = {
        "run": try_from_the_clone,
        "test": lambda: wine.run(*BOOTSTRAP, "test", *arguments[1:], folder=COPY),
        "app": build_installer,
        "installer": try_installer,
    }
    if (arguments and arguments[0] not in steps) or not os.environ.get("DISPLAY"):
        sys.exit(__doc__)
    if not all(map(shutil.which, TOOLS)):
        sys.exit(f"This needs micromamba, and these Debian packages: {PACKAGES}")
    try:
        wine.set_up()
        copy_the_clone()
        OUTPUT.mkdir(exist_ok=True)
        for name in arguments[:1] or steps:
            steps[name]()
    finally:
        wine.shut_down()
    print(f"All went well. The screenshots and exports are in {OUTPUT}")


def copy_the_clone() -> None:
    """With its uncommitted changes. The copy keeps what was built in it."""
    for old in COPY.glob("*"):
        if old.is_dir() and old.name not in ("build", "dist"):
            shutil.rmtree(old)
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (COPY / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, COPY / name)


def try_from_the_clone() -> None:
    wine.run(*BOOTSTRAP, "run", "make", "--theme=space", "-o", "space.pdf", folder=OUTPUT)
    with wine.start(*BOOTSTRAP, "run", folder=COPY):
        use_the_editor("clone")


def build_installer() -> None:
    wine.run(*BOOTSTRAP, "app", folder=COPY)
    subprocess.run(["makensis", "-V2", COPY / "packaging/windows/installer.nsi"], check=True)


def try_installer() -> None:
    setup = windows_path(max(COPY.glob("dist/*-setup.exe"), key=os.path.getmtime))
    for _ in ("afresh", "over itself"):
        wine.run(setup, "/S")
    (folder,) = wine.drive.glob("users/*/AppData/Local/Programs/Letterloom")
    (shortcut,) = wine.drive.glob("users/*/AppData/Roaming/**/Programs/Letterloom.lnk")
    require(all(map(is_registered, REGISTRY_KEYS)), "The installer did not register everything.")

    with wine.start("start", windows_path(shortcut)):
        use_the_editor("start-menu")
    document = folder / "Élève 1.loom"  # a poor place for it, but it must outlive the program
    command = windows_path(folder / "letterloom-cli.exe")
    wine.run(command, "make", "--theme=farm", "--shape=heart", "-o", windows_path(document))
    for key in FILE_TYPE_KEYS:  # Windows reads the user's file types, but Wine only the machine's
        wine.run("reg", "copy", key, key.replace("HKCU", "HKLM"), "/s", "/f")
    with wine.start("start", windows_path(document)):
        wait_until(lambda: window_named(r"1\.loom"), "the document to open")
        require(wine.status_of(setup, "/S") != 0, "The installer replaced a running program.")
        use_the_editor("document")

    wine.run(windows_path(folder / "uninstall.exe"), "/S")
    wait_until(lambda: not any(map(is_registered, REGISTRY_KEYS)), "the uninstaller")
    left = [*folder.iterdir(), *filter(Path.exists, [shortcut])]
    require(left == [document], f"Only the document should be left, not {left}")
    shutil.rmtree(folder)


def use_the_editor(name: str) -> None:
    """Takes a screenshot, exports a PDF by keyboard, and quits."""
    (pdf := OUTPUT / f"{name}.pdf").unlink(missing_ok=True)
    focus("Letterloom$")
    subprocess.run(["import", "-window", "root", OUTPUT / f"{name}.png"], check=True)
    xdotool("key", "ctrl+e")
    focus("^Export")
    xdotool("key", "ctrl+a", "type", windows_path(pdf))
    xdotool("key", "Return")
    wait_until(pdf.exists, "the export")
    require(b"NotoSans" in pdf.read_bytes(), f"{pdf} does not embed the bundled font.")
    focus("Letterloom$")
    xdotool("key", "ctrl+q")
    wait_until(lambda: not window_named("Letterloom$"), "the editor to quit")


def focus(title: str) -> None:
    wait_until(lambda: window_named(title), f"a window named {title}")
    time.sleep(3)  # nothing outside the program tells when it has drawn itself
    xdotool("windowfocus", window_named(title), "sleep", "1")


def window_named(pattern: str) -> str:
    search = ["xdotool", "search", "--onlyvisible", "--limit", "1", "--name", pattern]
    return subprocess.run(search, capture_output=True, text=True).stdout.strip()


def xdotool(*arguments: str) -> None:
    subprocess.run(["xdotool", *arguments], check=True)


def is_registered(key: str) -> bool:
    return wine.start("reg", "query", key).wait() == 0


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        require(time.monotonic() < deadline, f"Waited in vain for {what}.")
        time.sleep(0.5)


def require(is_so: bool, complaint: str) -> None:
    if not is_so:
        subprocess.run(["import", "-window", "root", OUTPUT / "failure.png"])
        wine.shut_down()
        sys.exit(complaint)


if __name__ == "__main__":
    main(sys.argv[1:])
