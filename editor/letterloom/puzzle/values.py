"""A puzzle: what the user asked for, and what came of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Literal, NamedTuple

from letterloom.base.limits import MAX_TIMES
from letterloom.base.translation import tr, tr_plural
from letterloom.puzzle.directions import DIRECTIONS, Direction
from letterloom.puzzle.geometry import Area, Cell
from letterloom.puzzle.picture import Picture
from letterloom.puzzle.reasons import Reason, reason_text
from letterloom.puzzle.routes import Route, first_direction, is_allowed
from letterloom.puzzle.settings import Settings
from letterloom.puzzle.shapes.shape import Shape
from letterloom.text.blocked import LATEST_EDITION, blocked_letters, missing_list_notice
from letterloom.text.expansions import EXPANSIONS
from letterloom.text.known_words import language_by_vocabulary
from letterloom.text.languages import language_name, primary_tag
from letterloom.text.letters import Letters, Spelling
from letterloom.text.vowels import is_vowel

WordId = int
# The engine chooses among "optional" words. A "bonus" word is hidden, but left off the bank.
WordRole = Literal["required", "optional", "bonus"]
Filler = tuple[Letters, ...]

EMPTY_AREA = Area(8, 8)
_SPELLING_SETTINGS = attrgetter(*Spelling._fields[1:])


@dataclass(frozen=True, kw_only=True, slots=True)
class Word:
    id: WordId
    text: str
    letters: Letters = ()
    clue: str | None = None
    role: WordRole = "required"
    picture: Picture | None = None  # None: the one that its name suggests, if any
    times: int = 1  # how often it is hidden. With 0 it is listed, and nowhere in the grid.
    group: str = ""  # the subheading that it is listed under

    def answer_ids(self) -> list[WordId]:
        """An id for each time that the word is hidden. The first is its own."""
        return [copy_id(self.id, number) for number in range(self.times)]


def copy_id(word: WordId, number: int) -> WordId:
    """The id of a word's copy with this number, from 0. A further copy's is negative."""
    return -(word * (MAX_TIMES + 1) + number) if number else word


def listed_id(answer: WordId) -> WordId:
    """The id that the list has for a word, given that of any of its copies."""
    return answer if answer >= 0 else -answer // (MAX_TIMES + 1)


def answers_of(words: Sequence[Word]) -> Sequence[Word]:
    """The words as a grid has them: each as often as it is hidden, with an id for each time."""
    if all(word.times == 1 for word in words):
        return words
    return tuple(replace(word, id=at, times=1) for word in words for at in word.answer_ids())


class Message(NamedTuple):
    text: str = ""
    letters: Letters = ()


@dataclass(frozen=True, kw_only=True)
class Presentation:
    """What is printed about a puzzle, apart from its grid and words. No job reads or writes it."""

    title: str = ""
    note: str = ""
    picture: Picture | None = None  # by the title
    chapter: str = ""
    passage: str = ""  # that the words were picked from, with a paragraph on each line
    circled: tuple[str, ...] = ()  # words that are already found on the solver's sheet


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """One word search: its words and settings, and the layout that the engine made of them.

    Routes always lie in `area` and agree on their letters. No mapping is ever mutated. A word that
    is in neither `routes` nor `unplaced` is waiting for the engine. Those and `pinned` go by the
    ids of `answers`, in which a word that is hidden three times has three.
    """

    presentation: Presentation = field(default_factory=Presentation)
    words: tuple[Word, ...] = ()
    settings: Settings = field(default_factory=Settings)
    shape: Shape | None = None
    message: Message = field(default_factory=Message)
    pinned: frozenset[WordId] = frozenset()
    typed: Mapping[Cell, str] = field(default_factory=dict)  # filler letters that the user fixed

    language: str = "en"
    right_to_left: bool = False
    blocked_edition: int = LATEST_EDITION  # of the lists that the grid was filled under
    seed: int = 0
    seed_stamp: str = ""  # tells whether the seed still gives this layout; see `seed_stamp.py`
    area: Area = EMPTY_AREA
    routes: Mapping[WordId, Route] = field(default_factory=dict)
    unplaced: Mapping[WordId, Reason] = field(default_factory=dict)
    # Row by row, with "" for a cell that needs none or awaits one. () if no cell has any.
    filler: Filler = ()
    blanks: frozenset[Cell] = frozenset()  # those chosen for a number of blank cells

    def __post_init__(self) -> None:
        if self.filler and not any(map(any, self.filler)):
            object.__setattr__(self, "filler", ())

    @property
    def title(self) -> str:
        return self.presentation.title

    def spelling(self) -> Spelling:
        return Spelling(primary_tag(self.language), *_SPELLING_SETTINGS(self.settings))

    def languages(self) -> tuple[str, ...]:
        """The language in force and, if that is a guess, the others that fit the words as well."""
        tag = primary_tag(self.language)
        if self.settings.language:
            return (tag,)
        candidates = self.settings.languages_of([word.text for word in self.words])
        return candidates if tag in candidates else (tag,)

    def blocked_words(self, edition: int = LATEST_EDITION) -> tuple[Letters, ...]:
        """The words to keep out of the grid, by today's lists or by an earlier edition's."""
        if not self.settings.blocks_rude_words:
            return ()
        languages = (primary_tag(self.language),) if edition == 1 else self.languages()
        if edition > 2 and not self.settings.language:
            # “perro, gato, vaca” has only English letters, but its sheet is read in Spanish.
            by_words = language_by_vocabulary([word.text for word in self.words], languages[0])
            languages = tuple(dict.fromkeys((*languages, by_words)))
        return blocked_letters(self.spelling(), languages, self.settings.blocked, edition)

    def blocked_list_notice(self) -> str | None:
        """A warning if rude words are to be blocked but the language has no list of them."""
        return missing_list_notice(self.language) if self.settings.blocks_rude_words else None

    def idle_choice_notices(self) -> list[str]:
        """Warnings that a choice of letters means nothing in the language, which may be a guess."""
        spelling, texts = self.spelling(), []
        name = language_name(spelling.language)
        if spelling.digraphs and not spelling.digraph_letters():
            texts.append(tr("No two letters share a cell in this language ({name}).", name=name))
        if spelling.accents == "expand" and spelling.language not in (*EXPANSIONS, "fr"):
            texts.append(tr("No accent is written out in this language ({name}).", name=name))
        if texts and not self.settings.language:
            texts[-1] += " " + tr("If the words are in another language, set it.")
        letters = (letter for word in self.words for letter in word.letters)
        if self.settings.blanks == "vowels" and self.words and not any(map(is_vowel, letters)):
            texts.append(tr("These words have no vowels to leave blank. Use a number of cells."))
        return texts

    def has_same_board_as(self, other: "Puzzle") -> bool:
        """Whether both puzzles are the same apart from what is printed beside the grid."""
        if self is other:
            return True
        ignored = {"presentation": None, "words": None}
        if vars(self) | ignored != vars(other) | ignored or len(self.words) != len(other.words):
            return False
        return self.words is other.words or all(
            own is their
            or replace(own, clue=their.clue, picture=their.picture, group=their.group) == their
            for own, their in zip(self.words, other.words, strict=True)
        )

    def word(self, word_id: WordId) -> Word:
        """The listed word with this id, or the one that this is the id of a copy of."""
        return next(word for word in self.words if word.id == listed_id(word_id))

    def answers(self) -> Sequence[Word]:
        return answers_of(self.words)

    def absent_words(self) -> list[Word]:
        """The words that are listed, and must read nowhere in the grid."""
        return [word for word in self.words if not word.times]

    def why_unplaced(self, word: Word) -> str:
        """The reason why `word` is not on the board, as a clause for the user."""
        text = reason_text(reason := self.unplaced.get(word.id), len(word.letters), self.area)
        if reason != "gave up":
            return text
        if count := len(self.message.letters):
            text = tr_plural(
                "{reason}. The hidden message takes {count} cell",
                "{reason}. The hidden message takes {count} cells",
                count,
                reason=text,
            )
        if self.settings.grows and self.shape and self.pinned:
            text = tr("{reason}. The shape cannot grow round its pins: unpin some", reason=text)
        elif self.settings.grows and not (self.pinned or self.settings.exact or count):
            text = tr("{reason}. Remove it from the list", reason=text)
        return text

    @property
    def forwards(self) -> Direction:
        """The direction in which the puzzle's script is read."""
        return "W" if self.right_to_left else "E"

    def waiting(self) -> list[Word]:
        """The required and bonus words that are not on the board."""
        return [w for w in self.answers() if w.id not in self.routes and w.role != "optional"]

    def has_layout_to_repair(self) -> bool:
        """Whether enough unpinned words are on the board for their places to be worth keeping."""
        return 2 * (len(self.routes) - len(self.pinned)) >= max(1, len(self.waiting()))

    def words_to_hide(self) -> list[Word]:
        """All the words except the optional ones that the engine did not choose."""
        return [w for w in self.words if w.role != "optional" or w.id in self.routes]

    def directions_for(self, word: Word) -> tuple[Direction, ...]:
        """The directions in which `word` may run. Bonus words can have their own."""
        if self.settings.path == "snake":
            return DIRECTIONS
        is_own = word.role == "bonus" and self.settings.bonus_directions
        return self.settings.bonus_directions if is_own else self.settings.directions

    def direction_of(self, route: Route) -> Direction:
        """The direction in which a route starts. A single cell counts as running forwards."""
        return first_direction(route) or self.forwards

    def reported_direction(self, word: Word) -> Direction:
        """A placed word's direction, for files and lists. One character takes an allowed one."""
        return first_direction(self.routes[word.id]) or self.directions_for(word)[0]

    def in_forbidden_directions(self) -> list[WordId]:
        """The placed words that run in a direction that is switched off for them."""
        placed = (word for word in self.answers() if word.id in self.routes)
        return [w.id for w in placed if not is_allowed(self.routes[w.id], self.directions_for(w))]
