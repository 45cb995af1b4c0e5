"""The built-in word lists, with a look at the words of each."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QFormLayout,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QSpinBox,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from letterloom.base.translation import tr
from letterloom.book.phrases import sheet_languages
from letterloom.book.word_lists import PICTURE_LISTS, built_in_list, picture_list_name
from letterloom.lists.topics import school_list_names, theme_names
from letterloom.puzzle.picture import Picture
from letterloom.puzzle.theme_words import usual_count
from letterloom.text.languages import language_of
from letterloom.text.picture_names import suggested_pictures
from letterloom.ui import preferences
from letterloom.ui.widgets.controls import named, plain_label
from letterloom.ui.widgets.dialogs import Dialog
from letterloom.ui.widgets.picture_chooser import picture_icon


class WordListsDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Word Lists"), tr("Make Puzzle"), (720, 560))
        self.lists = named(QTreeWidget(), tr("Word lists"))
        self.lists.setHeaderHidden(True)
        self.lists.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.preview = named(QListWidget(), tr("Its words"))
        self.preview.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.preview.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.preview.setWrapping(True)
        self.preview.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.preview.setIconSize(QSize(32, 32))
        self.preview.setSpacing(2)
        self.count = named(QSpinBox(minimum=1), tr("Words in each puzzle"))
        columns, layout = QHBoxLayout(), QFormLayout(self)
        columns.addWidget(self.lists, 4)
        columns.addWidget(self.preview, 5)
        layout.addRow(plain_label(tr("Choose a list, or several to make a puzzle of each.")))
        layout.addRow(columns)
        layout.addRow(tr("Words in each puzzle"), self.count)
        layout.addRow(self.button_box)
        self._usual = self.count.value()  # until the user sets another
        self._items: dict[str, QTreeWidgetItem] = {}
        self._fill()
        self.lists.itemSelectionChanged.connect(self._follow_selection)
        self.lists.itemDoubleClicked.connect(self._accept_if_list)
        last = self._items.get(preferences.recall("word_list", ""))
        self.lists.setCurrentItem(last or self._items[theme_names()[0]])
        if not last:
            self.lists.scrollToTop()

    def chosen(self) -> list[str]:
        """The names of the selected built-in lists."""
        return [name for name, item in self._items.items() if item.isSelected()]

    def accept(self) -> None:
        if chosen := self.chosen():
            preferences.remember("word_list", chosen[0])
        super().accept()

    def _accept_if_list(self, item: QTreeWidgetItem) -> None:
        if item in self._items.values():
            self.accept()

    def _fill(self) -> None:

        def group(parent: QTreeWidgetItem, title: str, lists: dict[str, str]) -> QTreeWidgetItem:
            item = QTreeWidgetItem(parent, [title])
            for name, text in lists.items():
                self._items[name] = QTreeWidgetItem(item, [text])
            return item

        root, school = self.lists.invisibleRootItem(), school_list_names()
        titles = {name: built_in_list(name).title for name in (*school, *theme_names())}
        group(root, tr("Sight words"), {x: titles[x] for x in school if x.startswith("sight")})
        stages = {x: x.split("-")[1] for x in school if x.startswith("phonics")}
        phonics = {
            x: tr("Stage {number}: {title}", number=n, title=titles[x]) for x, n in stages.items()
        }
        group(root, tr("Phonics"), phonics)
        pictures = group(root, tr("With pictures"), {})
        kind_names = tr("Animals"), tr("Food"), tr("Everyday things")
        kinds = dict(zip(PICTURE_LISTS, kind_names, strict=True))
        for tag in sorted(sheet_languages(), key=lambda tag: (tag != "en", language_of(tag).name)):
            lists = {picture_list_name(kind, tag): text for kind, text in kinds.items()}
            group(pictures, language_of(tag).name, lists).setExpanded(tag == "en")
        themes = {x: titles[x] for x in sorted(theme_names(), key=titles.__getitem__)}
        group(root, tr("Themes"), themes).setExpanded(True)

    def _follow_selection(self) -> None:
        """Preview the current list's words, and fit the number of words to the chosen lists."""
        lists = list(map(built_in_list, self.chosen()))
        self.preview.clear()
        self.accept_button.setEnabled(bool(lists))
        self.count.setEnabled(bool(lists))
        if not lists:
            return
        current = (x for x, item in self._items.items() if item is self.lists.currentItem())
        shown = next(map(built_in_list, current), lists[0])
        texts = tuple(entry.text for entry in shown.entries)
        emojis = suggested_pictures(texts, shown.language or "en")
        for text, emoji in zip(texts, emojis, strict=True):
            item = QListWidgetItem(text, self.preview)
            if shown.has_pictures:
                item.setIcon(picture_icon(Picture(emoji=emoji)))
        is_usual = self.count.value() == self._usual
        self.count.setMaximum(min(len(each.entries) for each in lists))
        if is_usual:
            self.count.setValue(usual_count(shown))
            self._usual = self.count.value()
