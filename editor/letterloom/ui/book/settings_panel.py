"""A panel whose controls are made from rows of the settings table."""

from collections.abc import Callable, Container, Iterable
from functools import partial
from itertools import groupby
from typing import Any, cast

from PySide6.QtGui import QMouseEvent, QStandardItemModel
from PySide6.QtWidgets import QComboBox, QListView, QWidget

from letterloom.base.translation import quoted, tr, tr_in, translated
from letterloom.book.class_sets.needs import NEEDS
from letterloom.book.class_sets.values import level_names
from letterloom.book.items import BookItem
from letterloom.book.settings.changes import value_of
from letterloom.book.settings.kinds import Choice, Number, Switch, Typed
from letterloom.book.settings.setting import Setting
from letterloom.book.settings.table import SECTIONS, SETTINGS
from letterloom.ui.widgets.controls import set_name_and_tip
from letterloom.ui.widgets.fields import MIXED
from letterloom.ui.widgets.panel import Panel, PanelSection, Row
from letterloom.ui.workspace.workspace import Workspace


class SettingsPanel(Panel):
    def __init__(self, name: str, workspace: Workspace) -> None:
        super().__init__(name)
        self.workspace = workspace
        self._rows: dict[str, Row] = {}
        self._reasons: dict[QWidget, str] = {}
        self._compared: tuple[object, object] = None, None  # a book, and puzzles in it
        self._items: list[BookItem] = []
        self._unlike: list[BookItem] = []  # those of them whose settings differ from the last's
        self._is_shared: dict[str, bool] = {}  # whether those agree, by the setting's name
        workspace.changed.connect(self.fields.refresh)
        workspace.queue.activity_changed.connect(self._follow_results)
        workspace.commit_requested.connect(self.fields.commit)

    def add_rows(self, rows: Iterable[Setting], folded: Container[str]) -> None:
        """Add the rows in their sections. Those that are named in `folded` start so."""
        for name, settings in groupby(rows, lambda row: row.section):
            section = self.section(translated(SECTIONS[name]), name if name in folded else "")
            for setting in settings:
                self.add_row(section, setting)

    def add_row(self, section: PanelSection, setting: Setting) -> None:
        """Add the usual control for a setting. Subclasses give some settings their own."""
        self.add_control(section, setting, self._control(setting))

    def add_control(self, section: PanelSection, setting: Setting, control: QWidget) -> None:
        section.add(
            control, translated(setting.label), translated(setting.tip), setting.shows_label
        )
        self._rows[setting.name] = section.rows[-1]
        if setting.shows_tip:
            section.add_caption(translated(setting.tip))
        if shown_if := setting.shown_if:
            self.fields.on_refresh(
                lambda: section.show_row(control, shown_if(self.workspace.puzzle))
            )
        self.disable_when(control, partial(self.why_disabled, setting))

    def go_to_setting(self, name: str) -> None:
        self.go_to(self._rows[name])

    def go_to(self, row: Row) -> None:
        super().go_to(row)
        self.workspace.notices.say(self.why_unavailable(row))

    def why_unavailable(self, row: Row) -> str:
        """Why a row is hidden or disabled now. Empty if it can be used."""
        if row.section.offers(row.control):
            return self._reasons.get(row.control, "")
        notice = tr("{setting} does not apply to this puzzle now.", setting=quoted(row.name))
        return f"{notice} {row.tip}".strip()

    def disable_when(self, control: QWidget, why: Callable[[], str]) -> None:
        """Disable `control` whenever `why` gives a reason, which is then its tip."""
        tip = control.accessibleDescription()

        def refresh() -> None:
            if (reason := why()) != self._reasons.get(control, ""):
                self._reasons[control] = reason
                control.setEnabled(not reason)
                set_name_and_tip(control, control.accessibleName(), reason or tip)

        self.fields.on_refresh(refresh)

    def why_disabled(self, setting: Setting) -> str:
        """Why a setting cannot be changed now. Empty if it can."""
        for name, idle in setting.idle_when.items():
            if (value := self.value(other := SETTINGS[name])) in idle:
                takes = other.takes
                chosen = takes.labels[value] if isinstance(takes, Choice) else level_names()[value]
                return tr(
                    "This has no effect while {setting} is set to {choice}.",
                    setting=quoted(translated(other.label)),
                    choice=quoted(translated(chosen)),
                )
        if setting.enabled_by and not self.value(switch := SETTINGS[setting.enabled_by]):
            return tr("Tick {switch} to use this.", switch=quoted(translated(switch.label)))
        return ""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Say why a control is disabled. Qt passes a click on one up to here."""
        for control, reason in self._reasons.items():
            at = control.mapFrom(self.viewport(), event.position().toPoint())
            if reason and control.isVisible() and control.rect().contains(at):
                self.workspace.notices.say(reason)

    def value(self, setting: Setting) -> Any:
        """A setting's value in the puzzles that it would apply to, or `MIXED` if they differ."""
        workspace, book = self.workspace, self.workspace.book
        shown, targets = value_of(book, workspace.item, setting), workspace.targets(setting)
        if setting.scope == "book" or len(targets) == 1:
            return shown
        if setting.scope == "sheet" and setting.name not in book.overridden_settings:
            return shown  # asking each of a thousand, for every control, would hold the window
        if setting.name in NEEDS and len(targets) == len(book.items):
            # A change for the whole class leaves each pupil's needs, so they do not count here.
            looks = (x.look for x in (*book.class_sets, *book.slots) if not isinstance(x, int))
            values = {look.get(setting.name, setting.value_in(book)) for look in looks}
            return values.pop() if len(values) == 1 else MIXED
        if book is not self._compared[0] or targets != self._compared[1]:
            self._items = [item for item in book.items if item.id in targets]
            self._compared, self._is_shared = (book, targets), {}
            runs = groupby(self._items, lambda item: (item.puzzle.settings, item.changes))
            self._unlike = [next(alike) for _, alike in runs]
        if setting.name not in self._is_shared:  # one edit refreshes each control several times
            is_plain = setting.part == "settings" and not setting.get
            asked = self._unlike if is_plain else self._items
            self._is_shared[setting.name] = all(value_of(book, x, setting) == shown for x in asked)
        return shown if self._is_shared[setting.name] else MIXED

    def change(self, setting: Setting, value: Any) -> None:
        self.workspace.change_setting(setting, value)

    def _offer(self, setting: Setting, value: Any, box: QComboBox, row: int) -> None:
        """List a value only if it would matter, or is chosen already."""
        is_offered = setting.offered_if[value](self.workspace.puzzle) or box.currentIndex() == row
        self.offer_row(box, row, is_offered)

    @staticmethod
    def offer_row(box: QComboBox, row: int, is_offered: bool) -> None:
        cast(QListView, box.view()).setRowHidden(row, not is_offered)
        cast(QStandardItemModel, box.model()).item(row).setEnabled(is_offered)

    def _follow_results(self) -> None:
        """Refresh the controls once the jobs of several selected puzzles have finished."""
        if len(self.workspace.selection.puzzles) > 1 and not self.workspace.queue.is_busy:
            self.fields.refresh()

    def _control(self, setting: Setting) -> QWidget:
        """Make the control that suits the kind of value that a setting takes."""
        takes, get, put = setting.takes, partial(self.value, setting), partial(self.change, setting)
        if isinstance(takes, Choice):
            labels = {value: translated(label) for value, label in takes.labels.items()}
            choice = self.fields.choice(
                labels, get, put, lambda: tr_in("none of the choices", "Custom")
            )
            for value in setting.offered_if:
                row = list(labels).index(value)
                self.fields.on_refresh(partial(self._offer, setting, value, choice, row))
            return choice
        if isinstance(takes, Switch):
            return self.fields.check(translated(setting.label), get, put)
        if isinstance(takes, Number):
            box = self.fields.number((takes.least, takes.most), get, put, translated(takes.unit))
            box.setSpecialValueText(translated(takes.least_means))
            return box
        assert isinstance(takes, Typed), f"{setting.name} needs a control of its own"
        if takes.has_paragraphs:
            return self.fields.paragraphs(get, put, translated(takes.hint))
        if takes.may_be_long:
            return self.fields.long_text(get, put, translated(takes.hint))

        def get_text() -> object:
            return MIXED if (value := get()) is MIXED else takes.show(value)

        return self.fields.text(get_text, put, translated(takes.hint), takes.live)
