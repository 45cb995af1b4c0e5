import pytest

from letterloom.book.book import Book
from letterloom.export.collation import dictionary_order
from letterloom.export.plain import as_text
from letterloom.sheet.content.sections import Content
from samples import made


def in_order(words, language):
    return [words[at] for at in dictionary_order(words, language)]


@pytest.mark.parametrize(
    ("language", "ordered"),
    [
        ("es", "nube nutria Ñandú oso"),
        ("de", "Affe Äpfel Zebra"),
        ("sv", "apa zebra äpple"),
        ("tr", "Irmak ısı iğne"),
        ("cs", "cena dům hrad chata ihned"),
        ("hu", "ól ország öröm ős öv őz pad"),
        ("ja", "あり ウシ かさ がっこう カメ"),
        ("en", "9 10 ab a-c Ad café cage"),
        ("und", "apa Äpfel Bär"),
    ],
)
def test_words_sort_as_their_language_does(language, ordered):
    words = ordered.split()
    assert in_order(words[::-1], language) == words


def test_case_and_punctuation_are_passed_over_and_numbers_go_by_value():
    words = ["Zoo", "ice cream", "iceberg", "Year 10", "year 9", "apple"]
    assert in_order(words, "en") == ["apple", "iceberg", "ice cream", "year 9", "Year 10", "Zoo"]


def test_a_bank_is_sorted_by_what_is_hidden():
    words = ["(le) lapin", "la poule", "le chat", "l'âne"]
    text = as_text(
        Content(Book.of([made(words, language="fr", articles="omit")]), dictionary_order)
    )
    assert "l'âne\nle chat\n(le) lapin\nla poule" in text
