"""An export in two steps: find out which files it will make, and then make them all or none."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from letterloom.base.errors import LetterloomError, user_error
from letterloom.base.files import file_identity, quoted_path
from letterloom.base.progress import Report, unreported
from letterloom.base.translation import quoted, quoted_list, tr, tr_plural
from letterloom.base.writing import Staging
from letterloom.book.book import Book
from letterloom.book.settings.changes import with_keys
from letterloom.book.wording import NO_MATTER
from letterloom.export.collation import dictionary_order
from letterloom.export.formats import format_of
from letterloom.export.homework import shares_of
from letterloom.export.options import ExportOptions, ExportTask, Output
from letterloom.sheet.content.sections import keys_for_extract

_MOST_NAMED = 8


class ExportPlan:
    def __init__(
        self,
        book: Book,
        paths: Sequence[Path],
        options: ExportOptions | None = None,
        report: Report = unreported,
    ) -> None:
        options = options or ExportOptions()
        tasks = _tasks(book, paths, options, report)
        asked = [task.path for task in tasks]
        self._outputs = [format_of(task.path).writer(task) for task in tasks]
        self._outputs += _cover_outputs(book, options, report)
        self.paths = [path for output in self._outputs for path in output.paths]
        _refuse_duplicates(self.paths)
        self._shared = dict(file for output in self._outputs for file in output.shared.items())
        self.paths += self._shared
        warnings = [warning for output in self._outputs for warning in output.warnings]
        if stale := _stale_pages([p for p in asked if format_of(p).is_picture], self.paths):
            warnings.append(
                tr(
                    "Not part of this export, and perhaps left from an earlier one: {names}.",
                    names=quoted_list([path.name for path in stale]),
                )
            )
        self.warnings = list(dict.fromkeys(warnings))

    def write(self, report: Report = unreported) -> None:
        staging = Staging()
        try:
            with staging:
                for output in self._outputs:
                    for path, data in zip(output.paths, output.contents(report), strict=True):
                        staging.write(path, data)
                for path, data in self._shared.items():
                    staging.write(path, data)
                report(1, 1)
        except LetterloomError as error:
            if staging.placed:  # one could not be put in place, after others had been
                error.args = (f"{error} {self._written_so_far(len(staging.placed))}",)
            raise

    def _written_so_far(self, written: int) -> str:
        names = [path.name for path in self.paths]
        return tr(
            "Written: {written}. Not written: {others}.",
            written=_first_to_last(names[:written]),
            others=_first_to_last(names[written:]),
        )


def _tasks(
    book: Book, paths: Sequence[Path], options: ExportOptions, report: Report
) -> list[ExportTask]:
    """A task for each file that was asked for, or with `options.each` for each one's share."""
    chosen = _chosen(book, options)
    numbers = book.numbers_at(options.positions)
    paths = list({file_identity(path): path for path in paths}.values())
    has_own_keys = options.sampler or options.each or options.key_file or options.grid_only
    given = () if has_own_keys else keys_for_extract(book, options.positions, dictionary_order)
    tasks = [ExportTask(chosen, path, options, report, numbers, given) for path in paths]
    if options.each:
        tasks = [share for task in tasks for share in shares_of(task, book)]
    if options.key_file and any(format_of(path).has_keys for path in paths):
        tasks = [
            task._replace(book=with_keys(task.book, "none"))
            if format_of(task.path).has_keys
            else task
            for task in tasks
        ]
        keys = replace(with_keys(chosen, "only"), matter=NO_MATTER)
        tasks.append(ExportTask(keys, options.key_file, options, report, numbers))
    return tasks


def _chosen(book: Book, options: ExportOptions) -> Book:
    return book.extract(options.positions, options.sampler) if options.positions else book


def _cover_outputs(book: Book, options: ExportOptions, report: Report) -> Iterator[Output]:
    """The cover and its template, if they are asked for, to fit the pages that are exported."""
    book, numbers = _chosen(book, options), book.numbers_at(options.positions)
    book = with_keys(book, "none") if options.key_file else book
    for path, is_template in ((options.cover, False), (options.cover_template, True)):
        if path:
            from letterloom.export.paged.covers import cover_output  # late, since it needs Qt

            yield cover_output(ExportTask(book, path, options, report, numbers), is_template)


def _first_to_last(names: Sequence[str]) -> str:
    if len(names) <= _MOST_NAMED:
        return quoted_list(names, _MOST_NAMED)
    return tr_plural(
        "the {count} file from {first} to {last}",
        "the {count} files from {first} to {last}",
        len(names),
        first=quoted(names[0]),
        last=quoted(names[-1]),
    )


def _refuse_duplicates(paths: Sequence[Path]) -> None:
    seen = set()
    for path in paths:
        if (identity := file_identity(path)) in seen:
            raise user_error(
                "Two of the outputs would both be written to {path}. Rename one.",
                path=quoted_path(path),
            )
        seen.add(identity)


def _stale_pages(pictures: Sequence[Path], planned: Sequence[Path]) -> list[Path]:
    """Existing files that are named like pages of these pictures, but are not in this export."""
    found: list[Path] = []
    for path in pictures:
        name = re.compile(rf"{re.escape(path.stem)}(-key)?(-\d+)?{re.escape(path.suffix)}")
        with suppress(OSError):  # a missing folder is reported by the write
            found += [each for each in path.parent.iterdir() if name.fullmatch(each.name)]
    new = set(map(file_identity, planned)) if found else set()
    return sorted(path for path in found if file_identity(path) not in new)
