"""The panel beside the board: size, directions, shape, message, letters and the engine."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QWidget

from letterloom.base.limits import MAX_EFFORT
from letterloom.base.translation import tr
from letterloom.book.request import parse_seed
from letterloom.engine.runs import lay_out, settle
from letterloom.puzzle.edits import set_overlap
from letterloom.puzzle.entries import set_message, set_spelling
from letterloom.puzzle.resizing import set_shape, set_size
from letterloom.puzzle.silhouettes import IMAGE_SUFFIXES, built_in_shape, find_shape, shape_names
from letterloom.puzzle.values import Puzzle
from letterloom.text.languages import LANGUAGES, UNKNOWN, language_of
from letterloom.text.letters import checked, tidy
from letterloom.ui.board.compass import Compass
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.controls import button_for, describe, plain_label
from letterloom.ui.widgets.icons import icon
from letterloom.ui.widgets.panel import Panel, Section
from letterloom.ui.workspace.editor import Editor, Job

# Wider than the limit, so that too large a size is refused by name rather than ignored.
_SIDE_RANGE = (1, 9_999)


class SettingsPanel(Panel):
    def __init__(self, editor: Editor, actions: Mapping[str, QAction]) -> None:
        super().__init__(tr("Puzzle settings"))
        self._editor = editor
        self._add_size(actions["shrink"])
        self.compass = Compass(editor)
        self.section(tr("Directions")).add(self.compass, tr("Directions"), labelled=False)
        self.fields.on_refresh(self.compass.refresh)
        self._add_shape(actions["paint"])
        self._add_letters(self.section(tr("Letters and filler"), "letters"))
        self._add_engine(self.section(tr("More"), "more"))
        editor.document.changed.connect(self.fields.refresh)

    @property
    def _puzzle(self) -> Puzzle:
        return self._editor.document.puzzle

    def _add_size(self, shrink: QAction) -> None:
        section, fields = self.section(tr("Size")), self.fields
        modes = {"auto": tr("Automatic"), "smallest": tr("Smallest (slower)"), "fixed": tr("Fixed")}
        mode = fields.choice(
            modes,
            lambda: str(self._puzzle.settings.size) if self._puzzle.settings.grows else "fixed",
            lambda mode: self._resize(self._size() if mode == "fixed" else mode),
        )
        section.add(mode, tr("Size"), tr("Automatic grows until every word fits."), labelled=False)
        rows = fields.number(
            _SIDE_RANGE, lambda: self._size()[0], lambda n: self._resize((n, self._size()[1]))
        )
        columns = fields.number(
            _SIDE_RANGE, lambda: self._size()[1], lambda n: self._resize((self._size()[0], n))
        )
        describe(rows, tr("Rows"), tr("Rows. Changing this fixes the size."))
        describe(columns, tr("Columns"), tr("Columns. Changing this fixes the size."))
        shrink_button = button_for(shrink)
        describe(shrink_button, shrink.iconText(), shrink.statusTip())
        both = QWidget()
        line = QHBoxLayout(both)
        line.setContentsMargins(0, 0, 0, 0)
        for part in (rows, plain_label("×", wrap=False), columns, shrink_button):
            line.addWidget(part, int(part is shrink_button))
        section.add(both, tr("Rows and columns"), labelled=False)

    def _size(self) -> tuple[int, int]:
        return self._puzzle.area[:2]

    def _resize(self, size: Any) -> None:
        job = settle if size == self._size() else lay_out
        self._editor.edit(tr("Change Size"), lambda puzzle: set_size(puzzle, size), job, "size")

    def _add_shape(self, paint: QAction) -> None:
        section, names = self.section(tr("Shape and message")), shape_names()
        options = {"": tr("Rectangle"), **{name: name.capitalize() for name in names}}
        shapes = self.fields.choice(
            options | {"image": tr("From a picture…")}, self._shape_name, self._reshape
        )
        section.add(shapes, tr("Shape"), labelled=False)

        def name_own_shape() -> None:
            shape = self._puzzle.shape
            shapes.setPlaceholderText(shape.name or tr("Painted by hand") if shape else "")
            if shape:
                draw_icons()

        def draw_icons() -> None:
            for index, name in enumerate(names, 1):
                shapes.setItemIcon(index, icon(name, "shapes"))

        self.fields.on_refresh(name_own_shape)
        shapes.highlighted.connect(draw_icons)  # as the list opens, to keep start-up light
        section.add(button_for(paint), paint.iconText(), paint.statusTip(), labelled=False)
        message = self.fields.text(
            lambda: self._puzzle.message.text,
            lambda text: self._editor.edit(
                tr("Change Message"), lambda p: set_message(p, text), step="message"
            ),
            tr("Hidden message"),
        )
        tip = tr("The unused cells spell this, in reading order.")
        section.add(message, tr("Hidden message"), tip, labelled=False)

    def _shape_name(self) -> str:
        shape = self._puzzle.shape
        return "" if shape is None else shape.name if shape.kind == "built-in" else "own"

    def _reshape(self, name: str) -> None:
        def change(puzzle: Puzzle) -> Puzzle:
            return set_shape(
                puzzle, find_shape(paths[0]) if paths else built_in_shape(name) if name else None
            )

        kinds = prompts.file_filter(tr("Pictures"), IMAGE_SUFFIXES)
        paths = (
            prompts.choose_files(self, tr("Shape from a Picture"), kinds) if name == "image" else []
        )
        if paths or name != "image":
            self._editor.edit(tr("Change Shape"), change, lay_out)

    def _setting(
        self, name: str, job: Job | None = settle
    ) -> tuple[Callable[[], Any], Callable[[Any], bool]]:
        """A getter and a setter for one field of `Settings`."""

        def change(puzzle: Puzzle, value: Any) -> Puzzle:
            value = checked(value) if name == "filler_letters" else value
            settings = replace(puzzle.settings, **{name: value})
            if name in ("filler", "filler_letters"):
                puzzle = replace(puzzle, filler=())
            return set_spelling(puzzle, settings)

        def put(value: Any) -> bool:
            step = name if name in ("filler_letters", "effort") else None
            return self._editor.edit(tr("Change Settings"), lambda p: change(p, value), job, step)

        return lambda: getattr(self._puzzle.settings, name), put

    def _add_letters(self, section: Section) -> None:
        fields = self.fields
        by_name = sorted(LANGUAGES, key=lambda tag: LANGUAGES[tag].name)
        tags: dict[str | None, str] = {None: "", **{tag: LANGUAGES[tag].name for tag in by_name}}
        language = fields.choice(tags, *self._setting("language"))
        section.add(language, tr("Language"), tr("Decides capitals, filler and blocked words."))

        def name_language() -> None:
            tag = self._puzzle.language
            name = tr("Other") if tag == UNKNOWN else language_of(tag).name
            is_detected = self._puzzle.settings.language is None
            language.setItemText(
                0, tr("Detect ({name})", name=name) if is_detected else tr("Detect")
            )
            language.setPlaceholderText(name)

        fields.on_refresh(name_language)
        cases = {"upper": tr("CAPITALS"), "lower": tr("lower case")}
        section.add(fields.choice(cases, *self._setting("case")), tr("Letters"))
        accents = {"keep": tr("Keep (É)"), "fold": tr("Leave off (E)")}
        tip = tr("Letters in their own right, such as Ñ and Й, always stay.")
        section.add(fields.choice(accents, *self._setting("accents")), tr("Accents"), tip)
        sharp_s = fields.choice({"ss": "SS", "keep": "ẞ"}, *self._setting("sharp_s"))
        section.add(sharp_s, tr("German ß"))
        fillers = {
            "natural": tr("Natural"),
            "alphabet": tr("Plain alphabet"),
            "decoys": tr("Decoys"),
            "custom": tr("My own letters"),
        }
        tip = tr("Natural filler looks like the words. Decoys start like them and then go wrong.")
        section.add(fields.choice(fillers, *self._setting("filler")), tr("Filler"), tip)
        own = fields.text(*self._setting("filler_letters"), tr("Such as AEIOU"))
        section.add(own, tr("Fill with"))
        fields.on_refresh(lambda: section.show_row(own, self._puzzle.settings.filler == "custom"))
        fields.on_refresh(
            lambda: section.show_row(
                sharp_s, any("ß" in w.text or "ẞ" in w.text for w in self._puzzle.words)
            )
        )
        self._add_screen(section)

    def _add_screen(self, section: Section) -> None:
        name = tr("Keep rude words out")
        section.add(self.fields.check(name, *self._setting("screen")), name)
        get, put = self._setting("blocked")
        blocked = self.fields.text(
            lambda: ", ".join(get()),
            lambda text: put(tuple(filter(None, map(tidy, text.split(","))))),
            tr("Words, with commas"),
            live=False,
        )
        section.add(blocked, tr("Also block"), tr("Words of three letters or more."))
        notice = plain_label()
        section.add(notice, "", labelled=False)

        def refresh() -> None:
            blocked.setEnabled(self._puzzle.settings.screen)
            notice.setText(self._puzzle.screening_notice() or "")
            section.show_row(notice, bool(notice.text()))

        self.fields.on_refresh(refresh)

    def _add_engine(self, section: Section) -> None:
        fields, edit = self.fields, self._editor.edit
        name = tr("Favour diagonals")
        section.add(fields.check(name, *self._setting("favour_diagonals", lay_out)), name)
        methods = {"weave": tr("Weave"), "scatter": tr("Scatter"), "scan": tr("Scan")}
        tip = tr(
            "Weave packs tightest. Scatter places at random. Scan takes the first place that fits."
        )
        section.add(fields.choice(methods, *self._setting("method", lay_out)), tr("Method"), tip)
        overlaps: dict[Any, str] = {
            "none": tr("Never"),
            "cross": tr("Cross"),
            "merge": tr("Cross and merge"),
        }
        overlap = fields.choice(
            overlaps,
            lambda: self._puzzle.settings.overlap,
            lambda rule: edit(tr("Change Overlap"), lambda p: set_overlap(p, rule), lay_out),
        )
        section.add(overlap, tr("Overlap"), tr("Merged words share their ends, as in TESTAR."))
        effort = fields.number((1, MAX_EFFORT), *self._setting("effort", None), " ×")
        section.add(
            effort, tr("Effort"), tr("How long to search for a tight fit before giving up.")
        )
        seed = fields.text(
            lambda: str(self._puzzle.seed),
            lambda text: edit(
                tr("Change Seed"), lambda p: replace(p, seed=parse_seed(text)), lay_out
            ),
            live=False,
        )
        section.add(seed, tr("Seed"), tr("The same words, settings and seed give the same puzzle."))
