"""The gallery of looks at the top of the page settings, drawn from the puzzle on screen."""

from functools import partial
from math import ceil
from typing import get_args

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from letterloom.base.translation import tr, tr_in, translated
from letterloom.book.book import Book
from letterloom.book.settings.early_readers import for_early_readers, suits_early_readers
from letterloom.book.settings.page_rows import HEADINGS
from letterloom.book.settings.table import SETTINGS
from letterloom.ui.pages.look_choices import LookChoice, LookKind, Only, choices_of, current_name
from letterloom.ui.pages.look_tiles import LookTiles
from letterloom.ui.pages.looks_button import LooksButton
from letterloom.ui.pages.thumbnails import Subject, Thumbnails
from letterloom.ui.widgets.controls import plain_label, push_button, set_name_and_tip
from letterloom.ui.widgets.fitting import wrap_text
from letterloom.ui.widgets.fold_heading import TabHeading
from letterloom.ui.widgets.panel import PanelSection, Row
from letterloom.ui.workspace.workspace import Workspace

_KINDS: tuple[LookKind, ...] = get_args(LookKind)
_SIDE = 6


def part_of_book(workspace: Workspace) -> Only:
    """The puzzles that Apply To names beside the pages, or None if that is all of them."""
    targets = workspace.page_targets
    return targets if len(targets) < len(workspace.book.items) else None


class Gallery(PanelSection):
    """A section whose heading is three tabs, for the designs, the styles and the saved looks."""

    def __init__(self, workspace: Workspace) -> None:
        self._tabs: dict[LookKind, QToolButton] = {}
        self._kind: LookKind = "design"
        super().__init__(translated(HEADINGS["look"]), "look", QVBoxLayout())
        self._workspace = workspace
        self.thumbnails = Thumbnails(self)
        self.tiles = {kind: self._add_tiles(kind) for kind in _KINDS}
        self._none_saved = plain_label(
            tr("Set a page up as you like it, and save its look here to use it again.")
        )
        self._saving = LooksButton(workspace)
        self._saving.changed.connect(self._follow_saved_looks)
        self._offer = push_button(tr("Use Lower Case and Easy Directions"), self._suit_readers)
        set_name_and_tip(
            self._offer, self._offer.text(), tr("Words then run only across and down.")
        )
        column = self.body.layout()
        assert isinstance(column, QVBoxLayout)
        column.setContentsMargins(_SIDE, 2, _SIDE, 4)
        column.setSpacing(2)
        for part in (self._none_saved, *self.tiles.values(), self._saving, self._offer):
            column.addWidget(part)
        self.rows.append(
            Row(self, self._saving, self._saving.text(), "", self._saving.command_names())
        )
        self.toggled.connect(self.refresh)
        workspace.switched.connect(self.thumbnails.forget)
        workspace.queue.activity_changed.connect(self._ask_for_thumbnails)

    def make_heading(self) -> QWidget:
        names = (
            tr_in("of a page", "Designs"),
            tr_in("of a page", "Styles"),
            tr_in("saved settings for a page", "My looks"),
        )
        heading = QWidget()
        line = QHBoxLayout(heading)
        line.setContentsMargins(_SIDE, 2, _SIDE, 0)
        line.setSpacing(0)
        for kind, name in zip(_KINDS, names, strict=True):
            tab = self._tabs[kind] = TabHeading(name)
            tab.clicked.connect(partial(self._open, kind))
            line.addWidget(tab)
        self.body.hide()
        return heading

    def _add_tiles(self, kind: LookKind) -> LookTiles:
        tiles = LookTiles(self.thumbnails)
        name, tip, labels = tr("Saved looks"), "", tuple[str, ...]()
        if kind != "saved":
            name, tip = translated(SETTINGS[kind].label), translated(SETTINGS[kind].tip)
            labels = tuple(choice.label() for choice in choices_of(kind))
        set_name_and_tip(tiles, name, tip)
        set_name_and_tip(tab := self._tabs[kind], tab.text(), tip)
        self.rows.append(Row(self, tiles, name, tip, (tab.text(), *labels)))
        tiles.chosen.connect(self._choose)
        tiles.view_changed.connect(self._ask_for_thumbnails)
        return tiles

    def _open(self, kind: LookKind, *_: object) -> None:
        self._kind = kind
        self.unfold()
        self.refresh()

    def offers(self, control: QWidget) -> bool:
        return True

    def uncover(self, control: QWidget) -> None:
        self._open(next((x for x in _KINDS if self.tiles[x] is control), "saved"))

    def least_width(self) -> int:
        return self.heading.minimumSizeHint().width()

    def fit_to(self, width: int) -> None:
        for button in (self._saving, self._offer):
            wrap_text(button, width - 2 * _SIDE)

    def refresh(self) -> None:
        workspace, kind, is_open = self._workspace, self._kind, self.is_unfolded
        book, item = workspace.book, workspace.item
        for each in _KINDS:
            self._tabs[each].setChecked(is_open and each == kind)
            self.tiles[each].setVisible(each == kind)
        self._saving.setVisible(kind == "saved")
        # A style alone never changes the puzzle.
        self._offer.setVisible(book.look.font == "andika" and not suits_early_readers(book, item))
        tiles = self.tiles[kind]
        if is_open:
            tiles.page_size = QSizeF(*book.look.page_size())
            in_use = current_name(kind, book, item, part_of_book(workspace))
            tiles.show_choices(choices_of(kind), in_use)
        self._none_saved.setVisible(kind == "saved" and not tiles.choices)
        self._ask_for_thumbnails()

    def follow_edit(self) -> None:
        if (
            self.isVisible()
        ):  # saved looks are read from disk, which the Board tab must not wait for
            self.refresh()

    def _ask_for_thumbnails(self) -> None:
        workspace, tiles = self._workspace, self.tiles[self._kind]
        if not tiles.isVisible() or workspace.is_running:
            self.thumbnails.rest()
            return
        box = tiles.page_box(tiles.page_size) * self.devicePixelRatio()
        pixels = max(1, ceil(max(box.width(), box.height())))
        subject = Subject(workspace.book, workspace.position, part_of_book(workspace), pixels)
        self.thumbnails.want(tiles.choices_in_view(), subject)

    def _follow_saved_looks(self) -> None:
        self.thumbnails.forget()
        self.refresh()

    def _choose(self, choice: LookChoice) -> None:
        workspace = self._workspace
        workspace.commit_typing()
        steps = {"design": tr("Change Design"), "style": tr("Change Style")}
        before, change = workspace.book, partial(choice.applied, only=part_of_book(workspace))
        workspace.edit_book(steps.get(choice.kind) or tr("Use Look"), change)
        if choice.kind == "saved":
            workspace.notices.say(*_unseen_changes(before, workspace.book))

    def _suit_readers(self) -> None:
        change = partial(for_early_readers, only=self._workspace.page_targets)
        self._workspace.edit_book(tr("Suit Early Readers"), change)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.thumbnails.rest()


def _unseen_changes(before: Book, after: Book) -> list[str]:
    """What a saved look has changed that is easy to miss on the page."""
    notices = {
        tr("The look has changed the front pages."): after.matter != before.matter,
        tr("The look has changed the footer or wording."): after.wording != before.wording,
        tr("The look has changed the paper."): after.look.paper != before.look.paper,
    }
    return [notice for notice, is_true in notices.items() if is_true]
