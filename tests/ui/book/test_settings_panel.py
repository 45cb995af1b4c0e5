from PySide6.QtWidgets import QCheckBox

from driver import Driver
from letterloom.book.settings.kinds import Switch
from letterloom.book.settings.setting import Setting
from letterloom.book.settings.table import SETTINGS
from letterloom.cli.main import main
from letterloom.puzzle.edits.entries import set_presentation
from samples import list_path


def test_a_new_row_is_all_that_the_panel_and_the_command_line_need(
    own_settings, monkeypatch, capsys
):
    row = Setting(
        name="shout",
        scope="own",
        section="more",
        label="Shout the title",
        takes=Switch(),
        get=lambda puzzle: puzzle.title.isupper(),
        edit=lambda puzzle, on: set_presentation(puzzle, title=puzzle.title.upper()),
    )
    monkeypatch.setitem(SETTINGS, row.name, row)
    assert main(["make", str(list_path("months")), "--title", "Months", "--shout"]) == 0
    assert capsys.readouterr().out.startswith("MONTHS")
    editor = Driver()
    editor.control("Shout the title", QCheckBox).click()
    title = editor.puzzle.title
    editor.dispose()
    assert title == "SPACE"
