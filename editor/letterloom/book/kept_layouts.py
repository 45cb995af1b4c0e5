"""Keep a puzzle's layouts, and go back to one. The list and the message always stay today's."""

from dataclasses import replace

from letterloom.base.errors import LetterloomError, user_error
from letterloom.base.limits import MAX_KEPT_LAYOUTS
from letterloom.base.translation import tr_plural
from letterloom.book.items import BookItem
from letterloom.book.jobs.queue import Job
from letterloom.puzzle.edits.placing import lift
from letterloom.puzzle.edits.words import set_words
from letterloom.puzzle.values import Presentation, Puzzle, Word, WordId, answers_of
from letterloom.text.letters import Letters, Spelling

# These settings say what may be printed, and not where words lie, so going back leaves them.
_OF_THE_WORDS = (*Spelling._fields, "blocks_rude_words", "blocked")


def bare_word(word: WordId, letters: Letters, times: int) -> Word:
    """A word as a kept layout has it. Its text, clue and role belong to the list."""
    return Word(id=word, text="".join(letters), letters=letters, times=times)


def layout_of(puzzle: Puzzle) -> Puzzle:
    """What is kept of a puzzle: its board and settings, and the letters of the words to hide."""
    words = tuple(bare_word(word.id, word.letters, word.times) for word in puzzle.words_to_hide())
    return replace(puzzle, words=words, presentation=Presentation())


def is_on_board(layout: Puzzle, puzzle: Puzzle) -> bool:
    """Whether the puzzle has the very grid of this kept layout."""

    def grid(each: Puzzle) -> object:
        places = {(w.letters, each.routes.get(w.id)) for w in answers_of(each.words_to_hide())}
        return each.area, each.blanks, each.filler, each.typed, each.message.letters, places

    return grid(layout) == grid(puzzle)


def is_out_of_date(layout: Puzzle, puzzle: Puzzle) -> bool:
    """Whether the puzzle's words, message or spelling have changed since `layout` was kept."""
    kept = {(word.letters, word.times) for word in layout.words}
    needed = {(word.letters, word.times) for word in puzzle.words if word.role != "optional"}
    return (
        not needed <= kept <= {(word.letters, word.times) for word in puzzle.words}
        or layout.message.letters != puzzle.message.letters
        or layout.language != puzzle.language
        or any(getattr(layout.settings, x) != getattr(puzzle.settings, x) for x in _OF_THE_WORDS)
    )


def with_layout_kept(item: BookItem) -> BookItem:
    if item.handout:
        raise user_error("A pupil’s sheet has one layout. Only other puzzles can keep several.")
    if item.has_work or not item.puzzle.routes:
        raise user_error("There is no finished layout to keep yet.")
    if any(is_on_board(layout, item.puzzle) for layout in item.kept):
        raise user_error("This layout is kept already.")
    if len(item.kept) >= MAX_KEPT_LAYOUTS:
        raise LetterloomError(
            tr_plural(
                "A puzzle can keep {count} layout. Remove one first.",
                "A puzzle can keep {count} layouts. Remove one first.",
                MAX_KEPT_LAYOUTS,
            )
        )
    return replace(item, kept=(*item.kept, layout_of(item.puzzle)))


def without_layout(item: BookItem, index: int) -> BookItem:
    return replace(item, kept=item.kept[:index] + item.kept[index + 1 :])


def without_unusable_layouts(item: BookItem) -> BookItem:
    """The item without the kept layouts that have none of its words, as after a new list."""
    kept = tuple(layout for layout in item.kept if _ids_today(layout, item.puzzle))
    return item if len(kept) == len(item.kept) else replace(item, kept=kept)


def with_layout_restored(item: BookItem, index: int) -> BookItem:
    """Put a kept layout on the board, with a job to repair it if the list has changed since."""
    layout, puzzle = item.kept[index], item.puzzle
    ids = _ids_today(layout, puzzle)
    if not ids:
        raise user_error("None of that layout’s words is in the list now.")
    for word in (word for word in layout.words if word.id in ids):
        ids |= zip(word.answer_ids(), replace(word, id=ids[word.id]).answer_ids(), strict=True)
    layout, spelling = (
        lift(layout, [w.id for w in layout.answers() if w.id not in ids]),
        puzzle.spelling(),
    )
    restored = replace(
        layout,
        presentation=puzzle.presentation,
        words=tuple(replace(word, id=ids[word.id]) for word in layout.words if word.id in ids),
        settings=replace(
            layout.settings, **{x: getattr(puzzle.settings, x) for x in _OF_THE_WORDS}
        ),
        message=puzzle.message,
        language=puzzle.language,
        right_to_left=puzzle.right_to_left,
        typed={cell: spelling.respelled_cell(letter) for cell, letter in layout.typed.items()},
        pinned=frozenset(ids[word] for word in layout.pinned),
        routes={ids[word]: route for word, route in layout.routes.items()},
        unplaced={ids[word]: why for word, why in layout.unplaced.items()},
    )
    optional = (word.id for word in puzzle.words if word.role == "optional")
    restored = lift(set_words(restored, puzzle.words), restored.unplaced.keys() & optional)
    jobs = (Job(kind="settle"),) if is_out_of_date(item.kept[index], puzzle) else ()
    return replace(item, puzzle=restored, changes=(), jobs=jobs)


def _ids_today(layout: Puzzle, puzzle: Puzzle) -> dict[WordId, WordId]:
    """Match a layout's words to the list's: by their letters, and then renamed ones by their id."""
    by_letters = {word.letters: word.id for word in puzzle.words}
    ids = {w.id: by_letters.pop(w.letters) for w in layout.words if w.letters in by_letters}
    free = {word.id for word in puzzle.words}.difference(ids.values())
    return ids | {w.id: w.id for w in layout.words if w.id not in ids and w.id in free}
