"""Read a class list: each pupil's name and level, and nothing else that the table says of them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from letterloom.base.errors import user_error
from letterloom.base.limits import check_puzzle_count
from letterloom.base.translation import quoted, quoted_list, tr, tr_plural
from letterloom.book.class_sets.values import Pupil
from letterloom.book.items import LevelName
from letterloom.lists.files.tables import delimited_cells
from letterloom.lists.inference.cells import Tab
from letterloom.lists.inference.headings import plain_heading
from letterloom.text.letters import checked_line

_Row = Sequence[str]

_WHOSE = r"(?:(?:student|pupil|child|learner|legal)(?:['’]?s)? ?)?"
_HEADINGS = {
    "first": re.compile(
        rf"{_WHOSE}(?:(?:first|given|fore|preferred|christian) ?names?|first|prénom|vorname"
        "|voornaam)"
    ),
    "last": re.compile(
        rf"{_WHOSE}(?:(?:last|family|sur) ?names?|last|nachname|familienname|apellidos?|cognome"
        "|sobrenome|achternaam|nom de famille)"
    ),
    "name": re.compile(
        rf"{_WHOSE}(?:full |display )?names?|name of (?:student|pupil|child)|first name last name"
        "|students?|pupils?|child(?:ren)?|learners?|nom|élèves?|nombres?|alumn[oa]s?|estudiantes?"
        "|nome|alun[oa]s?|alunn[oi]|schüler(?:in)?|naam|leerling|имя|ученик|الاسم|שם"
    ),
    "level": re.compile(
        r"(?:\w+ )?(?:levels?|difficulty|tier|ability|niveau|nivel|nível|livello|stufe|المستوى)"
    ),
}
_LEVEL_WORDS: dict[LevelName, str] = {
    "easy": "easy facile fácil facil leicht makkelijk سهل",
    "medium": "medium moyen medio médio mittel gemiddeld متوسط",
    "hard": "hard difficile difícil dificil schwer moeilijk صعب",
}
_LEVELS = {word: level for level, words in _LEVEL_WORDS.items() for word in words.split()}
_ANY_LEVEL = "|".join(_LEVELS)
_NUMBERING = re.compile(r"^(?:\d{1,4}[.)]\s*|[-•*]\s+)")
_TITLE = re.compile(
    r".*:|sep=.?|(?:my |our )?(?:class|room|year|grade|period|form|teacher|total)\b.*"
    r"|.*\b(?:register|roster|class|class list)\b.*"
    r"|(?:lista? |liste )?(?:de |da |de la )?(?:clase|classe|klasse|klassenliste|turma|curso)\b.*"
    r"|(?:الصف|الفصل)\b.*",
    re.IGNORECASE,
)
_ENDS_IN_LEVEL = re.compile(
    rf"(.+?)(?: ?[,;:،]| [-–]) ?({_ANY_LEVEL})|(.+) \(({_ANY_LEVEL})\)", re.I
)
_ROWS_BEFORE_HEADINGS = 12
# The columns that make a name, best first. Beside one half of a name, Name is the other half.
_NAME_PARTS = (
    ("first", "last"),
    ("first", "name"),
    ("name", "last"),
    ("name",),
    ("first",),
    ("last",),
)


class ClassList(NamedTuple):
    pupils: list[Pupil]
    notices: list[str]  # what was left out or assumed


def read_pupils(tab: Tab) -> ClassList:
    """Read a table's pupils. Its headings say which columns are meant, if it has any."""
    text = "\n".join(row[0] for row in tab.cells) if tab.is_text else ""
    cells, joint = tab.cells, " "
    if (
        ", " in text and '"' not in text and text.count(", ") >= text.count("\t")
    ):  # typed by hand, as “Smith, Jo” is
        text, joint = text.replace("\t", ","), ", "
    if tab.is_text:
        cells = delimited_cells(text)
    rows = [[" ".join(cell.split()) for cell in row] for row in cells if any(row)]
    if len(rows) == 1 and len(rows[0]) > 2 and not any(map(_level, rows[0])):
        rows = [[cell] for cell in rows[0] if cell]  # Ana, Ben, Cy
    kinds = [list(map(_kind_of_heading, row)) for row in rows[:_ROWS_BEFORE_HEADINGS]]
    headed = [at for at, row in enumerate(kinds) if {*row} - {"", "level"}]
    notices = list(tab.notices)
    check_puzzle_count(len(rows) - _ROWS_BEFORE_HEADINGS)
    top = (
        max(headed, key=lambda at: len({*kinds[at]} - {""}), default=None)
        if rows[1:] or len(rows[0] if rows else ()) > 1
        else None
    )
    if top is not None and len(list(filter(None, rows[top]))) > 1:
        named = _under_headings(rows[top], kinds[top], rows[top + 1 :], notices)
    else:  # under a lone heading, rows may still be typed as “Smith, Jo” or “Ana, easy”
        named = _without_headings(rows if top is None else rows[top + 1 :], joint, notices)
    check_puzzle_count(len(named))
    if not (pupils := [Pupil(name=checked_line(x), level=level) for x, level in named if x]):
        raise user_error("It holds no names. Put one on each line.")
    return ClassList(pupils, notices)


