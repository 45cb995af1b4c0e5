"""Build a book from the present format's records, and refuse what no editor could have saved."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import count
from typing import Any

import msgspec
from msgspec.structs import asdict

from letterloom.base.errors import require_choice
from letterloom.base.limits import (
    MAX_KEPT_LAYOUTS,
    check_passage,
    check_picture_count,
    check_puzzle_count,
    check_roles,
    check_size,
    check_text,
    check_word_count,
)
from letterloom.base.progress import Report, unreported
from letterloom.base.translation import quoted, tr
from letterloom.book.book import Book
from letterloom.book.class_sets.values import ClassSet, Layout, Level, Pupil, Roster
from letterloom.book.defaults import Defaults
from letterloom.book.items import BookItem, LevelName
from letterloom.book.jobs.queue import Job
from letterloom.book.kept_layouts import bare_word
from letterloom.book.look import Look
from letterloom.book.settings.table import SETTINGS
from letterloom.book.wording import Metadata, Wording
from letterloom.puzzle.directions import in_compass_order
from letterloom.puzzle.geometry import Area
from letterloom.puzzle.images import check_saved_image
from letterloom.puzzle.picture import Picture
from letterloom.puzzle.routes import Route, RouteKind, may_begin, straight_route
from letterloom.puzzle.settings import Settings
from letterloom.puzzle.shapes.shape import Shape
from letterloom.puzzle.shapes.silhouettes import built_in_shape, shape_names
from letterloom.puzzle.values import Message, Presentation, Puzzle, Word, answers_of
from letterloom.storage import format2, format3
from letterloom.storage.matter import matter_from_map
from letterloom.storage.setting_maps import checked_fields, from_map
from letterloom.storage.sources import source_from_record
from letterloom.storage.to_records import NO_FILLER_MARK, OUTSIDE_MARK
from letterloom.storage.versions import damaged
from letterloom.text.digraphs import is_digraph
from letterloom.text.languages import primary_tag
from letterloom.text.letters import Letters, can_be_hidden, graphemes, tidy
from letterloom.text.picture_names import as_bundled_picture

_Placed = format3.PuzzleRecord | format3.LayoutRecord
_HIGHEST_NUMBER = 100_000


def book_from_record(file: format3.FileRecord, report: Report = unreported) -> Book:
    check_puzzle_count(len(file.puzzles))
    ids = [x if isinstance(x, int) else x.id for x in file.puzzles]
    if len(set(ids)) < len(ids):
        raise damaged(tr("two puzzles have the same id"))
    pupils = sorted(pupil.id for each in file.class_sets for pupil in each.roster.pupils)
    if pupils != sorted(x for x in file.puzzles if isinstance(x, int)):
        raise damaged(tr("its pupils and its sheets do not match"))
    reader, defaults = _Reader(file, report), from_map(Settings, file.defaults.settings)
    return Book(
        slots=tuple(x if isinstance(x, int) else reader.item(x, defaults) for x in file.puzzles),
        class_sets=tuple(reader.class_set(each, defaults) for each in file.class_sets),
        defaults=Defaults(settings=defaults, shape=reader.shape(file.defaults.shape)),
        metadata=from_map(Metadata, file.metadata),
        look=from_map(Look, file.look),
        wording=from_map(Wording, file.wording),
        matter=matter_from_map(file.matter, partial(reader.pictures.named, is_large=True)),
        right_spellings=frozenset(file.right_spellings),
        handed_out=dict(file.handed_out),
        sources=tuple(map(source_from_record, file.sources)),
    )


def roster_from_record(record: format3.RosterRecord) -> Roster:
    """A class, without its pupils' layouts."""
    check_puzzle_count(len(record.pupils))
    _check_single_lines(record.name, *(pupil.name for pupil in record.pupils))
    if not record.pupils or any(level.words < 0 for level in record.levels.values()):
        raise damaged(tr("a class has no pupils, or a level has no words"))
    levels: dict[LevelName, Level] = {
        name: Level(
            directions=x.directions
            if isinstance(x.directions, str)
            else in_compass_order(x.directions),
            words=x.words,
            look=_look_overrides(x.look),
        )
        for name, x in record.levels.items()
    }
    pupils = tuple(
        Pupil(name=x.name, level=x.level, look=_look_overrides(x.look), id=x.id, number=x.number)
        for x in record.pupils
    )
    return Roster(name=record.name, pupils=pupils, levels=levels, alike=record.alike)


