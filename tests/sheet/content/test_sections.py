from dataclasses import replace

from letterloom.book.book import Book
from letterloom.book.class_sets.levels import Level, with_class_set
from letterloom.book.jobs.work import finish_work
from letterloom.engine.steps import finish
from letterloom.export.collation import dictionary_order
from letterloom.puzzle.board import Board
from letterloom.puzzle.edits.placing import type_letter
from letterloom.sheet.content.sections import Content
from samples import made


def keys_of(book):
    content = Content(book, dictionary_order)
    return [content.source(position).key_position for position in range(len(book.items))]


def test_pupils_with_one_layout_share_a_key_until_a_sheet_is_edited():
    levels = [Level(pupils=("Ana", "Ben", "Cleo"))]
    book = finish(finish_work(with_class_set(Book.of([made("months")]), 1, levels, alike=True)))
    assert keys_of(book) == [0, 0, 0]
    last = book.items[2]
    board = Board(last.puzzle)
    filler_cell = next(cell for cell in board.area.reading_order() if cell not in board.words_at)
    edited = replace(last, puzzle=type_letter(last.puzzle, filler_cell, "Ж"))
    assert keys_of(book.updated(edited)) == [0, 0, 2]