def repeated_names_notice(pupils: Iterable[Pupil]) -> str:
    """A warning if two pupils have one name, or else ""."""
    names = [pupil.name for pupil in pupils if pupil.name]
    counts = Counter(map(str.casefold, names))
    repeated = {name.casefold(): name for name in reversed(names) if counts[name.casefold()] > 1}
    if not repeated:
        return ""
    return tr(
        "More than one pupil is called {names}. Add an initial, so that each gets the right sheet.",
        names=quoted_list(list(repeated.values())[::-1]),
    )


def _kind_of_heading(cell: str) -> str:
    heading = plain_heading(cell)
    return next((kind for kind, names in _HEADINGS.items() if names.fullmatch(heading)), "")


def _level(cell: str) -> LevelName:
    return _LEVELS.get(cell.casefold(), "")


def _under_headings(
    headings: _Row, kinds: list[str], rows: Sequence[_Row], notices: list[str]
) -> list[tuple[str, LevelName]]:
    """Each row's name and level, from the columns that the headings or their values point to."""
    rows = [row for row in rows if row != headings and not _is_total(row)]
    rows = [[*row, *[""] * (len(headings) - len(row))] for row in rows]
    columns = list(map(kinds.index, next(x for x in _NAME_PARTS if {*x} <= {*kinds})))
    if all(row[columns[0]] in row[columns[-1]].split() for row in rows):  # it has the whole name
        columns = columns[-1:]
    elif all(row[columns[0]].endswith(row[columns[-1]]) for row in rows):
        columns = columns[:1]
    others = [at for at in range(len(headings)) if at not in columns]
    with_levels = [at for at in others if any(_level(row[at]) for row in rows)]
    headed = [at for at in others if kinds[at] == "level"]
    levels = next(iter([x for x in with_levels if x in headed] or with_levels or headed), None)
    if unused := [headings[at] for at in others if at != levels and headings[at]]:
        notices.append(tr("These columns were not used: {names}.", names=quoted_list(unused)))
    said = [row[levels] if levels is not None else "" for row in rows]
    if unknown := list(dict.fromkeys(cell for cell in said if cell and not _level(cell))):
        text = tr_plural(
            "A level is easy, medium or hard, so {texts} was not used.",
            "A level is easy, medium or hard, so {texts} were not used.",
            len(unknown),
            texts=quoted_list(unknown),
        )
        notices.append(text)
    names = (" ".join(filter(None, (row[at] for at in columns))) for row in rows)
    return list(zip(names, map(_level, said), strict=True))


def _is_total(row: _Row) -> bool:
    return bool(re.match(r"total\b", next(filter(None, row)), re.IGNORECASE))


