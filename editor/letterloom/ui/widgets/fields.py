"""Controls that show a value of the document, and ask for an edit when the user changes them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import pairwise
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QLayout,
    QLineEdit,
    QScrollArea,
    QSpinBox,
    QTabWidget,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from letterloom.base.limits import MAX_TEXT
from letterloom.base.translation import tr
from letterloom.text.letters import tidy
from letterloom.ui import preferences
from letterloom.ui.widgets.prompts import plain_label, plain_tip

Value = TypeVar("Value")


def belongs_to_window(event: QEvent, undo_too: bool = True) -> bool:
    """Whether a text field should leave this key alone.

    On Linux a field would take Ctrl+E and Ctrl+K as Emacs does, and Export would seem dead.
    """
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    if event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo):
        return undo_too
    is_control = event.modifiers() == Qt.KeyboardModifier.ControlModifier
    return is_control and event.key() in (Qt.Key.Key_E, Qt.Key.Key_K)


class Fields(QObject):
    """Makes controls, and keeps them in step with the document through `refresh`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._refreshers: list[Callable[[], object]] = []

    def refresh(self) -> None:
        for refresh in self._refreshers:
            refresh()

    def on_refresh(self, refresh: Callable[[], object]) -> None:
        self._refreshers.append(refresh)

    def choice(
        self, options: Mapping[Value, str], get: Callable[[], Value], put: Callable[[Value], object]
    ) -> QComboBox:
        box, values = QComboBox(), list(options)
        box.addItems(list(options.values()))
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setMinimumContentsLength(8)
        self._bind(
            box,
            lambda: box.setCurrentIndex(values.index(get()) if get() in values else -1),
            box.currentIndexChanged,
            lambda index: put(values[index]),
        )
        return box

    def check(self, text: str, get: Callable[[], bool], put: Callable[[bool], object]) -> QCheckBox:
        box = QCheckBox(text)
        self._bind(box, lambda: box.setChecked(get()), box.toggled, put)
        return box

    def number(
        self,
        span: tuple[int, int],
        get: Callable[[], int],
        put: Callable[[int], object],
        unit: str = "",
    ) -> QSpinBox:
        box = QSpinBox(suffix=unit)
        box.setKeyboardTracking(False)
        box.setRange(*span)

        def show() -> None:
            if box.value() != get():
                box.setValue(get())

        self._bind(box, show, box.valueChanged, put)
        return box

    def text(
        self,
        get: Callable[[], str],
        put: Callable[[str], object],
        hint: str = "",
        live: bool = True,
    ) -> QLineEdit:
        """A `live` field applies each keystroke. Others wait for Enter or loss of focus."""
        line = QLineEdit(placeholderText=hint)
        line.setMaxLength(100 * MAX_TEXT)  # so that too long a text is refused, not cut

        def show() -> None:
            # Leave a space that was just typed, and text that is still being typed.
            if tidy(line.text()) != get() and (live or not line.isModified()):
                line.setText(get())

        def finished() -> None:
            was_modified = line.isModified()
            line.setModified(False)
            if was_modified:
                put(line.text())

        if live:
            self._bind(line, show, line.textEdited, put)
        else:
            self._bind(line, show, line.editingFinished, finished)
        return line

    def _bind(
        self, control: QWidget, show: Callable[[], object], signal: Any, put: Callable[..., object]
    ) -> None:
        def refresh() -> None:
            with QSignalBlocker(control):
                show()

        def changed(*value: object) -> None:
            put(*value)
            refresh()  # a refused edit must not stay on show

        self.on_refresh(refresh)
        signal.connect(changed)
        control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        control.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Scrolling the panel must not change a setting.
        if (
            event.type() == QEvent.Type.Wheel
            and isinstance(watched, QWidget)
            and not watched.hasFocus()
        ):
            event.ignore()
            return True
        return belongs_to_window(event)


class Section(QWidget):
    """A titled group of rows. With a `fold_key` it starts folded, and remembers how it was left."""

    def __init__(self, title: str, fold_key: str = "") -> None:
        super().__init__()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        self._body = QWidget(self)
        self._form = QFormLayout(self._body)
        self._form.setContentsMargins(2, 0, 0, 0)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._fold_key = f"unfolded/{fold_key}"
        self.heading = self._fold_button(title) if fold_key else plain_label(title)
        self.heading.setAccessibleName(title)
        font = self.heading.font()
        font.setBold(True)
        self.heading.setFont(font)
        layout.addWidget(self.heading)
        layout.addWidget(self._body)

    def add(self, control: QWidget, name: str, tip: str = "", labelled: bool = True) -> None:
        describe(control, name, tip)
        if labelled and not isinstance(control, QCheckBox):
            self._form.addRow(name, control)
        else:
            self._form.addRow(control)

    @cached_property
    def least_width(self) -> int:
        """Folded or not, so that unfolding does not push the board aside."""
        return self._form.minimumSize().width()

    def show_row(self, control: QWidget, visible: bool) -> None:
        self._form.setRowVisible(control, visible)

    def _fold_button(self, title: str) -> QWidget:
        button = QToolButton(autoRaise=True)
        button.setText(title)
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        button.setIconSize(QSize(10, 10))

        def unfold(unfolded: bool) -> None:
            self._body.setVisible(unfolded)
            button.setArrowType(Qt.ArrowType.DownArrow if unfolded else Qt.ArrowType.RightArrow)
            button.setAccessibleDescription(tr("Unfolded") if unfolded else tr("Folded"))

        def toggle() -> None:
            unfold(self._body.isHidden())
            preferences.remember(self._fold_key, not self._body.isHidden())

        unfold(preferences.recall(self._fold_key, False))
        button.clicked.connect(toggle)
        return button


def describe(control: QWidget, name: str, tip: str = "") -> None:
    control.setAccessibleName(name)
    control.setAccessibleDescription(tip)
    control.setToolTip(plain_tip(tip))


def tool_button(action: QAction) -> QToolButton:
    button = QToolButton(autoRaise=True)
    button.setDefaultAction(action)
    button.setAccessibleName(action.iconText())
    return button


def tab_in_reading_order(parts: Iterable[QWidget | None]) -> None:
    """Follow the layouts, rather than the order in which controls happened to be made."""
    for first, second in pairwise(control for part in parts for control in _controls(part)):
        QWidget.setTabOrder(first, second)


def _controls(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QTabWidget):
        yield part.tabBar()
        yield from filter(None, map(part.widget, range(part.count())))
    elif isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from _controls(item.widget() or item.layout())
    elif part is not None and part.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield part
    elif part is not None:
        yield from _controls(part.layout())


class Panel(QScrollArea):
    """Sections, one under another."""

    def __init__(self, name: str) -> None:
        super().__init__(widgetResizable=True)
        self.fields = Fields(self)
        self._sections: list[Section] = []
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        body = QWidget()
        self._column = QVBoxLayout(body)
        self._column.setSpacing(12)
        self._column.addStretch()
        self.setWidget(body)

    def section(self, title: str, fold_key: str = "") -> Section:
        section = Section(title, fold_key)
        self._sections.append(section)
        self._column.insertWidget(self._column.count() - 1, section)
        return section

    def minimumSizeHint(self) -> QSize:
        widest = max((section.least_width for section in self._sections), default=0)
        return QSize(widest + self.verticalScrollBar().sizeHint().width() + 24, 100)
