"""Bring the document up to date with the file that its words came from."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from letterloom.base.translation import tr, tr_in
from letterloom.book.revising.lists import lists_of
from letterloom.book.revising.updates import as_word_list, plan_update, with_update
from letterloom.lists.choices import LIST_SUFFIXES
from letterloom.lists.pairing import pair_lists
from letterloom.lists.reading import Reading
from letterloom.lists.sources import found_file, joined, natural_order, source_for
from letterloom.ui.files.handing_out import wait_until_made
from letterloom.ui.revising.update_dialog import OTHER_FILE, UpdateDialog
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.prompts import ButtonRole
from letterloom.ui.words.reading import read_list_file
from letterloom.ui.workspace.example import has_example_words
from letterloom.ui.workspace.side_effects import changed_sheets_notice
from letterloom.ui.workspace.waiting import run_in_background
from letterloom.ui.workspace.workspace import Workspace


def update_from_file(workspace: Workspace, window: QWidget, asks: bool = False) -> None:
    """Read the document's files again. If they are unknown or gone, or it `asks`, choose them."""
    sources, document = workspace.book.sources, workspace.document.path
    paths = [path for source in sources if (path := found_file(source, document))]
    if asks or not paths or len(paths) < len(sources):
        kinds = prompts.file_filter(tr("Word lists"), LIST_SUFFIXES)
        chosen = prompts.choose_files(window, tr("Update from File"), kinds, several=True)
        paths = sorted(chosen, key=natural_order)
    readings, pools = dict[Path, Reading](), list[Reading]()
    with prompts.warning_of_errors(window):
        for path in paths:
            if not (reading := read_list_file(window, path, earlier=source_for(path, sources))):
                return
            if reading.choices.is_pool:
                pools.append(reading)
            else:
                readings[path] = reading
        if len(readings) == 1:  # its name must not become the title of a lone puzzle
            (only,) = readings.values()
            _review(workspace, window, replace(only, notices=only.all_notices(True)), pools)
        elif paths:
            _review(workspace, window, joined(readings), pools)


def offer_update(workspace: Workspace, window: QWidget, reading: Reading) -> bool:
    """If most of these lists are in the book already, ask before doubling it.

    Returns False if they are to be added as new puzzles.
    """
    old = [as_word_list(x) for x in lists_of(workspace.book).values() if not has_example_words(x)]
    pairs = pair_lists(old, reading.lists)
    if 2 * len(pairs) <= len(reading.lists):
        return False
    question = tr(
        "Lists that the document already has, by their titles or words: {known} of {total}.",
        known=len(pairs),
        total=len(reading.lists),
    )
    buttons = {
        ButtonRole.AcceptRole: tr_in("the document, from lists", "Update It from Them…"),
        ButtonRole.ActionRole: tr("Add Them as New Puzzles"),
        ButtonRole.RejectRole: tr("Cancel"),
    }
    if (pressed := prompts.ask(window, question, buttons)) == ButtonRole.AcceptRole:
        with prompts.warning_of_errors(window):
            _review(workspace, window, reading)
    return pressed != ButtonRole.ActionRole


def _review(
    workspace: Workspace, window: QWidget, reading: Reading, pools: Sequence[Reading] = ()
) -> None:
    """Show what would change, and make the accepted changes as one undo step."""
    if not wait_until_made(workspace, window):  # or results would arrive behind the comparison
        return
    before = workspace.book
    compare = partial(plan_update, before, reading.lists, [pool.lists[0] for pool in pools])
    sources = [source for each in (reading, *pools) for source in each.sources]
    if not (update := run_in_background(window, tr("Comparing…"), compare)):
        return
    files = [Path(source.path).name for source in sources]
    with prompts.temporary(UpdateDialog(window, update, files, reading.notices)) as dialog:
        result, accepted = dialog.exec(), dialog.accepted_differences()
    if result == OTHER_FILE:
        update_from_file(workspace, window, asks=True)
        return

    if result and workspace.edit_book(
        tr("Update from File"), lambda _: with_update(update, accepted, sources)
    ):
        news = tr("Changes made: {count}. All else is as it was.", count=len(accepted))
        workspace.notices.say(news, changed_sheets_notice(before, workspace.book))
