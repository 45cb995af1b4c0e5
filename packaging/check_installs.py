"""Install from a wheel and from a git URL, and use each copy from outside the checkout."""

import os
import subprocess
import sys
import sysconfig
import tempfile
import venv
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PIP = ["-m", "pip", "--quiet", "--disable-pip-version-check"]
OPEN_THE_EDITOR = """
import os, sys
from PySide6.QtWidgets import QApplication, QDialog
import letterloom
from letterloom.base.resources import guide_folder
from letterloom.base.translation import interface_languages
from letterloom.cli.main import main
from letterloom.ui import application

def look_and_leave(window, path):
    is_whole = window.workspace.puzzle.routes and not window.commands["save"].icon().isNull()
    QApplication.exit(0 if is_whole and letterloom.__file__.startswith(sys.prefix) else 1)

for language in interface_languages():
    guide = guide_folder(language)
    assert guide.name == language and any(guide.glob("*.md")) and any(guide.glob("images/*.png"))
application._recover_or_open = look_and_leave
QDialog.exec = lambda _: os._exit(1)  # the report of an error would wait for a person
sys.exit(main([]))
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        build = ["wheel", "--no-deps", "--wheel-dir", name, str(ROOT)]
        subprocess.run([sys.executable, *PIP, *build], check=True)
        wheel = next(scratch.glob("*.whl"))
        check_resources(wheel)
        check_install(str(wheel), scratch / "wheel")
        check_install(f"git+{ROOT.as_uri()}", scratch / "git")
    print("The wheel and the install from git both work.")


def check_resources(wheel: Path) -> None:
    resources = ROOT / "resources"
    files = (path for path in resources.rglob("*") if path.is_file() and path.suffix != ".pyc")
    with zipfile.ZipFile(wheel) as archive:
        missing = {path.relative_to(resources).as_posix() for path in files} - {*archive.namelist()}
    if missing:
        sys.exit(f"The wheel lacks {sorted(missing)}")


def check_install(source: str, folder: Path) -> None:
    venv.create(folder, with_pip=True)
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": str(folder)}))
    variables = os.environ | {"QT_QPA_PLATFORM": "offscreen", "LETTERLOOM_HOME": str(folder)}

    def run(program: str, *arguments: str) -> None:
        command = [str(scripts / program), *arguments]
        subprocess.run(command, check=True, cwd=folder, env=variables, timeout=600)

    run("python", *PIP, "install", "--constraint", str(ROOT / "requirements.lock"), source)
    run("letterloom", "make", "--theme", "space", "--shape", "star", "-o", "a.pdf", "-o", "a.loom")
    run("letterloom", "check", "a.loom")
    run("letterloom", "export", "a.loom", "-o", "a.html")
    run("python", "-c", OPEN_THE_EDITOR)
    if b"NotoSans" not in (folder / "a.pdf").read_bytes():
        sys.exit(f"The PDF from {source} does not embed the bundled font.")


if __name__ == "__main__":
    main()
