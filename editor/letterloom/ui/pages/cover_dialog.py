"""Design a book's cover beside its preview, and export it or its blank template."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from letterloom.base.files import suggested_name
from letterloom.base.progress import Report
from letterloom.base.translation import quoted, tr, tr_in
from letterloom.book.settings.setting import Setting
from letterloom.book.settings.table import SETTINGS
from letterloom.export.collation import dictionary_order
from letterloom.export.options import ExportOptions
from letterloom.export.paged.painter import PagePainter
from letterloom.export.paged.typesetter import Typesetter, load_fonts
from letterloom.export.plan import ExportPlan
from letterloom.sheet.content.sections import Content
from letterloom.sheet.cover import wrap
from letterloom.sheet.layout.pages import Pagination
from letterloom.sheet.layout.primitives import Page
from letterloom.ui.book.settings_panel import SettingsPanel
from letterloom.ui.files.handing_out import wait_until_made
from letterloom.ui.pages.colour_box import colour_box
from letterloom.ui.pages.large_picture import picture_button
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.controls import plain_label, push_button
from letterloom.ui.widgets.dialogs import Dialog
from letterloom.ui.widgets.layouts import side_by_side, stacked
from letterloom.ui.workspace.waiting import run_in_background
from letterloom.ui.workspace.workspace import Workspace

_AROUND = 12


class _CoverPanel(SettingsPanel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("Cover settings"), workspace)
        front, back = (
            self.section(tr_in("of a cover", "Front")),
            self.section(tr_in("of a cover", "Back and spine")),
        )
        for name in ("book_title", "subtitle", "byline", "cover_design"):
            self.add_row(front, SETTINGS[name])
        colour, picture = SETTINGS["cover_colour"], SETTINGS["cover_picture"]
        self.add_control(front, colour, colour_box(self, colour, tr_in("colour", "Automatic")))
        self.add_control(front, picture, picture_button(self, picture))
        for name in ("cover_title_place", "cover_puzzle", "cover_badge"):
            self.add_row(front, SETTINGS[name])
        for name in ("cover_text", "cover_paper"):
            self.add_row(back, SETTINGS[name])
        self.fields.refresh()

    def why_disabled(self, setting: Setting) -> str:
        if setting.name == "cover_picture" and self.workspace.book.matter.cover_design == "letters":
            return tr("This design has no picture.")
        return "" if setting.name == "subtitle" else super().why_disabled(setting)


class _CoverView(QWidget):
    def __init__(self, typesetter: Typesetter) -> None:
        super().__init__()
        self._painter = PagePainter(typesetter)
        self.page: Page | None = None
        self.setAccessibleName(tr("Cover preview"))
        self.setMinimumSize(420, 300)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().window().color().darker(125))
            if self.page:
                width, height = self.page.size
                scale = min(
                    (self.width() - 2 * _AROUND) / width, (self.height() - 2 * _AROUND) / height
                )
                painter.translate(
                    (self.width() - scale * width) / 2, (self.height() - scale * height) / 2
                )
                painter.scale(scale, scale)
                painter.setClipRect(paper := QRectF(0, 0, width, height))
                painter.fillRect(paper, Qt.GlobalColor.white)
                self._painter.paint(painter, self.page)


class CoverDialog(Dialog):
    """Its settings are the document's own, so they take effect at once and can be undone."""

    def __init__(self, workspace: Workspace, window: QWidget, pages: int) -> None:
        super().__init__(window, tr_in("of a book", "Cover"), tr("Export Cover…"))
        self.resize(window.size() * 0.9)
        self._workspace, self._pages, self._typesetter = workspace, pages, Typesetter()
        self.panel, self.view = _CoverPanel(workspace), _CoverView(self._typesetter)
        self.panel.setFixedWidth(
            max(20 * self.fontMetrics().height(), self.panel.minimumSizeHint().width())
        )
        self.guides = QCheckBox(tr("Show the guides"))
        self.guides.setChecked(True)
        self.facts, self.news = plain_label(), plain_label()
        self.cancel_button.setText(tr("Close"))
        template = push_button(
            tr("Export Blank Template…"), partial(self._export, "cover_template")
        )
        self.button_box.addButton(template, self.button_box.ButtonRole.ActionRole)
        preview = QWidget()
        preview.setLayout(stacked(self.view, self.guides, self.facts, self.news, grows=self.view))
        self.setLayout(stacked(side_by_side(preview, self.panel, grows=preview), self.button_box))
        workspace.changed.connect(self._refresh)
        self.guides.toggled.connect(self._refresh)
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter ends the typing of a title, and must not export as well.
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def accept(self) -> None:
        self._export("cover")

    def reject(self) -> None:
        self._workspace.commit_typing()
        super().reject()

    def _refresh(self) -> None:
        content = Content(self._workspace.book, dictionary_order)
        page, measures, warnings = wrap.cover_of(content, self._pages, self._typesetter)
        has_guides = self.guides.isChecked()
        self.view.page = page._replace(
            items=(*page.items, *(wrap.guides(measures) if has_guides else ()))
        )
        self.view.update()
        self.facts.setText(
            " ".join([*wrap.summary(measures), *(wrap.key_to_guides() if has_guides else ())])
        )
        self.news.setText(" ".join(warnings))

    def _export(self, what: str) -> None:
        self._workspace.commit_typing()
        book, title = self._workspace.book, self._workspace.book.title()
        stem = (
            tr_in("name of a file", "{title} cover", title=title)
            if what == "cover"
            else tr_in("name of a file", "{title} cover template", title=title)
        )
        name = suggested_name(stem.strip(), ".pdf")
        kinds = {".pdf": tr("PDF"), ".png": tr("PNG picture")}
        if not (path := prompts.choose_save_path(self, tr("Export Cover"), name, kinds)):
            return
        options = (
            ExportOptions(cover=path) if what == "cover" else ExportOptions(cover_template=path)
        )

        def write(report: Report) -> bool:
            ExportPlan(book, [], options, report).write(report)
            return True

        with prompts.warning_of_errors(self):
            if run_in_background(self, tr("Exporting…"), write):
                news = tr(
                    "Exported {name} to {folder}.", name=quoted(path.name), folder=path.parent
                )
                self.news.setText(news)
                self._workspace.notices.say(news)


def design_cover(workspace: Workspace, window: QWidget) -> None:
    """Count the book's pages, and then open its cover."""
    if not wait_until_made(workspace, window):
        return
    content = Content(workspace.book, dictionary_order)

    def count_pages(report: Report) -> int:
        return Pagination(content, Typesetter()).finish(report).numbering.count

    load_fonts()
    if pages := run_in_background(window, tr("Counting the pages…"), count_pages):
        with prompts.temporary(CoverDialog(workspace, window, pages)) as dialog:
            dialog.exec()
