"""Finds every text of a window, and those that do not fit where they are shown."""

import html
import re

from PySide6.QtCore import QModelIndex, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QListView,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QStyle,
    QStyleOptionButton,
    QStyleOptionComboBox,
    QStyleOptionFrame,
    QTabBar,
    QToolButton,
    QWidget,
)

LAPTOP = QSize(1366, 700)
_PROPERTIES = (
    *("text", "title", "windowTitle", "placeholderText", "prefix", "suffix", "specialValueText"),
    *("toolTip", "statusTip", "iconText", "accessibleName", "accessibleDescription"),
)
_Role = Qt.ItemDataRole
_ROLES = (
    *(_Role.DisplayRole, _Role.ToolTipRole, _Role.StatusTipRole),
    *(_Role.AccessibleTextRole, _Role.AccessibleDescriptionRole),
)
_MOST_ROWS = 300


def parts_of(window):
    """The window and the widgets in it, with its menus but without its other windows."""
    inner = window.findChildren(QWidget)
    return [window, *(x for x in inner if x.window() is window or isinstance(x, QMenu))]


def place_of(widget):
    """Where to look in the source: the widget's class, after the nearest that is Letterloom's."""
    owner = widget
    while owner.parentWidget() and not type(owner).__module__.startswith("letterloom"):
        owner = owner.parentWidget()
    return " > ".join(dict.fromkeys(type(x).__name__ for x in (owner, widget)))


def texts_in(window):
    """Each widget with each text that it shows or tells a screen reader, now or when unhidden."""
    for widget in parts_of(window):
        for text in _texts_of(widget):
            if isinstance(text, str) and text:
                is_markup = text.startswith("<qt>")
                yield (
                    widget,
                    html.unescape(re.sub("<.*?>", " ", text)).strip() if is_markup else text,
                )


def _texts_of(widget):
    actions = {*widget.actions(), *(x for x in widget.children() if isinstance(x, QAction))}
    for each in (widget, *actions):
        yield from map(each.property, _PROPERTIES)
    if isinstance(widget, QTabBar):
        for at in range(widget.count()):
            yield from (widget.tabText(at), widget.tabToolTip(at))
    elif isinstance(widget, QHeaderView):
        for at in range(widget.count() if not widget.isHidden() else 0):
            yield from (widget.model().headerData(at, widget.orientation(), x) for x in _ROLES)
    elif isinstance(widget, QComboBox | QAbstractItemView) and widget.model():
        is_flat = isinstance(widget, QComboBox | QListView)
        yield from _cells(widget.model(), QModelIndex(), is_flat, widget.inherits("QTreeView"))


def _cells(model, parent, has_one_column, has_branches):
    for row in range(min(_MOST_ROWS, model.rowCount(parent))):
        for column in range(1 if has_one_column else model.columnCount(parent)):
            yield from map(model.index(row, column, parent).data, _ROLES)
        if has_branches:
            yield from _cells(model, model.index(row, 0, parent), False, True)


def cut_off(window):
    """A line on each visible text that lacks room, and on a window too large for a laptop."""
    if window.size().boundedTo(LAPTOP) != window.size():
        yield f"{place_of(window)} is {window.width()} × {window.height()}"
    for widget in filter(QWidget.isVisible, parts_of(window)):
        if widget.objectName() == "qt_toolbar_ext_button":
            yield f"{place_of(widget)}: the toolbar has no room for all its buttons"
        for text, needed, room in _measured(widget):
            seen = room.boundedTo(_size_in_view(widget))
            lack = (needed - seen).expandedTo(QSize(0, 0))
            if text and not lack.isNull():
                yield f"{place_of(widget)}: {text!r} lacks {lack.width()} × {lack.height()} pixels"


def _size_in_view(widget):
    """How much of a widget its parents leave to be seen, or to be reached by scrolling."""
    box, inner = widget.rect(), widget
    while not inner.isWindow():
        box.translate(inner.pos())
        inner = inner.parentWidget()
        area = inner.parentWidget()
        if isinstance(area, QAbstractScrollArea) and area.viewport() is inner:
            if area.horizontalScrollBar().isVisible():
                box = QRect(0, box.y(), box.width(), box.height())
            if area.verticalScrollBar().isVisible():
                box = QRect(box.x(), 0, box.width(), box.height())
        box &= inner.rect()
    return box.size()


