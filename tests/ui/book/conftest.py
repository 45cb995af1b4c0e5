import pytest

from letterloom.book.book import Book
from samples import made


@pytest.fixture
def shelf(editor):
    """Five finished puzzles, with the first on screen."""
    editor.workspace.open(
        Book.of([made("officers", seed=n, title=f"Week {n}") for n in range(1, 6)])
    )
    editor.settle()
    return editor
