"""The panel beside the board, and the controls that only size, shape and language need."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QWidget

from letterloom.base.translation import quoted, tr, tr_in, translated
from letterloom.book.class_sets.values import level_names
from letterloom.book.settings.changes import value_of
from letterloom.book.settings.puzzle_rows import (
    HEADINGS,
    resolve_directions,
    with_direction,
    with_side,
)
from letterloom.book.settings.setting import Setting
from letterloom.book.settings.table import SETTINGS
from letterloom.puzzle.directions import DIRECTIONS, Direction
from letterloom.puzzle.images import IMAGE_SUFFIXES
from letterloom.puzzle.kinds import KIND_NAMES, rule_of
from letterloom.puzzle.shapes.shape import Shape
from letterloom.puzzle.shapes.silhouettes import TEXT_PREFIX, shape_label, shape_names
from letterloom.puzzle.values import Puzzle
from letterloom.text.languages import UNKNOWN, language_name, language_names, primary_tag
from letterloom.ui import preferences
from letterloom.ui.board.compass import Compass
from letterloom.ui.book.settings_panel import SettingsPanel
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.controls import button_for, plain_label, set_name_and_tip
from letterloom.ui.widgets.direction_names import direction_names
from letterloom.ui.widgets.icons import icon
from letterloom.ui.widgets.keyboard import tab_in_reading_order
from letterloom.ui.widgets.panel import PanelSection, Row
from letterloom.ui.workspace.workspace import Workspace

# Wider than the limit, so that too large a size is refused by name rather than ignored.
_SIDE_RANGE = (1, 9_999)
_AFTER_START_UP_MS = 600
_FOLDED = ("letters", "more")


class BoardPanel(SettingsPanel):
    def __init__(self, workspace: Workspace, actions: Mapping[str, QAction]) -> None:
        super().__init__(tr("Puzzle settings"), workspace)
        self._actions = actions
        self._put_off: list[tuple[PanelSection, Setting]] = []
        self.add_rows((row for row in SETTINGS.values() if row.section in HEADINGS), _FOLDED)
        for section in self.sections:
            if section.fold_key:
                preference = f"unfolded/{section.fold_key}"
                section.toggled.connect(self.add_folded_rows)
                section.set_unfolded(preferences.recall(preference, False))
                section.toggled.connect(partial(preferences.remember, preference))

    @property
    def _puzzle(self) -> Puzzle:
        return self.workspace.puzzle

    def add_row(self, section: PanelSection, setting: Setting) -> None:
        if section.fold_key:  # out of sight, so the first window need not wait for it
            self._put_off.append((section, setting))
        else:
            self._add_row_now(section, setting)

    def add_folded_rows(self) -> None:
        """Make the rows of the folded sections, unless that has been done."""
        waiting, self._put_off = self._put_off, []
        for section, setting in waiting:
            self._add_row_now(section, setting)
        if waiting:
            self.fields.refresh()
            tab_in_reading_order([self.widget()])

    def rows(self) -> list[Row]:
        self.add_folded_rows()
        return super().rows()

    def _add_row_now(self, section: PanelSection, setting: Setting) -> None:
        special = {
            "size": self._add_size,
            "path": self._add_kind,
            "directions": self._add_compass,
            "bonus_directions": self._add_bonus_directions,
            "shape": self._add_shape,
            "language": self._add_language,
            "blanks": self._add_blanks,
        }
        special.get(setting.name, super().add_row)(section, setting)
        if setting.name == "blocked":
            self._add_language_notice(section)

    def why_disabled(self, setting: Setting) -> str:
        settings = self._puzzle.settings
        # While it is on it stays enabled, so that it can be turned off.
        if setting.name == "all_cross" and not (settings.may_cross or settings.all_cross):
            return tr("Words cannot cross while Overlap, under More, forbids it.")
        return super().why_disabled(setting)

    def _add_size(self, section: PanelSection, setting: Setting) -> None:
        fields, resize, shrink = self.fields, partial(self.change, setting), self._actions["shrink"]
        modes = {
            "auto": tr_in("size of the board", "Automatic"),
            "smallest": tr_in("size of the board", "Smallest (slower)"),
            "fixed": tr_in("size of the board", "Fixed"),
        }
        mode = fields.choice(
            modes,
            lambda: "fixed" if isinstance(size := self.value(setting), tuple) else size,
            lambda mode: resize(self._size() if mode == "fixed" else mode),
        )
        section.add(mode, translated(setting.label), translated(setting.tip), labelled=False)
        rows = fields.number(
            _SIDE_RANGE, lambda: self._size()[0], lambda n: resize(with_side(0, n))
        )
        columns = fields.number(
            _SIDE_RANGE, lambda: self._size()[1], lambda n: resize(with_side(1, n))
        )
        set_name_and_tip(rows, tr("Rows"), tr("Rows. Changing this fixes the size."))
        set_name_and_tip(columns, tr("Columns"), tr("Columns. Changing this fixes the size."))
        rows.setPrefix("↕ ")
        columns.setPrefix("↔ ")
        shrink_button = button_for(shrink)
        set_name_and_tip(shrink_button, shrink.iconText(), shrink.statusTip())
        both = QWidget()
        line = QHBoxLayout(both)
        line.setContentsMargins(0, 0, 0, 0)
        for part in (rows, columns, shrink_button):
            line.addWidget(part, 1 if part is shrink_button else 0)
        section.add(both, tr("Rows and columns"), labelled=False)

    def _size(self) -> tuple[int, int]:
        return self._puzzle.area[:2]

    def _add_kind(self, section: PanelSection, setting: Setting) -> None:
        labels = {kind: translated(name) for kind, name in KIND_NAMES.items()}
        box = self.fields.choice(
            labels, partial(self.value, setting), partial(self.change, setting)
        )
        for index, kind in enumerate(labels):
            box.setItemIcon(index, icon(f"kind-{kind}"))
            box.setItemData(index, rule_of(kind), Qt.ItemDataRole.ToolTipRole)
        section.put_beside_heading(box, translated(setting.label), translated(setting.tip))

    def _add_compass(self, section: PanelSection, setting: Setting) -> None:
        def refresh() -> None:
            book, items = self.workspace.book, self.workspace.selected_items()
            each = {
                resolve_directions(item.puzzle, value_of(book, item, setting)) for item in items
            }
            self.compass.show_directions(set(DIRECTIONS).intersection(*each), self.value(setting))
            section.show_row(note, len(each) > 1)

        def switch(direction: Direction, is_on: bool) -> None:
            is_done = self.workspace.change_setting(setting, with_direction(direction, is_on))
            if is_done and is_on and self._puzzle.routes.keys() - self._puzzle.pinned:
                self._offer_reroll(direction)

        self.compass = Compass(partial(self.change, setting), switch)
        note = plain_label(
            tr("The selected puzzles differ. These are the directions that they all allow.")
        )
        section.add(self.compass, translated(setting.label), labelled=False)
        section.add(note, "", labelled=False)
        self.disable_when(self.compass, partial(self.why_disabled, setting))
        self.fields.on_refresh(refresh)

    def _offer_reroll(self, direction: Direction) -> None:
        """Say why a direction that was switched on has changed nothing yet."""
        notices, way = self.workspace.notices, quoted(direction_names()[direction])
        notices.say(
            tr(
                "The direction {way} is now allowed. Reroll to give the placed words that chance.",
                way=way,
            )
        )
        notices.offer(tr("Reroll Now"), self._actions["reroll"].trigger)

    def _add_bonus_directions(self, section: PanelSection, setting: Setting) -> None:
        options: dict[object, str] = {(): tr_in("directions of bonus words", "Like the others")}
        options |= level_names().items()
        box = self.fields.choice(
            options,
            partial(self.value, setting),
            partial(self.change, setting),
            lambda: tr_in("none of the choices", "Custom"),
        )
        section.add(box, translated(setting.label), tr("The directions in which bonus words run."))
        self.fields.on_refresh(
            lambda: section.show_row(box, any(w.role == "bonus" for w in self._puzzle.words))
        )

    def _add_shape(self, section: PanelSection, setting: Setting) -> None:
        names, paint = shape_names(), self._actions["paint"]
        options = {
            "": tr_in("shape of a board", "Rectangle"),
            **{name: shape_label(name) for name in names},
        }

        def chosen() -> object:
            shape = self.value(setting)
            if not isinstance(shape, Shape):
                return shape or ""
            draw_icons()
            return shape.name if shape.kind == "built-in" else shape

        def choose(name: str) -> None:
            if name == "image":
                kinds = prompts.file_filter(tr("Pictures"), IMAGE_SUFFIXES)
                for path in prompts.choose_files(self, tr("Shape from a Picture"), kinds):
                    self.change(setting, path)
            elif name != "text":
                self.change(setting, name)
            elif text := prompts.ask_text(
                self, tr("Shape from Text"), tr("A number, a letter or a short word, such as 50:")
            ):
                self.change(setting, TEXT_PREFIX + text)

        def draw_icons() -> None:
            for index, name in enumerate(names, 1):
                shapes.setItemIcon(index, icon(name, "shapes"))

        shapes = self.fields.choice(
            options | {"text": tr("From text…"), "image": tr("From a picture…")},
            chosen,
            choose,
            lambda: self.value(setting).name or tr("Painted by hand"),
        )
        QTimer.singleShot(_AFTER_START_UP_MS, shapes, draw_icons)
        section.add(shapes, translated(setting.label), labelled=False)
        section.add(button_for(paint), paint.iconText(), paint.statusTip(), labelled=False)

    def _add_blanks(self, section: PanelSection, setting: Setting) -> None:
        def mode() -> object:
            value = self.value(setting)
            return "count" if isinstance(value, int) and value else value

        def count() -> object:
            return value if isinstance(value := self.value(setting), int) and value else 1

        def choose(mode: object) -> None:
            self.change(setting, self._puzzle.area.cell_count() // 10 if mode == "count" else mode)

        modes = {
            0: tr_in("blank cells", "None"),
            "vowels": tr("Every vowel"),
            "count": tr("A number of cells"),
        }
        box = self.fields.choice(modes, mode, choose)
        section.add(box, translated(setting.label), translated(setting.tip))
        number = self.fields.number(_SIDE_RANGE, count, partial(self.change, setting))
        section.add(
            number, tr_in("blank cells", "How many"), tr("How many cells are printed empty.")
        )
        self.fields.on_refresh(lambda: section.show_row(number, mode() == "count"))

    def _add_language(self, section: PanelSection, setting: Setting) -> None:
        tags: dict[str | None, str] = {None: ""}
        tags |= language_names().items()

        def in_force() -> str:
            tag = self._puzzle.language
            first, *others = map(
                language_name, dict.fromkeys((primary_tag(tag), *self._puzzle.languages()))
            )
            name = f"{first} / …" if others[1:] else " / ".join([first, *others])
            return tr_in("language", "Other") if tag == UNKNOWN else name

        def name_detected() -> None:
            is_detected = self._puzzle.settings.language is None
            box.setItemText(
                0,
                tr_in("the language", "Detect ({name})", name=in_force())
                if is_detected
                else tr_in("the language", "Detect"),
            )

        box = self.fields.choice(
            tags, partial(self.value, setting), partial(self.change, setting), in_force
        )
        section.add(box, translated(setting.label), translated(setting.tip))
        self.fields.on_refresh(name_detected)

    def _add_language_notice(self, section: PanelSection) -> None:
        notice = plain_label()
        section.add(notice, "", labelled=False)

        def refresh() -> None:
            texts = (*self._puzzle.idle_choice_notices(), self._puzzle.blocked_list_notice())
            notice.setText(" ".join(filter(None, texts)))
            section.show_row(notice, bool(notice.text()))

        self.fields.on_refresh(refresh)
