"""Word lists that were saved by name on this computer."""

import msgspec

from letterloom.base.errors import user_error
from letterloom.base.files import naming_the_file, read_input
from letterloom.base.home import data_home
from letterloom.base.limits import check_file_size, check_word_count
from letterloom.book.settings.table import SETTINGS
from letterloom.lists.word_list import Entry, WordList
from letterloom.storage.migrations import checked_record, parsed_json
from letterloom.storage.named_files import NamedFiles
from letterloom.text.letters import checked_line

# Apart from the format of documents, so that a new one of those leaves these files readable.
LIST_FORMAT = 1


class _WordRecord(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    word: str
    clue: str | None = None


class _ListRecord(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    format: int
    title: str
    words: list[_WordRecord]
    language: str | None = None


def saved_lists() -> NamedFiles:
    return NamedFiles(data_home() / "lists", "list-")


def save_list(name: str, words: WordList) -> None:
    entries = [_WordRecord(*entry) for entry in words.entries]
    record = _ListRecord(LIST_FORMAT, words.title, entries, words.language)
    data = msgspec.json.format(msgspec.json.encode(record))
    check_file_size(len(data))  # a larger file could not be read again
    saved_lists().save(name, data)


def load_list(name: str) -> WordList:
    """The list that was saved as `name`. If it had no title, the name serves as one."""
    with naming_the_file(path := saved_lists().path(name)):
        raw = parsed_json(read_input(path))
        version = raw.get("format") if isinstance(raw, dict) else None
        if isinstance(version, int) and version > LIST_FORMAT:
            raise user_error("It is from a newer Letterloom. Please update this one.")
        record = checked_record(raw, _ListRecord)
        check_word_count(len(record.words))
        entries = [
            Entry(text, checked_line(each.clue or "") or None)
            for each in record.words
            if (text := checked_line(each.word))
        ]
        if not entries:
            raise user_error("It cannot be a word list, because it holds no words.")
        language = record.language and SETTINGS["language"].parse(record.language)
        return WordList(entries, checked_line(record.title) or name, language=language)
