from dataclasses import replace

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from driver import Driver
from letterloom.engine import runs
from letterloom.puzzle.audit import audit_board
from letterloom.puzzle.edits import set_directions, set_overlap
from letterloom.puzzle.entries import rename_word, set_message, set_spelling
from letterloom.puzzle.geometry import DIRECTIONS, Placement
from letterloom.puzzle.placing import place_by_hand
from letterloom.puzzle.resizing import paint_cells, set_shape, set_size
from letterloom.puzzle.silhouettes import built_in_shape
from letterloom.storage import documents
from letterloom.ui.workspace import commands

TEXTS = st.sampled_from(["cat", "tact", "ice cream", "café", "star", "rats", "Straße", "on", "x"])
PICKS = st.integers(0, 50)
CELLS = st.tuples(st.integers(0, 8), st.integers(0, 8))


def has_words(machine):
    return machine.editor.puzzle.words


class Editing(RuleBasedStateMachine):
    folder = None

    def __init__(self):
        super().__init__()
        self.editor = Driver()
        self.start = self.editor.document.book
        self.core = self.editor.window.workspace

    def teardown(self):
        try:
            while self.editor.document.undo_stack.canUndo():
                self.core.undo()
            assert self.editor.document.book == self.start
        finally:
            self.editor.dispose()

    def word(self, pick):
        return self.editor.puzzle.words[pick % len(self.editor.puzzle.words)].id

    def perform(self, action, but=None):
        """Whatever happens, every pin but the word being worked on must hold."""
        before = self.editor.puzzle
        action()
        self.editor.settle()
        after = self.editor.puzzle
        shift = (0, 0)
        if before.shape and after.shape:  # a shape grows around its middle
            shift = [
                new // 2 - old // 2
                for new, old in zip(after.area[:2], before.area[:2], strict=True)
            ]
        for word in before.pinned - {but}:
            assert word in after.pinned
            assert (
                after.placements[word] == before.placements[word].shifted(*shift)
                or before.shape != after.shape
            )

    def edit(self, change, job=runs.settle, but=None):
        self.perform(lambda: self.core.edit("Edit", change, job), but)

    @rule(text=TEXTS)
    def add(self, text):
        self.perform(lambda: self.editor.window.importer.add_text(text, typed=True))

    @precondition(has_words)
    @rule(pick=PICKS, text=TEXTS)
    def rename(self, pick, text):
        self.edit(lambda puzzle: rename_word(puzzle, self.word(pick), text), but=self.word(pick))

    @precondition(has_words)
    @rule(pick=PICKS, command=st.sampled_from([commands.toggle_pinned, commands.delete]))
    def pin_or_delete(self, pick, command):
        self.perform(lambda: command(self.core, [self.word(pick)]), but=self.word(pick))

    @precondition(has_words)
    @rule(pick=PICKS, cell=CELLS, direction=st.sampled_from(DIRECTIONS))
    def place(self, pick, cell, direction):
        word = self.word(pick)
        self.edit(lambda puzzle: place_by_hand(puzzle, word, Placement(*cell, direction)), but=word)

    @precondition(has_words)
    @rule(pick=PICKS, seed=PICKS, kind=st.integers(0, 2))
    def reroll(self, pick, seed, kind):
        word = self.word(pick)
        job = [
            lambda puzzle, stopped: runs.reroll_all(puzzle, seed, stopped),
            lambda puzzle, stopped: runs.reroll_words(puzzle, [word], seed, stopped),
            lambda puzzle, stopped: runs.reroll_filler(puzzle, seed, stopped),
        ][kind]
        self.perform(lambda: self.core.run("Reroll", job))

    @rule(directions=st.sets(st.sampled_from(DIRECTIONS), min_size=2))
    def directions(self, directions):
        self.edit(lambda puzzle: set_directions(puzzle, directions))

    @rule(size=st.sampled_from(["auto", "auto", (14, 14), (16, 13)]))
    def size(self, size):
        self.edit(lambda puzzle: set_size(puzzle, size), runs.lay_out)

    @rule(name=st.sampled_from([None, "heart", "circle"]))
    def shape(self, name):
        self.edit(lambda puzzle: set_shape(puzzle, name and built_in_shape(name)), runs.lay_out)

    @rule(overlap=st.sampled_from(["none", "cross", "merge"]))
    def overlap(self, overlap):
        self.edit(lambda puzzle: set_overlap(puzzle, overlap), runs.lay_out)

    @rule(case=st.sampled_from(["upper", "lower"]))
    def case(self, case):
        self.edit(lambda puzzle: set_spelling(puzzle, replace(puzzle.settings, case=case)))

    @rule(text=st.sampled_from(["", "Well done"]))
    def message(self, text):
        self.edit(lambda puzzle: set_message(puzzle, text))

    @precondition(lambda self: self.editor.puzzle.area.cell_count() > 150)
    @rule(cell=CELLS, inside=st.booleans())
    def paint(self, cell, inside):
        self.edit(lambda puzzle: paint_cells(puzzle, [cell], inside))

    @rule(cell=CELLS)
    def type_letter(self, cell):
        model = self.editor.board.model()
        self.perform(lambda: model.setData(model.index(*cell), "z"))

    @rule(redo=st.booleans())
    def undo_or_redo(self, redo):
        (self.core.redo if redo else self.core.undo)()
        assert not self.editor.is_busy()

    @rule()
    def save_and_reopen(self):
        documents.save(self.editor.document.book, self.folder / "a.loom")
        assert documents.load(self.folder / "a.loom") == self.editor.document.book

    @invariant()
    def the_board_agrees_with_its_placements(self):
        puzzle, model = self.editor.puzzle, self.editor.board.model()
        for word in puzzle.words:
            assert (word.id in puzzle.placements) != (word.id in puzzle.unplaced)
            if placement := puzzle.placements.get(word.id):
                cells = placement.cells(len(word.letters))
                assert tuple(model.index(*cell).data() for cell in cells) == word.letters
        kinds = {problem.kind for problem in audit_board(model.board).problems}
        assert not kinds & {"overlap", "direction", "blank"}


def test_random_editing_keeps_its_promises(own_settings, tmp_path):
    Editing.folder = tmp_path
    examples = settings().max_examples // 4
    run_state_machine_as_test(
        Editing, settings=settings(max_examples=examples, stateful_step_count=30)
    )
