"""See that nothing was left out of the stand-alone app: it must do just what the sources do.

check_app.py [PROGRAM]    the default is the one in dist/
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import redirect_stderr
from io import StringIO
from pathlib import Path

from PIL import Image, ImageDraw

from letterloom.base.resources import resource_names
from letterloom.cli.main import main as run_from_sources
from letterloom.export.formats import FORMATS
from letterloom.puzzle.images import READABLE_SUFFIXES

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "tests" / "data"
BUILT = {
    "win32": "letterloom/letterloom-cli.exe",
    "darwin": "Letterloom.app/Contents/MacOS/letterloom",
}.get(sys.platform, "letterloom/letterloom")
_DATED = (".pdf", ".docx")  # they hold the time, so only their sizes can be compared


def main(program: Path) -> None:
    os.environ.pop("PYTHONPATH", None)  # the app must not be led to the sources
    with tempfile.TemporaryDirectory() as name:
        for number, command in enumerate(commands(Path(name))):
            compare(program, command, Path(name, str(number)))
        check_spelling(program)
        open_the_editor(program, Path(name, "home"))
    size = sum(path.lstat().st_size for path in program.parent.rglob("*") if not path.is_dir())
    print(f"The app does as the sources do. Its folder holds {size / 1e6:.0f} MB.")


def commands(scratch: Path) -> list[list[str]]:
    """Between them they use every reader, writer, font and kind of resource."""
    every_format = [f"--output=a{suffix}" for suffix in FORMATS]
    scripts = ("arabic", "greek", "hebrew", "hindi", "turkish")
    imports = ("numbered-list.docx", "title-above.xlsx", "windows-1252.txt", "utf16.txt")
    tables = ("yaml-records.yaml", "two-markdown-tables.md")
    return [
        ["--theme=farm", "--pictures", "--shape=star", "--dpi=50", *every_format],
        ["--theme=romans", "--theme=farm", "--style=book", "--contents", "--output=a.pdf"],
        ["--theme=space", "--shape=text:5", "--output=a.txt"],
        [*(str(DATA / "wordlists" / f"{name}.txt") for name in scripts), "--output=a.svg"],
        [*(str(DATA / "imports" / name) for name in imports), "--output=a.txt"],
        [*(str(DATA / "real-tables" / name) for name in tables), "--column=1", "--output=a.txt"],
        [str(in_russian_code_page(scratch / "russian.txt")), "--output=a.txt"],
        *(
            ["--theme=farm", f"--shape={disc(scratch / f'disc{suffix}')}", "--output=a.txt"]
            for suffix in READABLE_SUFFIXES
        ),
        *(
            ["--theme=farm", f"--sheet-language={tag}", "--bank=count", "--output=a.txt"]
            for tag in resource_names("wording", ".po")
        ),
    ]


def in_russian_code_page(path: Path) -> Path:
    """A list that is only read rightly if chardet's models are in the app."""
    path.write_text((DATA / "wordlists" / "russian.txt").read_text("utf-8"), "windows-1251")
    return path


def disc(path: Path) -> Path:
    picture = Image.new("RGB", (60, 60), "white")
    ImageDraw.Draw(picture).ellipse((5, 5, 55, 55), "black")
    picture.save(path)
    return path


def compare(program: Path, options: list[str], scratch: Path) -> None:
    def writing_to(folder: Path) -> list[str]:
        folder.mkdir(parents=True)
        placed = (x.replace("--output=", f"--output={folder}{os.sep}") for x in options)
        return ["make", "--seed=1", *placed]

    expected, made = scratch / "sources", scratch / "app"
    with redirect_stderr(StringIO()) as said:
        failed = run_from_sources(writing_to(expected))
    app = subprocess.run([program, *writing_to(made)], capture_output=True)
    if failed or app.returncode or not all(are_alike(x, made / x.name) for x in expected.iterdir()):
        sys.exit(
            f"The app and the sources differ, or fail, on: make {' '.join(options)}\n"
            f"{said.getvalue()}{app.stderr.decode(errors='replace')}"
        )


def check_spelling(program: Path) -> None:
    """This needs Hunspell and its dictionaries, and the app must be able to start itself."""
    command = [str(program), "make", "-", "--check-spelling"]
    app = subprocess.run(command, input=b"recieve\ncat\n", capture_output=True)
    if b"receive" not in app.stderr:
        sys.exit(f"The app does not check spelling.\n{app.stderr.decode(errors='replace')}")


def open_the_editor(program: Path, home: Path) -> None:
    """On a word list, and unseen. Its autosave shows that the window was built and works."""
    variables = os.environ | {"QT_QPA_PLATFORM": "offscreen", "LETTERLOOM_HOME": str(home)}
    deadline = time.monotonic() + 120
    with subprocess.Popen([program, DATA / "wordlists" / "months.txt"], env=variables) as editor:
        try:
            while not any(home.glob("unsaved/*.loom")):
                if editor.poll() is not None or time.monotonic() > deadline:
                    sys.exit("The app's editor did not open.")
                time.sleep(0.1)
        finally:
            editor.kill()
    if (home / "errors.log").exists():
        sys.exit("The app's editor opened with an error.")


def are_alike(expected: Path, made: Path) -> bool:
    if not made.exists():
        return False
    if expected.suffix in _DATED:
        return abs(made.stat().st_size / expected.stat().st_size - 1) < 0.02
    return made.read_bytes() == expected.read_bytes()


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute() if sys.argv[1:] else ROOT / "dist" / BUILT)
