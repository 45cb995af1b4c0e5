"""Check a puzzle against the rules of fairness. Shares no code with the engine."""

from collections.abc import Iterator
from math import sqrt

from letterloom.base.translation import first_few, quoted, tr, tr_plural
from letterloom.puzzle.audit.contacts import contact_problems
from letterloom.puzzle.audit.findings import Audit, Finding
from letterloom.puzzle.audit.repeats import extra_readings
from letterloom.puzzle.board import Board
from letterloom.puzzle.directions import going
from letterloom.puzzle.kinds import rule_of
from letterloom.puzzle.routes import fewest_wrapped, is_of_kind, wraps
from letterloom.puzzle.values import Puzzle, Word
from letterloom.text.blocked import LATEST_EDITION
from letterloom.text.brackets import signs_in
from letterloom.text.letters import Letters

_HUGE_SIDE = 30


def audit_board(board: Board) -> Audit:
    """Check a board for fairness, with the blocked words that apply to its puzzle.

    A puzzle that was fair when it was saved stays so. Words blocked since then are only noted.
    """
    current = audit(board, board.puzzle.blocked_words())
    if board.puzzle.blocked_edition == LATEST_EDITION or not current.problems:
        return current
    original = audit(board, board.puzzle.blocked_words(board.puzzle.blocked_edition))
    since_blocked = (each for each in current.problems if each not in original.problems)
    return Audit(original.problems, (*since_blocked, *original.notes))


def audit(board: Board, blocked: tuple[Letters, ...] = ()) -> Audit:
    """Check a board against every rule of fairness, with `blocked` as the words to keep out."""
    puzzle = board.puzzle
    repeats, nested = extra_readings(board, blocked)
    problems = [
        *_misspellings(board),
        *_unplaced_words(board),
        *contact_problems(board),
        *repeats,
        *_route_problems(board),
        *_message_problems(board),
        *_leftover_cells(board),
    ]
    if repeats and _hides_numbers_in_digits(puzzle):
        text = tr(
            "Short numbers turn up by chance among digits. Use letters as filler: choose "
            "“My own letters” (--filler-letters on the command line)."
        )
        problems.append(Finding("repeat", text))
    if board.has_unfilled_cells():
        problems.append(Finding("blank", tr("Some cells have no letter yet. Reroll the filler.")))
    notes = [*_signs_note(puzzle), *_blanks_note(board), *_thin_shape_note(board), *nested]
    for word in puzzle.in_forbidden_directions():
        text = tr(
            "{word} runs in a direction that is switched off ({direction}).",
            word=quoted(board.words[word].text),
            direction=going(puzzle.direction_of(board.routes[word])),
        )
        finding = Finding("direction", text, board.routes[word], word)
        (notes if word in puzzle.pinned else problems).append(finding)
    return Audit(tuple(sorted(problems, key=Finding.rank)), tuple(notes))


def _signs_note(puzzle: Puzzle) -> Iterator[Finding]:
    """Note the words whose signs, such as the pluses of C++, are printed and are in no cell."""
    spelling = puzzle.spelling()
    words = [x for x in puzzle.words_to_hide() if signs_in(spelling.hidden_part(x.text))]
    if words:
        pairs = first_few([f"{quoted(x.text)} ({''.join(x.letters)})" for x in words])
        text = tr(
            "The grid has only letters and digits, so signs are left out: {words}.", words=pairs
        )
        yield Finding("signs", text, word=words[0].id)


def _blanks_note(board: Board) -> Iterator[Finding]:
    """Note that fewer cells are blank than were asked for."""
    asked = board.puzzle.settings.blanks
    if isinstance(asked, int) and len(board.blanks) < asked and board.routes:
        text = tr_plural(
            "Only {count} cell is blank, not {asked}. With more, a word would lose half of "
            "its letters, or could be read in a second place.",
            "Only {count} cells are blank, not {asked}. With more, a word would lose half "
            "of its letters, or could be read in a second place.",
            len(board.blanks),
            asked=asked,
        )
        yield Finding("few blanks", text)


def _thin_shape_note(board: Board) -> Iterator[Finding]:
    """Note a picture shape that is so thin that it made the board very large."""
    puzzle, side = board.puzzle, max(board.area[:2])
    is_picture = puzzle.shape is not None and puzzle.shape.kind == "image"
    is_huge = side > max(_HUGE_SIDE, 2.5 * sqrt(len(board.words_at)))
    if is_picture and is_huge and puzzle.settings.grows:
        text = tr(
            "This shape is so thin that the board has to be {area}, and its letters will print "
            "small. A bolder picture, less text or shorter words would need fewer cells.",
            area=board.area,
        )
        yield Finding("thin shape", text)


