"""Build a book from the present format's records, and refuse what no editor could have saved."""

from functools import lru_cache
from typing import Any

from msgspec.structs import asdict

from letterloom.base.errors import require_choice
from letterloom.base.limits import (
    check_picture_count,
    check_puzzle_count,
    check_roles,
    check_size,
    check_text,
)
from letterloom.base.progress import Report, unreported
from letterloom.base.translation import quoted, tr
from letterloom.book.book import Book, BookItem, Handout
from letterloom.book.defaults import Defaults
from letterloom.book.jobs.queue import Job
from letterloom.book.look import Look
from letterloom.book.settings.table import SETTINGS
from letterloom.book.wording import Matter, Metadata, Wording
from letterloom.puzzle.geometry import Area
from letterloom.puzzle.images import check_saved_image
from letterloom.puzzle.picture import Picture
from letterloom.puzzle.routes import straight_route
from letterloom.puzzle.settings import Settings
from letterloom.puzzle.shapes.shape import Shape
from letterloom.puzzle.shapes.silhouettes import built_in_shape, shape_names
from letterloom.puzzle.values import Message, Presentation, Puzzle, Word
from letterloom.storage import format2, format3
from letterloom.storage.setting_maps import checked_fields, from_map
from letterloom.storage.to_records import NO_FILLER_MARK, OUTSIDE_MARK
from letterloom.storage.versions import damaged
from letterloom.text.languages import primary_tag
from letterloom.text.letters import Letters, can_be_hidden, graphemes, tidy
from letterloom.text.picture_names import as_bundled_picture


def book_from_record(file: format3.FileRecord, report: Report = unreported) -> Book:
    check_puzzle_count(len(file.puzzles))
    for record in file.puzzles:
        check_roles(word.role for word in record.words)
        check_size(record.rows, record.columns)
    if len({record.id for record in file.puzzles}) < len(file.puzzles):
        raise damaged(tr("two puzzles have the same id"))
    shapes = {file.defaults.shape, *(record.shape for record in file.puzzles)}
    shape_of = {record: _shape_from_record(record, file) if record else None for record in shapes}
    pictures = _SavedPictures(file)
    defaults, items = from_map(Settings, file.defaults.settings), list[BookItem]()
    for record in file.puzzles:
        report(len(items), len(file.puzzles))
        settings = from_map(Settings, record.settings, defaults)
        puzzle = _puzzle_from_record(record, settings, shape_of[record.shape], pictures)
        handout = Handout(**asdict(record.handout)) if record.handout else None
        _check_single_lines(handout.pupil if handout else "")
        jobs = tuple(Job(**asdict(job)) for job in record.jobs)
        if not {word for job in jobs for word in job.words} <= {word.id for word in puzzle.words}:
            raise damaged(tr("a job names a word that is not in the list"))
        look = _look_overrides(record.look)
        items.append(BookItem(id=record.id, puzzle=puzzle, look=look, handout=handout, jobs=jobs))
    return Book(
        items=tuple(items),
        defaults=Defaults(settings=defaults, shape=shape_of[file.defaults.shape]),
        metadata=from_map(Metadata, file.metadata),
        look=from_map(Look, file.look),
        wording=from_map(Wording, file.wording),
        matter=from_map(Matter, file.matter),
    )


def _look_overrides(saved: format3.SettingMap) -> dict[str, Any]:
    """Check and return the look settings that one puzzle has differently from the book."""
    look = checked_fields(Look, saved) if saved else {}
    if shared := [name for name in look if SETTINGS[name].scope != "sheet"]:
        raise damaged(tr("one puzzle has its own {name}", name=quoted(shared[0])))
    return look


def _shape_from_record(record: format2.ShapeRecord, file: format3.FileRecord) -> Shape:
    if record.kind == "built-in":
        require_choice(tr("shape"), record.name, shape_names())
        return built_in_shape(record.name)
    if record.picture is None or record.picture not in file.pictures:
        raise damaged(tr("the picture of a shape is missing"))
    return Shape(record.kind, record.name, file.pictures[record.picture].silhouette)


