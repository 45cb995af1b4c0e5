"""The part of the audit that concerns words which read where they should not."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import chain

from letterloom.base.translation import quoted, tr, tr_plural, with_commas
from letterloom.puzzle.audit.findings import Finding
from letterloom.puzzle.audit.readings import find_readings, index_by_prefix
from letterloom.puzzle.audit.walks import walk_readings, word_tree
from letterloom.puzzle.board import Board
from letterloom.puzzle.directions import going
from letterloom.puzzle.geometry import Cell
from letterloom.puzzle.routes import Route, first_direction
from letterloom.puzzle.values import Word, WordId
from letterloom.text.letters import Letters, can_be_hidden
from letterloom.text.vowels import is_vowel

_MOST_READINGS_SHOWN = 20

_index_blocked = lru_cache(maxsize=4)(index_by_prefix)
_tree_of_blocked = lru_cache(maxsize=4)(word_tree)


def extra_readings(
    board: Board, blocked: tuple[Letters, ...]
) -> tuple[list[Finding], list[Finding]]:
    """Find blocked words, and listed words that also read away from their own routes.

    Returns the problems, and then notes on the readings that are fair since they lie inside a word.
    """
    puzzle = board.puzzle
    listed = {word.letters: word for word in puzzle.words_to_hide()}
    # A word also reads where a digraph of it is in two cells, or two of its letters are in one.
    cuts, wanted = puzzle.spelling().readings, (w for w in puzzle.words if w.id in board.routes)
    sought = {x: word for word in chain(wanted, puzzle.absent_words()) for x in cuts(word.letters)}
    listed = sought | listed
    strays: dict[Letters, dict[frozenset[Cell], Route]] = {}
    nested: dict[WordId, Finding] = {}
    twins: dict[frozenset[Letters], Finding] = {}
    for letters, route in _readings(board, [*filter(can_be_hidden, sought)], blocked):
        word = listed.get(letters)
        if word and board.routes.get(word.id) == route:
            continue
        hosts = [board.words[host] for host in board.words_covering(route)]
        if not hosts or (word and not word.times):
            strays.setdefault(letters, {}).setdefault(frozenset(route), route)
        elif word and all(host.letters != word.letters for host in hosts):
            if board.routes[hosts[0].id] in (route, route[::-1]) and _needs_blank(
                board, letters, route
            ):
                pair = frozenset((word.letters, hosts[0].letters))
                twins.setdefault(pair, _twin_problem(word, hosts[0], route))
            elif word.id not in nested:
                names = {"word": quoted(word.text), "host": quoted(hosts[0].text)}
                text = tr("{word} can also be read inside {host}.", **names)
                if _needs_blank(board, letters, route):
                    text = tr("With the blank cells, {word} would also fit inside {host}.", **names)
                nested[word.id] = Finding("nested", text, route, word.id)
    problems = [
        _stray_problem(board, letters, listed.get(letters), [*routes.values()])
        for letters, routes in strays.items()
    ]
    return [*problems, *twins.values()], list(nested.values())


def _readings(
    board: Board, sought: Collection[Letters], blocked: tuple[Letters, ...]
) -> Iterator[tuple[Letters, Route]]:
    """Every reading of these words. A sought one may take a blank as any letter it could be."""
    kind, size = board.puzzle.settings.path, board.area[:2]
    if kind == "straight" and not board.blanks:
        return find_readings(board.letters, index_by_prefix(sought), _index_blocked(blocked))
    known = {cell: (board.letter(cell) or "",) for cell in board.area.reading_order()}
    guesses = set(chain(*sought))
    if board.puzzle.settings.blanks == "vowels":
        guesses = set(filter(is_vowel, guesses))
    could_be = known | dict.fromkeys(board.blanks, tuple(sorted(guesses)))
    return chain(
        walk_readings(could_be, size, kind, word_tree(sought)),
        walk_readings(known, size, kind, _tree_of_blocked(blocked)),
    )


def _needs_blank(board: Board, letters: Letters, route: Route) -> bool:
    """Whether the route spells `letters` only if a blank is taken for another letter."""
    return tuple(map(board.letter, route)) != letters


def _twin_problem(word: Word, host: Word, route: Route) -> Finding:
    text = tr(
        "With their blank cells, {first} and {second} look the same. "
        "Remove one, or leave a number of cells blank in place of the vowels.",
        first=quoted(word.text),
        second=quoted(host.text),
    )
    return Finding("repeat", text, route, word.id)


def _stray_problem(
    board: Board, letters: Letters, word: Word | None, routes: list[Route]
) -> Finding:
    """The problem that `letters` read on these routes. They are blocked, or else a `word`."""
    where = board.cell_name(routes[0][0])
    if direction := first_direction(routes[0]):
        where = with_commas([where, going(direction)])
    if len(routes) > 1:
        where = tr_plural(
            "{where} ({count} place in all)",
            "{where} ({count} places in all)",
            len(routes),
            where=where,
        )
    cells = tuple(chain(*routes[:_MOST_READINGS_SHOWN]))
    if word is None:
        text = tr(
            "The blocked word {word} reads at {where}.", word=quoted("".join(letters)), where=where
        )
        if {*cells} <= {*board.message_cells}:
            text += " " + tr(
                "The hidden message spells it. Reroll, add words to break the message up, "
                "or reword it."
            )
        return Finding("blocked", text, cells)
    names = {"word": quoted(word.text), "where": where}
    if not word.times:
        text = tr("{word} is to be nowhere in the grid, but it reads at {where}.", **names)
    elif _needs_blank(board, letters, routes[0]):
        text = tr("With the blank cells, {word} could also be at {where}.", **names)
    else:
        text = tr("{word} also reads at {where}.", **names)
    return Finding("repeat", text, cells, word.id)
