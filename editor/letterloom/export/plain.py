"""Puzzles as text, JSON and tables. Needs no Qt."""

import json
from dataclasses import asdict
from html import escape

from letterloom.base.translation import tr
from letterloom.book.book import Book
from letterloom.export.collation import dictionary_order
from letterloom.puzzle.board import Board
from letterloom.puzzle.finished import finished
from letterloom.puzzle.geometry import cell_name
from letterloom.puzzle.values import Puzzle
from letterloom.sheet.bank import bank_texts, bonus_line

JSON_FORMAT = 1


def as_json(book: Book) -> str:
    puzzles = (
        json.dumps(asdict(finished(Board(puzzle))), ensure_ascii=False) for puzzle in book.puzzles
    )
    return f'{{"format": {JSON_FORMAT}, "puzzles": [\n' + ",\n".join(puzzles) + "\n]}\n"


def as_text(book: Book) -> str:
    """All sheets, and then all keys, as on paper."""
    several = len(book.puzzles) > 1
    sheets, keys = [], []
    for number, member in enumerate(book.members, 1):
        puzzle = member.puzzle
        title = f"{number}. {puzzle.title}".strip() if several else puzzle.title
        grid = str(finished(Board(puzzle)))
        bank = bank_texts(puzzle, book.look_of(member), is_key=False, collate=dictionary_order)
        sheets += [title, grid, "\n".join(bank), bonus_line(puzzle)]
        if puzzle.message.letters:
            sheets.append(
                tr("Hidden message: {text}", text="_ " * len(puzzle.message.letters)).strip()
            )
        label = book.wording.key_label or tr("Answer key")
        keys += [f"{label}: {title}" if title else label, _answers(puzzle)]
    blocks = {"after": sheets + keys, "none": sheets, "only": keys}[book.look.key]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _answers(puzzle: Puzzle) -> str:
    lines = [
        (tr("{word} (bonus)", word=word.text) if word.role == "bonus" else word.text)
        + f": {cell_name(at[:2])}, {at.direction}"
        for word in puzzle.words
        if (at := puzzle.placements.get(word.id))
    ]
    if puzzle.message.text:
        lines.append(tr("Hidden message: {text}", text=puzzle.message.text))
    return "\n".join([*lines, tr("Seed: {seed}", seed=puzzle.seed)])


def as_tab_separated(board: Board) -> str:
    return "".join("\t".join(letter or "" for letter in row) + "\n" for row in board.letters)


def as_html_table(board: Board) -> str:
    cell = '<td align="center" width="28" height="28">{}</td>'
    rows = (
        "<tr>" + "".join(cell.format(escape(letter or "")) for letter in row) + "</tr>"
        for row in board.letters
    )
    title = f"<caption>{escape(board.puzzle.title)}</caption>" if board.puzzle.title else ""
    return (
        '<meta charset="utf-8"><table dir="ltr" border="1" cellspacing="0" '
        f'style="border-collapse: collapse">{title}{"".join(rows)}</table>'
    )