def _puzzle_from_record(
    record: format3.PuzzleRecord,
    settings: Settings,
    shape: Shape | None,
    pictures: "_SavedPictures",
) -> Puzzle:
    message = record.message or format2.MessageRecord(text="", letters="")
    presentation = asdict(record.presentation)
    picture = pictures.named(presentation.pop("picture")) or None
    _check_single_lines(*presentation.values(), message.text, *(w.text for w in record.words))
    _check_single_lines(*(w.clue for w in record.words if w.clue))
    primary_tag(record.language)
    marks = [row.split(" ") for row in record.filler]
    if len(marks) != record.rows or any(len(row) != record.columns for row in marks):
        raise damaged(tr("the filler does not have the board's size"))
    outside = frozenset(
        (r, c) for r, row in enumerate(marks) for c, mark in enumerate(row) if mark == OUTSIDE_MARK
    )
    letters = {
        mark: _checked_letter(mark) for mark in set().union(*marks) - {OUTSIDE_MARK, NO_FILLER_MARK}
    }
    filler = tuple(tuple(letters.get(mark, "") for mark in row) for row in marks)
    words = tuple(
        Word(
            id=w.id,
            text=w.text,
            letters=_checked_letters(w.letters),
            clue=w.clue,
            role=w.role,
            picture=pictures.named(w.picture),
        )
        for w in record.words
    )
    puzzle = Puzzle(
        presentation=Presentation(picture=picture, **presentation),
        words=words,
        settings=settings,
        shape=shape,
        message=Message(message.text, _checked_letters(message.letters)),
        pinned=frozenset(word.id for word in record.words if word.pinned),
        typed={(row, column): _checked_letter(letter) for row, column, letter in record.typed},
        language=record.language,
        right_to_left=record.right_to_left,
        has_old_blocked_list=record.has_old_blocked_list,
        seed=record.seed,
        area=Area(record.rows, record.columns, outside),
        routes={
            word.id: straight_route(w.at[:2], w.at[2], len(word.letters))
            for word, w in zip(words, record.words, strict=True)
            if w.at
        },
        unplaced={w.id: w.unplaced for w in record.words if w.unplaced and not w.at},
        filler=filler,
    )
    _check_consistent(puzzle)
    return puzzle


class _SavedPictures:
    def __init__(self, file: format3.FileRecord) -> None:
        check_picture_count(len(file.images))
        self._images = {key: Picture(name=x.name, image=x.data) for key, x in file.images.items()}
        for picture in self._images.values():
            _check_single_lines(picture.name)
            check_saved_image(picture)

    def named(self, name: str | None) -> Picture | None:
        """The picture for a saved name, which is an image's key, an emoji, or "" for none."""
        if name is None:
            return None
        if name in self._images:
            return self._images[name]
        if name and not as_bundled_picture(name + "\ufe0f"):
            raise damaged(tr("the picture {name} is missing", name=quoted(tidy(name))))
        return Picture(emoji=name)


def _check_single_lines(*texts: str) -> None:
    for text in texts:
        check_text(text)
        if not text.isprintable() and tidy(text) != text:
            raise damaged(
                tr("{text} holds a line break or a control code", text=quoted(tidy(text)))
            )


def _checked_letters(text: str) -> Letters:
    return tuple(map(_checked_letter, text.split(" "))) if text else ()


@lru_cache(maxsize=4096)
def _checked_letter(mark: str) -> str:
    if len(graphemes(mark)) != 1 or not mark[0].isalnum():
        raise damaged(tr("{mark} is not one letter", mark=quoted(mark)))
    return mark


def _check_consistent(puzzle: Puzzle) -> None:
    """Refuse a puzzle whose ids, pins, routes or typed letters contradict each other."""
    if len({word.id for word in puzzle.words}) < len(puzzle.words):
        raise damaged(tr("two words have the same id"))
    if not all(map(puzzle.area.has, puzzle.typed)):
        raise damaged(tr("a typed letter lies off the board"))
    if not puzzle.area.cell_count():
        raise damaged(tr("the board has no cells"))
    laid: dict[tuple[int, int], str] = {}
    for word in puzzle.words:
        name, route = quoted(word.text), puzzle.routes.get(word.id)
        if route is None:
            if word.id in puzzle.pinned:
                raise damaged(tr("{word} is pinned but has no place", word=name))
            continue
        if not can_be_hidden(word.letters) or not all(map(puzzle.area.has, route)):
            raise damaged(tr("{word} does not lie on the board", word=name))
        if any(laid.setdefault(c, x) != x for c, x in zip(route, word.letters, strict=True)):
            raise damaged(tr("{word} clashes with a word that it crosses", word=name))