class _Reader:
    """Reads the puzzles and class sets of one file, which share its shapes and pictures."""

    def __init__(self, file: format3.FileRecord, report: Report) -> None:
        self.pictures, self._report = _SavedPictures(file), report
        self._done, self._total = count(), len(file.puzzles)
        self.shape = cache(partial(_shape_from_record, file=file))

    def item(self, record: format3.PuzzleRecord, defaults: Settings) -> BookItem:
        check_roles(word.role for word in record.words)
        presentation = asdict(record.presentation)
        picture = self.pictures.named(presentation.pop("picture")) or None
        texts = (
            text for word in record.words for text in (word.text, word.clue, word.group) if text
        )
        _check_passage(passage := presentation.pop("passage"))
        circled = presentation.pop("circled")
        _check_single_lines(*presentation.values(), *circled, *texts)
        presentation |= {"passage": passage, "circled": circled}
        words = tuple(
            Word(
                id=w.id,
                text=w.text,
                letters=_checked_letters(w.letters),
                clue=w.clue,
                role=w.role,
                times=w.times,
                group=w.group,
                picture=self.pictures.named(w.picture),
            )
            for w in record.words
        )
        item = self._with_board(record, words, defaults)
        puzzle = replace(item.puzzle, presentation=Presentation(picture=picture, **presentation))
        if len(record.kept) > MAX_KEPT_LAYOUTS:
            raise damaged(tr("a puzzle has too many kept layouts"))
        kept = tuple(self._kept_layout(layout, puzzle.settings) for layout in record.kept)
        look = _look_overrides(record.look)
        return replace(item, id=record.id, puzzle=puzzle, look=look, kept=kept)

    def _kept_layout(self, record: format3.LayoutRecord, defaults: Settings) -> Puzzle:
        words = tuple(bare_word(x.id, _checked_letters(x.letters), x.times) for x in record.words)
        settings = from_map(Settings, record.settings, defaults)
        return _puzzle_from_record(record, words, settings, self.shape(record.shape))

    def class_set(self, record: format3.ClassSetRecord, defaults: Settings) -> ClassSet:
        source, roster = self.item(record.puzzle, defaults), roster_from_record(record.roster)
        numbers = [*record.retired, *(pupil.number for pupil in roster.pupils)]
        if len(set(numbers)) < len(numbers) or not all(0 < x <= _HIGHEST_NUMBER for x in numbers):
            raise damaged(tr("a sheet has no number of its own"))
        listed, pupils = {word.id: word for word in source.puzzle.words}, []
        for pupil, layout in zip(
            roster.pupils, (x.layout for x in record.roster.pupils), strict=True
        ):
            if layout is None or not all(place.id in listed for place in layout.words):
                raise damaged(tr("a pupil's sheet does not match the list"))
            words = (
                replace(listed[x.id], letters=_checked_letters(x.letters)) for x in layout.words
            )
            sheet = self._with_board(layout, tuple(words), source.puzzle.settings)
            pupils.append(replace(pupil, layout=Layout.of(sheet)))
        return ClassSet(
            puzzle=source.puzzle,
            roster=replace(roster, pupils=tuple(pupils)),
            chosen=frozenset(record.chosen),
            look=source.look,
            kept=source.kept,
            retired=frozenset(record.retired),
        )

    def _with_board(self, record: _Placed, words: tuple[Word, ...], defaults: Settings) -> BookItem:
        """An item with these words on the record's board, and with its jobs."""
        self._report(min(next(self._done), self._total), self._total)
        settings = from_map(Settings, record.settings, defaults)
        jobs = tuple(msgspec.convert(msgspec.to_builtins(job), Job) for job in record.jobs)
        rerolled = {word for job in jobs if job.kind == "reroll words" for word in job.words}
        if not rerolled <= {word.id for word in answers_of(words)}:
            raise damaged(tr("a job names a word that is not in the list"))
        puzzle = _puzzle_from_record(record, words, settings, self.shape(record.shape))
        return BookItem(id=0, puzzle=puzzle, jobs=jobs)


def _look_overrides(saved: format3.SettingMap) -> dict[str, Any]:
    """Check and return the look settings that one puzzle has differently from the book."""
    look = checked_fields(Look, saved) if saved else {}
    if shared := [name for name in look if SETTINGS[name].scope != "sheet"]:
        raise damaged(
            tr("one puzzle has its own value for the setting {name}", name=quoted(shared[0]))
        )
    return look