def _measured(widget):
    """Each text of a widget, with the size that it needs and the size that it has."""
    metrics = widget.fontMetrics()

    def line(text):
        return QSize(metrics.size(Qt.TextFlag.TextShowMnemonic, text).width(), metrics.height())

    if isinstance(widget, QLabel) and widget.wordWrap():
        yield widget.text(), _wrapped_size(widget), widget.size()
    elif isinstance(widget, QLabel):
        yield widget.text(), QLabel.sizeHint(widget), widget.size()
    elif isinstance(widget, QAbstractButton) and not _shows_only_icon(widget):
        needed = widget.sizeHint()
        if isinstance(widget, QPushButton):  # whose hint is never less than a usual button
            text_size = metrics.size(Qt.TextFlag.TextShowMnemonic, widget.text())
            needed = needed.boundedTo(text_size + QSize(_width_beside_text(widget), 0))
        yield widget.text(), needed, widget.size()
    elif isinstance(widget, QComboBox) and not widget.isEditable():
        text = widget.currentText() or widget.placeholderText()
        has_icon = not widget.itemIcon(widget.currentIndex()).isNull()
        icon = QSize(widget.iconSize().width() + 4 if has_icon else 0, 0)
        yield text, line(text) + icon, QSize(_field_width(widget), widget.height())
    elif isinstance(widget, QLineEdit):
        is_spin_box = isinstance(widget.parentWidget(), QAbstractSpinBox)
        text = widget.text() if is_spin_box else "" if widget.text() else widget.placeholderText()
        yield text, line(text), QSize(_line_width(widget), widget.height())
    elif isinstance(widget, QPlainTextEdit) and widget.document().isEmpty():
        margin, text = int(widget.document().documentMargin()), widget.placeholderText()
        room = widget.viewport().size() - QSize(margin, margin)
        box = metrics.boundingRect(QRect(QPoint(), room), Qt.TextFlag.TextWordWrap, text)
        yield text, box.size(), room
    elif isinstance(widget, QTabBar):
        for at in range(widget.count()):
            text = widget.tabText(at)
            yield text, line(text), (widget.tabRect(at) & widget.rect()).size()
    elif isinstance(widget, QHeaderView) and widget.orientation() == Qt.Orientation.Horizontal:
        for at in (at for at in range(widget.count()) if not widget.isSectionHidden(at)):
            text = str(widget.model().headerData(at, widget.orientation(), _Role.DisplayRole) or "")
            yield text, line(text) + QSize(8, 0), QSize(widget.sectionSize(at), widget.height())


def _wrapped_size(label):
    """The size of a label's text. Qt's own answer is never less than the label's minimum."""
    space = label.contentsRect().adjusted(*(label.margin() * x for x in (1, 1, -1, -1)))
    if label.textFormat() == Qt.TextFormat.RichText:
        return QSize(label.width(), label.heightForWidth(label.width()))
    box = label.fontMetrics().boundingRect(space, Qt.TextFlag.TextWordWrap, label.text())
    return box.size() + label.size() - space.size()


def _shows_only_icon(button):
    if not isinstance(button, QToolButton) or button.icon().isNull():
        return False
    return button.toolButtonStyle() == Qt.ToolButtonStyle.ToolButtonIconOnly


def _width_beside_text(button):
    button.initStyleOption(option := QStyleOptionButton())
    inside = button.style().subElementRect(QStyle.SubElement.SE_PushButtonContents, option, button)
    icon = 0 if button.icon().isNull() else button.iconSize().width()
    return button.width() - inside.width() + icon


def _field_width(box):
    box.initStyleOption(option := QStyleOptionComboBox())
    kind, field = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
    return box.style().subControlRect(kind, option, field, box).width()


def _line_width(edit):
    edit.initStyleOption(option := QStyleOptionFrame())
    contents = edit.style().subElementRect(QStyle.SubElement.SE_LineEditContents, option, edit)
    buttons = sum(x.width() for x in edit.findChildren(QToolButton) if x.isVisible())
    return contents.marginsRemoved(edit.textMargins()).width() - buttons - 2
