"""A scrolling column of titled sections."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from letterloom.ui.widgets.colours import faded
from letterloom.ui.widgets.controls import make_bold, plain_label, set_name_and_tip
from letterloom.ui.widgets.fields import Fields
from letterloom.ui.widgets.fitting import fit_choices, wrap_text
from letterloom.ui.widgets.fold_heading import FoldHeading
from letterloom.ui.widgets.keyboard import first_control

_SIDE = 10  # between a section's edges and its rows
_MARK_MS, _MARK_ALPHA = 1600, 70


class Row(NamedTuple):
    """A control in its section, as a search finds it."""

    section: "PanelSection"
    control: QWidget
    name: str
    tip: str
    other_names: tuple[str, ...] = ()

    def choices(self) -> Iterator[str]:
        """The names of what can be chosen in the control, and of its parts."""
        yield from self.other_names
        for part in (self.control, *self.control.findChildren(QWidget)):
            if isinstance(part, QComboBox):
                yield from map(part.itemText, range(part.count()))
            elif isinstance(part, QAbstractButton):
                yield " ".join(part.text().split())
            yield part.accessibleName()


class PanelSection(QWidget):
    """A titled group of rows. With a `fold_key` it starts folded."""

    toggled = Signal(bool)  # True when it is unfolded

    def __init__(self, title: str, fold_key: str = "", own_layout: QLayout | None = None) -> None:
        """A section with its `own_layout` arranges its body itself, and has no rows to `add`."""
        super().__init__()
        self.title, self.fold_key = title, fold_key
        self.rows: list[Row] = []
        self._mark: QVariantAnimation | None = None
        self._marked: QWidget = self
        self.body = QWidget(self)
        self._form = QFormLayout()
        self.body.setLayout(self._form if own_layout is None else own_layout)
        self._form.setContentsMargins(_SIDE, 2, _SIDE, 9)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self._top = QHBoxLayout()
        self.heading = self.make_heading()
        self._top.addWidget(self.heading)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(self._top)
        layout.addWidget(self.body, 1)

    def make_heading(self) -> QWidget:
        if not self.fold_key:
            make_bold(label := plain_label(self.title))
            self._top.setContentsMargins(_SIDE, 7, _SIDE, 3)
            return label
        button = FoldHeading(self.title, _SIDE - 2)
        button.clicked.connect(lambda: self.set_unfolded(not self.is_unfolded))
        self.toggled.connect(button.show_state)
        self._top.setContentsMargins(2, 0, 2, 0)  # room for the focus ring
        self.body.hide()
        return button

    def add(
        self,
        control: QWidget,
        name: str,
        tip: str = "",
        labelled: bool = True,
        other_names: tuple[str, ...] = (),
    ) -> None:
        """Add a row for `control`, with `name` as its label and its name for screen readers."""
        set_name_and_tip(control, name, tip)
        if labelled and not isinstance(control, QCheckBox):
            self._form.addRow(plain_label(name, wrap=False), control)
        else:
            self._form.addRow(control)
        if name:
            self.rows.append(Row(self, control, name, tip, other_names))

    def put_beside_heading(self, control: QWidget, name: str, tip: str) -> None:
        """Add a control that governs the whole section, without taking a row for it."""
        set_name_and_tip(control, name, tip)
        self._top.setSpacing(_SIDE)
        self._top.addWidget(control, 1)
        self.rows.append(Row(self, control, name, tip))

    def add_caption(self, text: str = "") -> QLabel:
        font = (label := plain_label(text)).font()
        font.setPointSizeF(0.9 * font.pointSizeF())
        label.setFont(font)
        label.setContentsMargins(0, 0, 0, 4)
        self._form.addRow(label)
        return label

    def show_row(self, control: QWidget, visible: bool) -> None:
        self._form.setRowVisible(control, visible)

    @property
    def is_unfolded(self) -> bool:
        return not self.body.isHidden()

    def set_unfolded(self, unfolded: bool) -> None:
        if self.fold_key and unfolded != self.is_unfolded:
            self.body.setVisible(unfolded)
            self.toggled.emit(unfolded)

    def unfold(self) -> None:
        self.set_unfolded(True)

    def offers(self, control: QWidget) -> bool:
        """Whether `uncover` would put a control on show. Some are only for certain puzzles."""
        return control.parent() is not self.body or self._form.isRowVisible(control)

    def uncover(self, control: QWidget) -> None:
        self.unfold()

    def least_width(self) -> int:
        """The width of the widest row that can neither wrap nor shorten its text."""
        controls = (row.control for row in self.rows)
        rigid = (x for x in controls if not isinstance(x, QCheckBox | QPushButton))
        return max((x.minimumSizeHint().width() for x in rigid), default=0) + 2 * _SIDE

    def fit_to(self, width: int) -> None:
        """Wrap the text of buttons, and put a label above a box whose choices need the width."""
        width -= 2 * _SIDE
        for control in (row.control for row in self.rows if self.is_unfolded):
            if isinstance(control, QCheckBox | QPushButton):
                wrap_text(control, width)
            elif isinstance(control, QComboBox) and control.parent() is self.body:
                fit_choices(control, width)

    @property
    def is_marked(self) -> bool:
        return self._mark is not None and self._mark.state() == self._mark.State.Running

    def mark(self, control: QWidget) -> None:
        """Tint the section for a moment, and the row of `control` more, to draw the eye there."""
        if self._mark is None:
            self._mark = QVariantAnimation(self, startValue=1.0, endValue=0.0, duration=_MARK_MS)
            self._mark.setKeyValueAt(0.5, 1.0)
            self._mark.valueChanged.connect(lambda: self.update())
        self._marked = control
        self._mark.stop()
        self._mark.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            rule = faded(self.palette().windowText().color(), 36)
            painter.setPen(rule)
            painter.drawLine(_SIDE, 0, self.width() - _SIDE, 0)
            if self._mark and self.is_marked:
                accent = self.palette().highlight().color()
                alpha = round(_MARK_ALPHA * self._mark.currentValue())
                painter.fillRect(self.rect(), faded(accent, alpha // 3))
                top = self._marked.mapTo(self, QPoint()).y() - 3
                height = self._marked.height() + 6
                painter.fillRect(0, top, self.width(), height, faded(accent, alpha))


class Panel(QScrollArea):
    """A scrolling column of sections, whose controls are made by its `fields`."""

    def __init__(self, name: str) -> None:
        super().__init__(widgetResizable=True)
        self.fields = Fields(self)
        self.sections: list[PanelSection] = []
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        body = QWidget()
        # A click on a disabled control must not leave the keys with the word list.
        body.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._column = QVBoxLayout(body)
        self._column.setContentsMargins(0, 0, 0, 2)
        self._column.setSpacing(0)
        self._column.addStretch(1)
        self.setWidget(body)

    def section(self, title: str, fold_key: str = "") -> PanelSection:
        """Add a titled section at the bottom, and return it. With a `fold_key` it can fold."""
        return self.add_section(PanelSection(title, fold_key))

    def add_section(self, section: PanelSection) -> PanelSection:
        self.sections.append(section)
        self._column.insertWidget(self._column.count() - 1, section)
        section.toggled.connect(self._fit_rows)
        return section

    def give_spare_room(self, section: PanelSection, takes_it: bool) -> None:
        self._column.setStretchFactor(section, 1000 if takes_it else 0)

    def rows(self) -> list[Row]:
        return [row for section in self.sections for row in section.rows]

    def reveal(self, fold_key: str) -> None:
        """Unfold the section that has this key, focus it and scroll to it."""
        section = next(x for x in self.sections if x.fold_key == fold_key)
        section.unfold()
        self._bring_forward(section, section.heading)

    def go_to(self, row: Row) -> None:
        """Bring a row into view and focus it. If it is not offered now, go to its section."""
        section, control = row[:2]
        section.uncover(control)
        self._bring_forward(section, control if section.offers(control) else section.heading)

    def scroll_to(self, section: PanelSection, control: QWidget) -> None:
        """Show as much of a section as there is room for, and in any case this control of it."""

        def scroll() -> None:
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            for y in (section.geometry().bottom(), section.y()):
                self.ensureVisible(0, y, 0, 0)
            self.ensureWidgetVisible(control, 0, 12)

        QTimer.singleShot(0, self, scroll)  # once the rows have their new places

    def _bring_forward(self, section: PanelSection, control: QWidget) -> None:
        section.mark(control)
        focus = first_control(control) or first_control(section.heading) or self
        focus.setFocus(Qt.FocusReason.TabFocusReason)
        self.scroll_to(section, control)

    def _fit_rows(self) -> None:
        # With room for the scroll bar, whose coming must not wrap the rows differently.
        width = self.width() - self.verticalScrollBar().sizeHint().width()
        for section in self.sections if self.isVisible() else ():
            section.fit_to(width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_rows()
        super().resizeEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A scroll area watches its own body. That asks for a layout when a text has changed.
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self._fit_rows()
        return super().eventFilter(watched, event)

    def minimumSizeHint(self) -> QSize:
        widest = max((section.least_width() for section in self.sections), default=0)
        widest = max(widest, 32 * self.fontMetrics().averageCharWidth())
        return QSize(widest + self.verticalScrollBar().sizeHint().width(), 100)
