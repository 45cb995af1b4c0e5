#!/usr/bin/env python3
"""Set Letterloom up from a clone, and run it. Needs only Python 3.11 or later.

bootstrap.py run [ARGUMENT...]    the editor, or any `letterloom` command
bootstrap.py test [ARGUMENT...]   the tests; arguments go to pytest
bootstrap.py lint                 ruff, mypy, the import contracts and Biome
bootstrap.py bench [NAME...]      the benchmarks
bootstrap.py installs             check a wheel and an install from git
bootstrap.py app                  build the stand-alone app in dist/, and check it
"""

from __future__ import annotations  # so that an older Python gets as far as being told

import hashlib
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Found through PYTHONPATH. An editable install needs a .pth file, which Python skips if iCloud has
# hidden it, and misreads on Windows if the path has an accent.
SOURCES = [str(ROOT / "editor"), str(ROOT / "resources")]
# The lock file that each command installs. The benchmark's peer pins versions of its own.
LOCKS = {
    "run": "requirements.lock",
    "test": "requirements-dev.lock",
    "lint": "requirements-dev.lock",
    "installs": "requirements-dev.lock",
    "bench": "requirements-bench.lock",
    "app": "requirements-app.lock",
}
BIOME = "@biomejs/biome@2.6.11"  # it lints the web page's script and style


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Letterloom needs Python 3.11 or later.")
    if not arguments or arguments[0] not in LOCKS:
        print(__doc__, file=sys.stderr)
        return 0 if arguments in (["-h"], ["--help"]) else 2
    command, *rest = arguments
    if sys.platform == "linux":
        install_system_packages(packages_for_qt(every_display=command == "app"))
    python = str(environment(LOCKS[command]))
    if command != "installs":
        os.environ["PYTHONPATH"] = os.pathsep.join(SOURCES)
    steps = {
        "run": [["-P", "-m", "letterloom", *rest]],  # -P: import nothing from the user's folder
        "test": [["-m", "pytest", *rest]],
        "lint": [
            ["-m", "ruff", "check"],
            ["-m", "ruff", "format", "--check"],
            ["-m", "mypy"],
            ["-c", "from importlinter.cli import lint_imports_command as run; run()"],
        ],
        "installs": [["packaging/check_installs.py"]],
        "bench": [["tests/benchmarks/run.py", *rest]],
        "app": [
            ["-m", "PyInstaller", "--noconfirm", "packaging/letterloom.spec", *rest],
            ["packaging/check_app.py"],
        ],
    }[command]
    if command == "run" and os.name == "posix":
        os.execv(python, [python, *steps[0]])  # so that signals and pipes reach the program
    for step in steps:
        if status := subprocess.call([python, *step], cwd=None if command == "run" else ROOT):
            return status
    return lint_web_files() if command == "lint" else 0


def lint_web_files() -> int:
    if not shutil.which("npx") and shutil.which("apt-get"):
        install_system_packages(["npm"])
    if not (npx := shutil.which("npx")):
        sys.exit("Linting the web page needs npm, which comes with Node.js.")
    # Named biome.json, the file would mark a project of its own, and imports would go unchecked.
    options = ["--error-on-warnings", "--config-path=packaging/biome-settings.json"]
    web = "resources/letterloom_resources/web"
    return subprocess.call([npx, "--yes", BIOME, "ci", *options, web], cwd=ROOT)


def packages_for_qt(every_display: bool) -> list[str]:
    sys.path[:0] = SOURCES
    from letterloom.base import qt_libraries as qt

    displays = qt.X11_LIBRARIES | qt.WAYLAND_LIBRARIES if every_display else {}
    return list(qt.missing_among(qt.needed_libraries() | displays).values())


def install_system_packages(packages: list[str]) -> None:
    """As root, just do it. Otherwise offer to, or print the command."""
    if not packages:
        return
    if not shutil.which("apt-get"):
        say(f"Qt needs libraries that are missing. Debian calls them: {' '.join(packages)}")
        return
    is_root = os.geteuid() == 0
    sudo = [] if is_root else ["sudo"]
    commands = [
        [*sudo, "apt-get", "update"],
        [*sudo, "apt-get", "install", "-y", "--no-install-recommends", *packages],
    ]
    say("Some system packages are missing. This installs them:")
    say("  " + " && ".join(map(shlex.join, commands)))
    if not is_root:
        if not (sys.stdin.isatty() and shutil.which("sudo")):
            sys.exit("Run that, and then this script again.")
        if input("Run it now? [Y/n] ").strip().lower() not in ("", "y", "yes"):
            sys.exit(1)
    for command in commands:
        run_setup(command)


def environment(lock: str) -> Path:
    """The Python of an environment that matches `lock`. It is made anew only if that changed."""
    # No dot in its name: iCloud would hide all that is in it, and Qt skips hidden plug-ins.
    folder = ROOT / "build" / lock.replace("requirements", "venv").removesuffix(".lock")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    fingerprint = hashlib.sha256((ROOT / lock).read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = folder / "fingerprint"
    if python.exists() and stamp.exists() and stamp.read_text() == fingerprint:
        return python
    if os.pathsep in str(ROOT):
        sys.exit(f"Python cannot work in a folder with “{os.pathsep}” in its path. Move {ROOT}.")
    say(f"Setting up {folder.relative_to(ROOT)}. This is needed once, and takes a minute.")
    # Debian's own Python comes without the part that puts pip into an environment.
    if sys.platform == "linux" and importlib.util.find_spec("ensurepip") is None:
        install_system_packages([f"python3.{sys.version_info.minor}-venv"])
        importlib.invalidate_caches()
    venv.create(folder, clear=True, with_pip=True, symlinks=os.name != "nt")
    pip = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    run_setup([*pip, "--requirement", str(ROOT / lock)])
    run_setup([str(python), "-m", "compileall", "-q", str(ROOT / "editor")])
    stamp.write_text(fingerprint)
    return python


def run_setup(command: list[str]) -> None:
    """Keeps off standard input and output, which may be a word list and a puzzle."""
    variables = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, env=variables):
        sys.exit(f"Setting up failed at: {shlex.join(command)}")


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