def _shape_from_record(
    record: format2.ShapeRecord | None, file: format3.FileRecord
) -> Shape | None:
    if record is None:
        return None
    if record.kind == "built-in":
        require_choice(tr("shape"), record.name, shape_names())
        return built_in_shape(record.name)
    if record.picture is None or record.picture not in file.pictures:
        raise damaged(tr("the picture of a shape is missing"))
    return Shape(record.kind, record.name, file.pictures[record.picture].silhouette)


def _puzzle_from_record(
    record: _Placed, words: tuple[Word, ...], settings: Settings, shape: Shape | None
) -> Puzzle:
    check_size(record.rows, record.columns)
    message = record.message or format2.MessageRecord(text="", letters="")
    _check_single_lines(message.text)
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
    places: Sequence[format3.WordRecord | format3.PlaceRecord] = (*record.words, *record.copies)
    check_word_count(sum(word.times for word in words if word.times > 1))
    if len({word.id for word in places}) < len(places):
        raise damaged(tr("two words have the same id"))
    lengths = {word.id: len(word.letters) for word in answers_of(words)}
    if any(x.id not in lengths and (x.at or x.cells or x.pinned or x.unplaced) for x in places):
        raise damaged(tr("a place is given for a word that is not to be hidden"))
    puzzle = Puzzle(
        words=words,
        settings=settings,
        shape=shape,
        message=Message(message.text, _checked_letters(message.letters)),
        pinned=frozenset(word.id for word in places if word.pinned),
        typed={(row, column): _checked_letter(letter) for row, column, letter in record.typed},
        language=record.language,
        right_to_left=record.right_to_left,
        blocked_edition=record.blocked_edition,
        seed=record.seed,
        seed_stamp=record.seed_stamp,
        area=Area(record.rows, record.columns, outside),
        routes={
            w.id: straight_route(w.at[:2], w.at[2], lengths[w.id]) if w.at else w.cells
            for w in places
            if w.at or w.cells
        },
        unplaced={w.id: w.unplaced for w in places if w.unplaced and not (w.at or w.cells)},
        filler=filler,
        blanks=frozenset(record.blanks),
    )
    _check_consistent(puzzle)
    return puzzle


class _SavedPictures:
    def __init__(self, file: format3.FileRecord) -> None:
        check_picture_count(len(file.images))
        self._images = {key: Picture(name=x.name, image=x.data) for key, x in file.images.items()}
        _check_single_lines(*(picture.name for picture in self._images.values()))
        self._check = cache(check_saved_image)

    def named(self, name: str | None, is_large: bool = False) -> Picture | None:
        """The picture for a saved name, which is an image's key, an emoji, or "" for none."""
        if name is None:
            return None
        if name in self._images:
            self._check(self._images[name], is_large)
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


def _check_passage(text: str) -> None:
    check_passage(text)
    if text and not all(line and tidy(line) == line for line in text.split("\n")):
        raise damaged(tr("a passage holds an empty line or a control code"))


def _checked_letters(text: str) -> Letters:
    return tuple(map(_checked_letter, text.split(" "))) if text else ()


@lru_cache(maxsize=4096)
def _checked_letter(mark: str) -> str:
    if (len(graphemes(mark)) != 1 or not mark[0].isalnum()) and not is_digraph(mark):
        raise damaged(tr("{mark} is not one letter", mark=quoted(mark)))
    return mark


def _check_consistent(puzzle: Puzzle) -> None:
    """Refuse a puzzle whose ids, pins, routes or typed letters contradict each other."""
    if not all(map(puzzle.area.has, puzzle.typed)):
        raise damaged(tr("a typed letter lies off the board"))
    if not puzzle.area.cell_count():
        raise damaged(tr("the board has no cells"))
    laid: dict[tuple[int, int], str] = {}
    kind = puzzle.settings.path
    for word in puzzle.answers():
        name, route = quoted(word.text), puzzle.routes.get(word.id)
        if route is None:
            if word.id in puzzle.pinned:
                raise damaged(tr("{word} is pinned but has no place", word=name))
            continue
        is_whole = len(route) == len(word.letters) and can_be_hidden(word.letters)
        if not (
            is_whole
            and all(map(puzzle.area.has, route))
            and _is_joined_up(route, kind, puzzle.area)
        ):
            raise damaged(tr("{word} does not lie on the board", word=name))
        if any(laid.setdefault(c, x) != x for c, x in zip(route, word.letters, strict=True)):
            raise damaged(tr("{word} clashes with a word that it crosses", word=name))


def _is_joined_up(route: Route, kind: RouteKind, area: Area) -> bool:
    """Whether a route's cells follow one another. One that `solve` found may lack its turn."""
    return may_begin(route, kind, area) or may_begin(route, "straight", area)
