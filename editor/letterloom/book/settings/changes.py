"""Read and change a setting for one puzzle, for several, or for the whole book."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from letterloom.base.errors import LetterloomError
from letterloom.book.book import Book, Member, PuzzleId
from letterloom.book.defaults import Defaults
from letterloom.book.jobs.queue import Change, Job, JobKind, after_edit, queued
from letterloom.book.look import KeyPages
from letterloom.book.settings.setting import Adjustment, Setting
from letterloom.book.settings.table import SETTINGS
from letterloom.puzzle.values import Puzzle


def _resolved(value: Any, own: Any, puzzle: Puzzle) -> Any:
    return value.of(own, puzzle) if isinstance(value, Adjustment) else value


def value_of(book: Book, member: Member, setting: Setting) -> Any:
    if not setting.is_of_puzzles:
        return member.look[setting.name] if setting.name in member.look else setting.value_in(book)
    value = setting.value_in(member.puzzle)
    for change in member.changes:
        if change.setting == setting.name:
            value = _resolved(change.value, value, member.puzzle)
    return value


def edited(member: Member, edit: Callable[[Puzzle], Puzzle], job: JobKind | None) -> Member:
    """The member after `edit`, with `job` to follow. A new title or clue disturbs no job."""
    member, _ = with_changes_made(member)
    puzzle = edit(member.puzzle)
    if puzzle.has_board_of(member.puzzle):
        return member if puzzle == member.puzzle else replace(member, puzzle=puzzle)
    jobs = after_edit(member.jobs)
    if job and not _is_only_retyped(member.puzzle, puzzle):
        jobs = queued(jobs, Job(kind=job))
    return replace(member, puzzle=puzzle, jobs=jobs)


def _is_only_retyped(before: Puzzle, after: Puzzle) -> bool:
    """As from Kale to kale, which hides the same letters."""
    if len(before.words) != len(after.words) or before.words is after.words:
        return False
    pairs = zip(before.words, after.words, strict=True)
    words = tuple(replace(new, text=old.text) for old, new in pairs)
    return replace(after, words=words).has_board_of(before)


def with_changes_made(member: Member) -> tuple[Member, list[str]]:
    """Also returns the reason for each change that this puzzle refused."""
    if not member.changes:
        return member, []
    changes, member, refusals = member.changes, replace(member, changes=()), []
    for name, value in changes:
        try:
            member = _with_setting(member, SETTINGS[name], value)
        except LetterloomError as error:
            refusals.append(str(error))
    return member, refusals


def with_puzzle_setting(
    book: Book, setting: Setting, value: Any, only: Collection[PuzzleId]
) -> Book:
    """One puzzle changes at once, and several as their turn comes. All also set the default."""
    members = [member for member in book.members if member.id in only]
    if len(members) == 1:
        return book.updated(_with_setting(with_changes_made(members[0])[0], setting, value))
    # Trying it on a blank puzzle refuses a value that none could take.
    blank = book.defaults.blank_puzzle(0)
    usual = _resolved(value, setting.value_in(blank), replace(blank, area=members[0].puzzle.area))
    blank = setting.set_in(blank, setting.parse(usual))
    if setting.scope == "puzzle" and len(members) == len(book.members):
        book = replace(book, defaults=Defaults.of(blank))
    change = Change(setting.name, value)
    return book.updated(
        *(
            replace(member, changes=_followed_by(member.changes, change))
            for member in members
            if isinstance(value, Adjustment) or value_of(book, member, setting) != value
        )
    )


def _followed_by(changes: tuple[Change, ...], change: Change) -> tuple[Change, ...]:
    is_correction = (
        bool(changes)
        and changes[-1].setting == change.setting
        and not isinstance(change.value, Adjustment)
    )
    return (*changes[: len(changes) - is_correction], change)


def _with_setting(member: Member, setting: Setting, value: Any) -> Member:
    own = setting.value_in(member.puzzle)
    if isinstance(value, Adjustment):
        value = setting.parse(value.of(own, member.puzzle))
    if own == value:
        return member
    job = setting.job_after(member.puzzle, value)
    return edited(member, lambda puzzle: setting.set_in(puzzle, value), job)


def with_page_setting(
    book: Book, setting: Setting, value: Any, only: Collection[PuzzleId] | None = None
) -> Book:
    """For the whole book, it also ends the overrides of that setting."""
    name = setting.name
    is_whole = only is None or setting.scope == "book" or len(only) == len(book.members)
    if is_whole:
        book = setting.set_in(book, value)
    own = {} if is_whole or value == setting.value_in(book) else {name: value}
    members = (
        replace(member, look={k: v for k, v in member.look.items() if k != name} | own)
        for member in book.members
        if (own or name in member.look) and (is_whole or member.id in (only or ()))
    )
    return book.updated(*members)


def with_keys(book: Book, key: KeyPages) -> Book:
    return replace(book, look=replace(book.look, key=key))
