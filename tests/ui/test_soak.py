from letterloom.storage import documents
from soaking import Soak


def test_random_actions_raise_nothing_and_leave_a_document_that_saves(editor, tmp_path):
    soak = Soak(editor, tmp_path, seed=7)
    for _ in range(250):
        soak.step()
    editor.window.workspace.interrupt()
    assert soak.counts["during a run"] > 0
    assert documents.decode(documents.encode(editor.document.book)) == editor.document.book
