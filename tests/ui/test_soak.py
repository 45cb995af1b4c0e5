from letterloom.book.settings.changes import with_changes_applied
from letterloom.storage import documents
from soaking import Soak


def test_random_actions_raise_nothing_and_leave_a_document_that_saves(editor, tmp_path):
    soak = Soak(editor, tmp_path, seed=7)
    for _ in range(250):
        soak.step()
    editor.workspace.stop()
    editor.settle()
    assert soak.counts["during a run"] > 0
    book = editor.document.book
    changed = book.updated(*(with_changes_applied(item)[0] for item in book.items))
    assert documents.decode(documents.encode(book)) == changed
