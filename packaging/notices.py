"""Find the licence notice for every file of the stand-alone app, or refuse to build it."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
KEPT = ROOT / "packaging" / "licences"  # what the libraries' own packages leave out
_OURS = [ROOT / name for name in ("editor", "resources", "docs")]
_LICENCE_FILE = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)
# Shipping one of these would put the whole app under the GPL.
_GPL_LIBRARY = re.compile(r"(lib)?(readline|history|gdbm).*\.(so|dylib|dll)\b")
_MICROSOFT_LIBRARY = re.compile(r"(msvcp|vcruntime|concrt)\d.*\.dll", re.IGNORECASE)


class Notice(NamedTuple):
    name: str
    text: str


def write_notices(sources: Mapping[str, Path], folder: Path) -> None:
    """`sources` says where each file or module of the app came from."""
    covered: dict[Notice, list[str]] = {}
    uncovered = []
    for name, source in sorted(sources.items()):
        if notice := notice_for(source):
            covered.setdefault(notice, []).append(name)
        else:
            uncovered.append(f"  {name}, from {source}")
    if uncovered:
        sys.exit("These have no licence notice that allows shipping them:\n" + "\n".join(uncovered))
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    index = "Each notice in this folder, and the files and modules of the app that it covers.\n"
    for notice, names in sorted(covered.items()):
        (folder / f"{notice.name}.txt").write_text(notice.text, "utf-8")
        index += f"\n{notice.name}.txt\n" + "".join(f"    {name}\n" for name in names)
    (folder / "INDEX.txt").write_text(index, "utf-8")


def notice_for(source: Path) -> Notice | None:
    source = source.resolve()
    if _GPL_LIBRARY.match(source.name):
        return None
    if any(map(source.is_relative_to, _OURS)):
        return _letterloom_notice()
    if _MICROSOFT_LIBRARY.fullmatch(source.name):
        return Notice("Microsoft-runtime", _kept("Microsoft-runtime"))
    if wheel := _wheels_by_file().get(source):
        is_icu = source.name.startswith("libicu")
        return Notice("ICU", _kept("ICU")) if is_icu else _wheel_notice(wheel)
    if package := _conda_packages_by_file().get(source):
        return _conda_notice(*package)
    return _python_notice() if _is_part_of_python(source) else _debian_notice(source)


@cache
def _letterloom_notice() -> Notice:
    credited = sorted((ROOT / "resources").rglob("LICENSE*"))
    return Notice("Letterloom", _joined([ROOT / "LICENSE", ROOT / "THIRD-PARTY.md", *credited]))


@cache
def _wheels_by_file() -> dict[Path, str]:
    return {
        Path(file.locate()).resolve(): name
        for wheel in metadata.distributions()
        for name in [wheel.name]  # read once, since each reading parses the metadata
        for file in wheel.files or ()
    }


@cache
def _wheel_notice(name: str) -> Notice | None:
    wheel = metadata.distribution(name)
    if name.lower().startswith(("pyside6", "shiboken6")):
        return Notice(f"Qt-{wheel.version}", _kept("Qt"))
    about = [Path(x.locate()) for x in wheel.files or () if x.parts[0].endswith(".dist-info")]
    if not (licences := [path for path in about if _LICENCE_FILE.match(path.name)]):
        return None
    text = _joined(licences)
    if (KEPT / f"{name}-parts.txt").exists():
        text += "\n" + _kept(f"{name}-parts")
    for bill in (path for path in about if path.name.endswith(".cyclonedx.json")):
        text += "\n" + _with_licence_texts("\n".join(_rust_crates(bill)))
    return Notice(f"{name}-{wheel.version}", text)


def _rust_crates(bill_of_materials: Path) -> Iterator[str]:
    for crate in json.loads(bill_of_materials.read_bytes())["components"]:
        licences = " AND ".join(each["expression"] for each in crate["licenses"])
        authors = crate.get("author", "its authors")
        yield f"{crate['name']} {crate['version']}\nLicence: {licences}\nCopyright {authors}\n"


@cache
def _conda_packages_by_file() -> dict[Path, tuple[str, Path]]:
    """A Python from conda has its libraries as packages, whose licences stay in conda's cache."""
    prefix = Path(sys.base_prefix)
    packages: dict[Path, tuple[str, Path]] = {}
    for path in prefix.glob("conda-meta/*.json"):
        record = json.loads(path.read_bytes())
        package = f"{record['name']}-{record['version']}", Path(record["extracted_package_dir"])
        if record["name"] != "python":
            packages |= {(prefix / file).resolve(): package for file in record["files"]}
    return packages


def _conda_notice(name: str, unpacked: Path) -> Notice | None:
    licences = sorted(path for path in unpacked.glob("info/licenses/**/*") if path.is_file())
    return Notice(name, _joined(licences)) if licences else None


def _is_part_of_python(source: Path) -> bool:
    if {"site-packages", "dist-packages"} & set(source.parts):
        return False
    # A system's own Python shares its prefix with all the system's libraries.
    folders = [
        sysconfig.get_path("stdlib"),
        *([] if sys.platform == "linux" else [sys.base_prefix]),
    ]
    is_inside = any(source.is_relative_to(Path(folder).resolve()) for folder in folders)
    return is_inside or source.name.startswith("libpython3")


@cache
def _python_notice() -> Notice | None:
    folders = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    if not (licences := [path for folder in folders for path in folder.glob("LICENSE*.txt")]):
        return None
    text = f"{_joined(licences[:1])}\n{_kept('Python-parts')}"
    return Notice(f"Python-{sys.version.split()[0]}", text)


def _debian_notice(source: Path) -> Notice | None:
    def ask(*arguments: str) -> str:
        return subprocess.run(["dpkg-query", *arguments], capture_output=True, text=True).stdout

    if not shutil.which("dpkg-query"):
        return None
    # Some packages still list their files under /lib, which is now a link to /usr/lib.
    owners = ask("--search", str(source), str(source).removeprefix("/usr"))
    owner = owners.partition(": ")[0]
    package = owner.partition(":")[0]
    record = Path("/usr/share/doc", package, "copyright")
    if not owner or not record.exists():
        return None
    origin = ask("--show", "--showformat=${source:Package}=${source:Version}", owner)
    cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", record.read_text("utf-8"))
    text = _joined([record, *filter(Path.exists, map(Path, sorted(set(cited))))])
    return Notice(package, f"Unchanged. For its source, run: apt-get source {origin}\n\n{text}")


def _kept(name: str) -> str:
    return _with_licence_texts((KEPT / f"{name}.txt").read_text("utf-8"))


def _with_licence_texts(notice: str) -> str:
    """Adds the text of each licence that a line beginning "Licence:" or "See also:" names."""
    lines = " ".join(re.findall("^(?:Licence|See also): (.*)", notice, re.MULTILINE))
    names = set(re.findall(r"[\w.-]+", re.sub(r"WITH \S+", "", lines))) - {"AND", "OR"}
    texts = [KEPT / "texts" / f"{name}.txt" for name in sorted(names)]
    if missing := [path.name for path in texts if not path.exists()]:
        sys.exit(f"Add these licence texts to {KEPT / 'texts'}: {', '.join(missing)}")
    return f"{notice}\n{_joined(texts)}"


def _joined(paths: list[Path]) -> str:
    return "\n".join(
        f"===== {path.name} =====\n\n{path.read_text('utf-8', 'replace')}" for path in paths
    )
