"""Controls that show a value of the document, and ask for an edit when the user changes them."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from letterloom.base.limits import MAX_TEXT
from letterloom.text.letters import tidy
from letterloom.ui.widgets.keyboard import belongs_to_window

Value = TypeVar("Value")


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
