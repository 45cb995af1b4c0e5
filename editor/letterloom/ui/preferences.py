"""What the editor remembers from one start to the next."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QByteArray, QLocale, QSettings, QStandardPaths

from letterloom.book.look import Look, local_paper, without_wording

_MOST_RECENT = 10
_Value = TypeVar("_Value", str, bool, int, QByteArray)


def data_folder() -> Path:
    return Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)
    )


def recall(key: str, default: _Value) -> _Value:
    value = QSettings().value(key, default, type(default))
    return value if isinstance(value, type(default)) else default


def remember(key: str, value: object) -> None:
    QSettings().setValue(key, value)


def last_look() -> Look:
    try:
        return Look(**json.loads(recall("style", "")))
    except (ValueError, TypeError):
        return Look(paper=local_paper(QLocale.system().name()))


def remember_look(look: Look) -> None:
    remember("style", json.dumps(asdict(without_wording(look))))


def recent_files() -> list[Path]:
    return [Path(line) for line in recall("recent", "").split("\n") if line]


def remember_file(path: Path) -> None:
    paths = dict.fromkeys([path.absolute(), *recent_files()])
    remember("recent", "\n".join(map(str, list(paths)[:_MOST_RECENT])))


def last_folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (Path(name) for name in (recall("folder", ""), documents) if name)
    return next(filter(Path.is_dir, folders), Path.home())
