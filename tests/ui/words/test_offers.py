import pytest

from driver import wait_until
from letterloom.book.settings.table import SETTINGS
from letterloom.export.collation import dictionary_order
from letterloom.puzzle.edits.entries import set_presentation
from letterloom.sheet.content.sections import Content

GERMAN = "der Käfer: beetle\ndie Straße: street\ndie Tür: door"
DUTCH = ["ijsbeer", "konijn", "vijver", "dolfijn", "schildpad", "eekhoorn", "vlinder"]
ARTICLES, CLUES = "Leave the articles out of the grid", "Print the clues instead of the words"

pytestmark = pytest.mark.spelling


def wait_for_spelling(editor):
    wait_until(lambda: not editor.workspace.spellchecker.unchecked())


def test_offers_stay_through_edits_that_do_not_concern_them(editor):
    editor.paste(GERMAN)
    editor.type_into("Title", "Klasse 7")
    editor.do("reroll")
    editor.paste("das Öl: oil\nder Fuß: foot")
    assert editor.offers() == [ARTICLES, CLUES]
    editor.take_offer(ARTICLES)
    assert (editor.puzzle.settings.articles, editor.offers()) == ("omit", [CLUES])


def test_an_offer_goes_when_its_matter_is_settled_in_another_way(editor):
    editor.paste(GERMAN)
    editor.choose("Articles", "Left out of the grid")
    assert editor.offers() == [CLUES]
    editor.workspace.change_setting(SETTINGS["bank"], "scrambled")
    assert editor.offers() == []


@pytest.mark.parametrize("action", ["undo", "add_puzzle"])
def test_offers_go_with_their_words(editor, action):
    editor.paste(GERMAN)
    editor.do(action)
    assert editor.offers() == []


def test_a_list_that_replaces_a_passages_is_offered_a_plain_bank(editor):
    editor.paste(["cat", "dog"])
    editor.workspace.edit_list("", lambda x: set_presentation(x, passage="The cat saw a dog."))
    editor.workspace.change_setting(SETTINGS["bank"], "passage")
    editor.do("select_all")
    editor.paste(["rain", "snow"])
    editor.take_offer("Print the words instead")
    assert editor.workspace.book.look.bank == "words"


def test_the_language_that_the_spelling_checker_recognised_is_offered(editor):
    editor.paste(DUTCH)
    wait_for_spelling(editor)
    editor.type_into("Title", "Dieren")
    assert editor.puzzle.language == "en"
    editor.take_offer("Use the words’ language: Dutch")
    wait_for_spelling(editor)
    sheet_language = Content(editor.workspace.book, dictionary_order).source(0).say.language
    assert (editor.puzzle.language, sheet_language, editor.offers()) == ("nl", "nl", [])


def test_no_language_is_offered_once_the_words_are_others_or_one_is_chosen(editor):
    editor.paste(DUTCH)
    wait_for_spelling(editor)
    editor.workspace.change_setting(SETTINGS["language"], "en")
    assert editor.offers() == []
    editor.do("undo")
    editor.do("select_all")
    editor.paste(["rabbit", "pond", "dolphin", "squirrel"])
    wait_for_spelling(editor)
    assert editor.offers() == []