def _without_headings(
    rows: Sequence[_Row], joint: str, notices: list[str]
) -> list[tuple[str, LevelName]]:
    """Each row's name and level. The name is its first text, and perhaps the one after that."""
    rows = [_texts_of(row) for row in rows]
    titles = [row for row in rows[:3] if rows[1:] and _is_title(row)]
    rows = [row for row in rows if row and row not in titles and not _is_total(row)]
    levels = [max(map(_level, row)) if row[1:] else _level("") for row in rows]
    texts = [[x for x in row if not _level(x)] or row for row in rows]
    is_level_between = any(row[2:] and _level(row[1]) for row in rows)
    parts = 2 if not is_level_between and _are_split_names(texts, joint) else 1
    if left_out := [" ".join(row) for row in titles] + [x for row in texts for x in row[parts:]]:
        notices.append(tr("Left out, as not being names: {texts}.", texts=quoted_list(left_out)))
        if joint == ", " and any(row[parts:] for row in texts):
            notices.append(tr("If they are part of a name, write it without a comma."))
    names = [joint.join(row[:parts]) for row in texts]
    if joined := [name for name, row in zip(names, texts, strict=True) if row[1:parts]]:
        notices.append(tr("Two cells were read as one name, as in {name}.", name=quoted(joined[0])))
    return list(zip(names, levels, strict=True))


def _texts_of(row: _Row) -> list[str]:
    """A row's cells without numbering, and with a level that was typed after a name cut off."""
    cells = [_NUMBERING.sub("", cell) for cell in row if cell]
    cells = [cell for cell in cells if any(map(str.isalpha, cell))] or cells[:1]
    if cells and (typed := _ENDS_IN_LEVEL.fullmatch(cells[-1][:300])):
        cells[-1:] = filter(None, typed.groups())
    return cells


def _is_title(row: _Row) -> bool:
    """Whether a row at the top names the class or the columns, and not a pupil."""
    if not row or any(map(_level, row)):
        return False
    return "level" in map(_kind_of_heading, row[1:]) or bool(_TITLE.fullmatch(row[0]))


def _are_split_names(every_row: Sequence[_Row], joint: str) -> bool:
    """Whether the rows' second cells finish their names. A note must never be taken for one."""
    rows = [row for row in every_row if row[1:]]
    seconds = [row[1] for row in rows]
    # A Spanish register has two surnames first, as in “García López, Lucía”, on every line.
    is_register = joint == ", " and len(set(seconds)) >= max(3, 0.7 * len(every_row))
    are_short = is_register or 2 * sum(" " not in row[0] for row in rows) > len(rows)
    are_varied = 2 * len(set(seconds)) > len(seconds)
    return are_short and are_varied and all(_is_like_a_name(row[1], row[0]) for row in rows)


def _is_like_a_name(text: str, beside: str) -> bool:
    *before, last = text.split()
    is_capitalised = not last[0].islower() or beside.islower()
    is_abbreviation = len(text) > 2 and text.isupper() and not beside.isupper()
    has_signs = any(x.isdigit() or x in "@/:" for x in text)
    return len(before) < 3 and is_capitalised and not (is_abbreviation or has_signs)


def merged_with(pupils: Sequence[Pupil], listed: Sequence[Pupil]) -> ClassList:
    """The class after a list is read into it. Those whom it has already are not added again."""
    merged, waiting = list(pupils), dict[str, list[int]]()
    for at, pupil in enumerate(pupils):
        waiting.setdefault(pupil.name.casefold(), []).append(at)
    for pupil in listed:
        if same := waiting.get(pupil.name.casefold()):
            at = same.pop(0)
            merged[at] = replace(merged[at], level=pupil.level or merged[at].level)
        else:
            merged.append(pupil)
    notices = []
    if known := len(pupils) + len(listed) - len(merged):
        notices.append(
            tr("Already in the class: {known}. New: {new}.", known=known, new=len(listed) - known)
        )
        if absent := [pupils[at].name for places in waiting.values() for at in places]:
            notices.append(tr("Not in this list, but kept: {names}.", names=quoted_list(absent)))
    return ClassList(merged, notices)
