"""Controls that show a value of the document, and ask for an edit when the user changes them."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from letterloom.base.limits import MAX_TEXT
from letterloom.base.translation import tr, tr_in
from letterloom.text.letters import tidy
from letterloom.ui.widgets.growing_field import GrowingField
from letterloom.ui.widgets.keyboard import is_window_shortcut

Getter = Callable[[], Any]
Setter = Callable[[Any], object]
# What a getter gives where the selected puzzles differ.
MIXED = object()
_Box = TypeVar("_Box", QSpinBox, QDoubleSpinBox)


def _mixed_hint(hint: str) -> str:
    return (
        tr("{hint} (mixed)", hint=hint) if hint else tr_in("the selected puzzles differ", "Mixed")
    )


class Fields(QObject):
    """Makes controls that each show what a `getter` returns and pass edits to a `setter`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._refreshers: list[Callable[[], object]] = []
        self._committers: list[Callable[[], None]] = []

    def refresh(self) -> None:
        """Make every control show its current value. Text that is still being typed is left."""
        for refresh in self._refreshers:
            refresh()

    def on_refresh(self, refresh: Callable[[], object]) -> None:
        self._refreshers.append(refresh)

    def commit(self) -> None:
        """Pass any text that is still being typed to its control's setter."""
        for commit in self._committers:
            commit()

    def choice(
        self,
        options: Mapping[Any, str],
        getter: Getter,
        setter: Setter,
        other: Callable[[], str] = str,
    ) -> QComboBox:
        """A drop-down list of the labels in `options`. `other` labels any value not among them."""
        box, values = QComboBox(), list(options)
        box.addItems(list(options.values()))
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setMinimumContentsLength(8)

        def show() -> None:
            if (value := getter()) not in values:
                box.setPlaceholderText(
                    tr_in("the selected puzzles differ", "Mixed") if value is MIXED else other()
                )
            box.setCurrentIndex(values.index(value) if value in values else -1)

        box.currentIndexChanged.connect(self._bind(box, show, lambda index: setter(values[index])))
        return box

    def check(self, text: str, getter: Getter, setter: Setter) -> QCheckBox:
        box, states = QCheckBox(text), Qt.CheckState

        def show() -> None:
            value = getter()
            box.setTristate(value is MIXED)
            state = states.Checked if value else states.Unchecked
            box.setCheckState(states.PartiallyChecked if value is MIXED else state)

        changed = self._bind(box, show, setter)
        box.clicked.connect(lambda: changed(box.isChecked()))
        return box

    def number(
        self, span: tuple[int, int], getter: Getter, setter: Setter, unit: str = ""
    ) -> QSpinBox:
        box = QSpinBox(suffix=unit)
        box.setRange(*span)
        return self.bind_number(box, getter, setter)

    def bind_number(self, box: _Box, getter: Getter, setter: Setter) -> _Box:
        """Connect a spin box to a value. A typed number applies only when it is finished."""
        box.setKeyboardTracking(False)
        line, is_typed = box.lineEdit(), False
        line.setPlaceholderText(tr_in("the selected puzzles differ", "Mixed"))

        def show() -> None:
            if is_typed:
                return
            if (value := getter()) is MIXED:
                line.clear()
            elif box.value() != value or not line.text():
                box.setValue(value)

        def note_typing() -> None:
            nonlocal is_typed
            is_typed = True

        def take(value: float) -> None:
            nonlocal is_typed
            is_typed = False
            changed(value)

        def finish() -> None:
            nonlocal is_typed
            was_typed, is_typed = is_typed, False
            if was_typed:
                has_number = box.hasAcceptableInput()
                with QSignalBlocker(box):
                    box.interpretText()
                if has_number:
                    changed(box.value())

        changed: Setter = self._bind(box, show, setter)
        line.textEdited.connect(note_typing)
        box.valueChanged.connect(take)
        box.editingFinished.connect(finish)
        self._committers.append(finish)
        return box

    def text(self, getter: Getter, setter: Setter, hint: str = "", live: bool = True) -> QLineEdit:
        """A one-line text field. If `live` it applies each keystroke, or else when it is left."""
        line = QLineEdit()
        line.setMaxLength(100 * MAX_TEXT)  # so that too long a text is refused, not cut

        def show() -> None:
            value = getter()
            line.setPlaceholderText(_mixed_hint(hint) if value is MIXED else hint)
            text = "" if value is MIXED else value
            # Leave a space that was just typed, and text that is still being typed.
            if tidy(line.text()) != text and (live or not line.isModified()):
                line.setText(text)

        def finish() -> None:
            if line.isModified():
                line.setModified(False)
                changed(line.text())

        changed = self._bind(line, show, setter)
        if live:
            line.textEdited.connect(changed)
        else:
            line.editingFinished.connect(finish)
            self._committers.append(finish)
        return line

    def long_text(self, getter: Getter, setter: Setter, hint: str) -> GrowingField:
        """A field for one line of text that may be long, and so wraps and grows."""
        edit = GrowingField()

        def show() -> None:
            is_mixed = (value := getter()) is MIXED
            edit.setPlaceholderText(_mixed_hint(hint) if is_mixed else hint)
            if tidy(edit.text()) != (text := "" if is_mixed else value):
                edit.setPlainText(text)
                edit.moveCursor(QTextCursor.MoveOperation.End)

        changed = self._bind(edit, show, setter)
        edit.textChanged.connect(lambda: changed(edit.text()))
        return edit

    def paragraphs(self, getter: Getter, setter: Setter, hint: str) -> QPlainTextEdit:
        edit = QPlainTextEdit(placeholderText=hint, tabChangesFocus=True, undoRedoEnabled=False)
        edit.setFixedHeight(5 * edit.fontMetrics().lineSpacing())

        def show() -> None:
            typed = "\n".join(filter(None, map(tidy, edit.toPlainText().splitlines())))
            if typed != getter():
                edit.setPlainText(getter())

        changed = self._bind(edit, show, setter)
        edit.textChanged.connect(lambda: changed(edit.toPlainText()))
        return edit

    def _bind(self, control: QWidget, show: Callable[[], object], setter: Setter) -> Setter:
        """Have `show` update the control at each refresh. Returns the function to pass edits to."""

        def refresh() -> None:
            with QSignalBlocker(control):
                show()

        def changed(value: object) -> None:
            setter(value)
            refresh()  # a refused edit must not stay on show

        self.on_refresh(refresh)
        control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        control.installEventFilter(self)
        return changed

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Scrolling the panel must not change a setting.
        is_wheel = event.type() == QEvent.Type.Wheel
        if is_wheel and isinstance(watched, QWidget) and not watched.hasFocus():
            event.ignore()
            return True
        return is_window_shortcut(event)