def _misspellings(board: Board) -> Iterator[Finding]:
    """Report hidden letters that do not match their printed text, or that two words share."""
    puzzle, spelling = board.puzzle, board.puzzle.spelling()
    first_with: dict[Letters, Word] = {}
    for word in puzzle.words_to_hide():
        route = board.routes.get(word.id, ())
        first = first_with.setdefault(word.letters, word) if route else word
        if not spelling.hides(word.text, word.letters):
            text = tr(
                "{word} is hidden as {letters}. Type the word again.",
                word=quoted(word.text),
                letters=quoted("".join(word.letters)),
            )
            yield Finding("spelling", text, route, word.id)
        elif first is not word:
            text = tr(
                "{first} and {second} are both hidden as {letters}, so that reads twice. "
                "Remove one, or keep the letters that tell them apart.",
                first=quoted(first.text),
                second=quoted(word.text),
                letters=quoted("".join(word.letters)),
            )
            yield Finding("repeat", text, (*board.routes[first.id], *route), word.id)
    if not spelling.spells(*puzzle.message):
        text = tr(
            "The message {message} is hidden as {letters}. Type it again.",
            message=quoted(puzzle.message.text),
            letters=quoted("".join(puzzle.message.letters)),
        )
        yield Finding("spelling", text, tuple(board.message_cells))


def _unplaced_words(board: Board) -> Iterator[Finding]:
    for word in board.puzzle.waiting():
        reason = board.puzzle.why_unplaced(word)
        text = tr("{word} is not placed: {reason}.", word=quoted(word.text), reason=reason)
        yield Finding("unplaced", text, word=word.id)


def _route_problems(board: Board) -> Iterator[Finding]:
    """Report words that do not run as the puzzle's kind says, and too few that wrap."""
    kind = board.puzzle.settings.path
    for word, route in board.routes.items() if kind != "straight" else ():
        if not is_of_kind(route, kind, board.area):
            name = quoted(board.words[word].text)
            text = tr("{word} breaks the rule. {rule}", word=name, rule=rule_of(kind))
            yield Finding("route", text, route, word)
    longer = [route for route in board.routes.values() if route[1:]]
    if kind == "wrap" and (count := sum(map(wraps, longer))) < fewest_wrapped(len(longer)):
        text = tr_plural(
            "Only {count} word wraps round an edge, out of {total}, and a third must. Unpin "
            "some, move some over an edge, or make the board larger.",
            "Only {count} words wrap round an edge, out of {total}, and a third must. Unpin "
            "some, move some over an edge, or make the board larger.",
            count,
            total=len(longer),
        )
        yield Finding("route", text)


def _message_problems(board: Board) -> Iterator[Finding]:
    """Report a hidden message that does not fit, or that a typed letter breaks."""
    letters = board.puzzle.message.letters
    if missing := len(letters) - len(board.message_cells):
        text = tr_plural(
            "The hidden message does not fit: {count} cell is missing. Make the board "
            "larger, or shorten the message.",
            "The hidden message does not fit: {count} cells are missing. Make the board "
            "larger, or shorten the message.",
            missing,
        )
        yield Finding("message", text, tuple(board.message_cells))
    for cell, letter in zip(board.message_cells, letters, strict=False):
        if board.letter(cell) != letter:
            text = tr(
                "The letter typed at {cell} breaks the hidden message.", cell=board.cell_name(cell)
            )
            yield Finding("message", text, (cell,))


def _leftover_cells(board: Board) -> Iterator[Finding]:
    """Report cells that neither words nor message use, in a puzzle that must have no filler."""
    puzzle = board.puzzle
    extra = board.unused_count() - len(puzzle.message.letters)
    if puzzle.settings.exact and extra > 0 and board.routes:
        text = tr(
            "Cells left over: {extra}. Add that many letters to the message, add words, "
            "use a smaller board, or allow filler.",
            extra=extra,
        )
        cells = board.area.reading_order(puzzle.right_to_left)
        unused = [cell for cell in cells if cell not in board.words_at]
        yield Finding("message", text, tuple(unused[-extra:]))


def _hides_numbers_in_digits(puzzle: Puzzle) -> bool:
    words = puzzle.words_to_hide()
    return puzzle.settings.filler != "custom" and all(w.text.isdecimal() for w in words)
