"""Puzzles as text, JSON and tables. Needs no Qt."""

import json
from dataclasses import asdict
from html import escape

from letterloom.base.translation import tr
from letterloom.book.book import Book
from letterloom.book.phrases import Phrasebook
from letterloom.puzzle.board import Board
from letterloom.puzzle.finished import finished
from letterloom.puzzle.geometry import cell_name
from letterloom.puzzle.values import Puzzle
from letterloom.sheet.bank import bank_of, bonus_words
from letterloom.sheet.content import Content

JSON_FORMAT = 1


def as_json(book: Book) -> str:
    puzzles = (
        json.dumps(asdict(finished(Board(puzzle))), ensure_ascii=False) for puzzle in book.puzzles
    )
    return f'{{"format": {JSON_FORMAT}, "puzzles": [\n' + ",\n".join(puzzles) + "\n]}\n"


def as_text(content: Content) -> str:
    """All sheets, and then all keys, as on paper."""
    say, sheets, keys = content.say, [], []
    for position, puzzle in enumerate(content.book.puzzles):
        source = content.source(position)
        title = f"{source.number}. {puzzle.title}".strip() if source.number else puzzle.title
        bank = bank_of(puzzle, source.look, False, say, source.collate)
        sheets += [title, str(finished(Board(puzzle))), "\n".join(x.text for x in bank.entries)]
        if bonus := bonus_words(puzzle):
            sheets.append(say("bonus-words", count=len(bonus)))
        if puzzle.message.letters:
            sheets.append(say("message", text="_ " * len(puzzle.message.letters)).strip())
        keys += [f"{say('key')}: {title}" if title else say("key"), _answers(puzzle, say)]
    blocks = {"after": sheets + keys, "none": sheets, "only": keys}[content.look.key]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _answers(puzzle: Puzzle, say: Phrasebook) -> str:
    lines = [
        (say("bonus", word=word.text) if word.role == "bonus" else word.text)
        + f": {cell_name(at[:2])}, {at.direction}"
        for word in puzzle.words
        if (at := puzzle.placements.get(word.id))
    ]
    if puzzle.message.text:
        lines.append(say("message", text=puzzle.message.text))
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
