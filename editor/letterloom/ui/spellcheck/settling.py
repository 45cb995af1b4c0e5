"""The edits that settle a doubtful spelling, each one undo step."""

from collections.abc import Sequence

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import quoted, quoted_list, tr, tr_in, tr_plural
from letterloom.book.spellcheck.doubts import Doubt, Places
from letterloom.ui.workspace.side_effects import changed_sheets_notice
from letterloom.ui.workspace.workspace import Workspace


def mark_right(workspace: Workspace, doubts: Sequence[Doubt]) -> None:
    from letterloom.book.spellcheck.mending import with_right_spellings  # late, for start-up

    workspace.commit_typing()
    workspace.edit_book(tr("It Is Right"), lambda book: with_right_spellings(book, doubts))
    words = quoted_list([doubt.text for doubt in doubts], 3)
    workspace.notices.say(
        tr_plural(
            "This document now takes {words} as right. Undo brings the question back.",
            "This document now takes {words} as right. Undo brings the question back.",
            len(doubts),
            words=words,
        )
    )


def correct(workspace: Workspace, places: Places, correction: str) -> None:
    """Correct a word in all of `places`. Raises if one of them cannot take the correction."""
    from letterloom.book.spellcheck.mending import merging_notice, with_correction  # late, as above

    before, book = workspace.book, with_correction(workspace.book, places, correction)
    workspace.edit_book(tr_in("verb", "Correct Spelling"), lambda _: book)
    news = tr("{old} is now {new}.", old=quoted(places[0][1].text), new=quoted(correction))
    workspace.notices.say(
        news, merging_notice(before, places, correction), changed_sheets_notice(before, book)
    )


def correct_on_screen(workspace: Workspace, doubt: Doubt, correction: str) -> None:
    """Correct a word wherever it stands in the list on screen, or say why that cannot be done."""
    workspace.commit_typing()
    first, checked = workspace.spellchecker.on_screen()
    alike = (x for x in checked.doubts if x.text.lower() == doubt.text.lower())
    if places := [(first, x) for x in sorted(alike, key=lambda x: x.text != doubt.text)]:
        try:
            correct(workspace, places, correction)
        except LetterloomError as error:
            workspace.notices.refuse(str(error))
