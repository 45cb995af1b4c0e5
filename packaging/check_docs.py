"""Run the examples in README.md and docs/ in a clean clone of the last commit. For Linux.

Each shell, Python and TeX example runs in order, at the top of the clone. Commands that take
minutes and have checks of their own are named and passed over.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PASSED_OVER = re.compile(r"bootstrap\.py (test|lint|bench|app|installs)|under_wine|^py -3")
OPENS_THE_EDITOR = re.compile(r"bootstrap\.py run *(#.*)?$")
EDITOR_SECONDS = 10


class Clone:
    def __init__(self, scratch: Path) -> None:
        self.folder = scratch / "clone"
        subprocess.run(["git", "clone", "--quiet", str(ROOT), str(self.folder)], check=True)
        scripts = self.folder / "build" / "venv" / "bin"
        self._variables = {name: x for name, x in os.environ.items() if name != "PYTHONPATH"} | {
            "LETTERLOOM_HOME": str(scratch / "home"),
            "QT_QPA_PLATFORM": "offscreen",
            "PATH": f"{scripts}{os.pathsep}{os.environ['PATH']}",
        }
        # The environment that `run` sets up gets the `letterloom` command as the docs say.
        setup = "python3 packaging/bootstrap.py run --version && pip install --quiet ."
        if failure := self.shell(setup):
            sys.exit(failure)

    def shell(self, command: str) -> str:
        """Run a command, and return its output if it failed."""
        result = subprocess.run(
            ["bash", "-e", "-o", "pipefail", "-c", command],
            cwd=self.folder,
            env=self._variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        output = (result.stdout + result.stderr)[-2000:]
        return f"{output}\nIt exited with {result.returncode}." if result.returncode else ""

    def run(self, kind: str, example: str) -> str:
        """Run an example, and return what went wrong, if anything did."""
        if kind == "sh" and OPENS_THE_EDITOR.search(example):
            # It must still be open when `timeout` ends it, which then exits with 124.
            command = example.partition("#")[0]
            return self.shell(f"timeout -k 5 {EDITOR_SECONDS} {command} || test $? = 124")
        if kind == "sh":
            return self.shell(example)
        if kind == "python":
            (self.folder / "example.py").write_text(example, "utf-8")
            return self.shell("python example.py")
        if kind == "json":
            json.loads(example)
            return ""
        document_class, engines = "article", ["pdflatex", "lualatex", "xelatex"]
        if r"\begin{frame}" in example:
            # Under xelatex, beamer itself needs the font pzdr, which `.ci/run` does not install.
            document_class, engines = "beamer", ["pdflatex", "lualatex"]
        lines = [rf"\documentclass{{{document_class}}}", r"\usepackage{letterloom}"]
        lines += [r"\begin{document}", example, r"\end{document}"]
        (self.folder / "example.tex").write_text("\n".join(lines), "utf-8")
        return self.shell("; ".join(f"{x} -halt-on-error example.tex" for x in engines))


def examples_in(page: Path) -> Iterator[tuple[str, str]]:
    """The kind and text of each example. Each command of a shell block is one."""
    blocks = re.findall(r"(?ms)^```(sh|python|tex|json)\n(.*?)^```", page.read_text("utf-8"))
    for kind, text in blocks:
        if kind == "sh":
            yield from ((kind, line) for line in text.replace("\\\n", "").splitlines())
        elif not text.startswith("# book/"):  # an excerpt from the source is not a program
            yield kind, text


def main() -> int:
    counts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        clone = Clone(Path(scratch))
        for page in [clone.folder / "README.md", *sorted(clone.folder.glob("docs/**/*.md"))]:
            for kind, example in examples_in(page):
                if PASSED_OVER.search(example):
                    outcome = "passed over"
                elif failure := clone.run(kind, example):
                    outcome = "failed"
                    print(failure)
                else:
                    outcome = "worked"
                counts[outcome] += 1
                print(f"{outcome}: {page.name}: {example.splitlines()[0]}", flush=True)
    print(", ".join(f"{count} {outcome}" for outcome, count in counts.items()))
    return 1 if counts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
