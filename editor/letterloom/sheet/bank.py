"""What a word bank lists."""

from collections.abc import Callable, Sequence
from random import Random

from letterloom.book.look import Look
from letterloom.book.phrases import Phrasebook
from letterloom.puzzle.values import Puzzle, Word
from letterloom.sheet.blocks import Bank, BankEntry
from letterloom.text.languages import script_of
from letterloom.text.letters import Letters, in_capitals

# From texts and their language to their positions in the order of its dictionaries.
Collate = Callable[[Sequence[str], str], list[int]]
_SCRAMBLE_TRIES = 40


def bank_of(puzzle: Puzzle, look: Look, is_key: bool, say: Phrasebook, collate: Collate) -> Bank:
    """Only placed words are listed: nobody should hunt for one that is not there."""
    words = [word for word in puzzle.words if word.id in puzzle.placements and word.role != "bonus"]
    is_numbered = look.bank in ("clues", "scrambled")
    # Sorting clues or scrambles by their answers would be a hint.
    if look.sort_bank and not is_numbered:
        hidden = list(map(puzzle.spelling().hidden_part, (word.text for word in words)))
        words = [words[at] for at in collate(hidden, puzzle.language)]

    def shown(word: Word) -> str:
        return in_capitals(word.text, puzzle.spelling()) if look.bank_capitals else word.text

    if is_key or look.bank == "words":
        texts = list(map(shown, words))
    elif look.bank == "count":
        texts = [say("word-count", count=len(words))]
    elif look.bank == "clues":
        texts = [f"{w.clue or w.letters[0] + '…'}\u00a0({_lengths(w, puzzle)})" for w in words]
    else:
        rude = ["".join(letters) for letters in puzzle.blocked_words()]
        listed = {word.letters for word in words}
        texts = [_scrambled(word, puzzle.seed, rude, listed) for word in words]
    entries = [BankEntry(text, f"{at}." * is_numbered) for at, text in enumerate(texts, 1)]
    bonus = [BankEntry(say("bonus", word=shown(word))) for word in bonus_words(puzzle) if is_key]
    longest = max((len(word.letters) for word in words), default=0)
    heading = say("key" if is_key else "clues" if look.bank == "clues" else "bank")
    return Bank(
        (*entries, *bonus),
        heading,
        say("continued", heading=heading),
        puzzle.right_to_left,
        has_ticks=look.tick_boxes and look.bank == "words" and not is_key,
        blank=min(max(5.0, 0.72 * longest), 9.0) if is_numbered and not is_key else 0,
        is_needed=not is_key or look.bank != "words" or bool(bonus),
    )


def bonus_words(puzzle: Puzzle) -> list[Word]:
    return [word for word in puzzle.words if word.role == "bonus" and word.id in puzzle.placements]


def clueless_words(puzzle: Puzzle, look: Look) -> list[str]:
    words = puzzle.words_in_play() if look.bank == "clues" else []
    return [word.text for word in words if not word.clue and word.role != "bonus"]


def _lengths(word: Word, puzzle: Puzzle) -> str:
    """As crosswords give them: 4, 8 for two words, and 4-8 for a hyphen."""
    spelling = puzzle.spelling()
    counts = [
        list(filter(None, (len(spelling.letters(part)) for part in each.split("-"))))
        for each in spelling.hidden_part(word.text).split()
    ]
    if sum(map(sum, counts)) != len(word.letters):
        return str(len(word.letters))
    return ",\u00a0".join("-".join(map(str, parts)) for parts in counts if parts)


def _scrambled(word: Word, seed: int, rude: Sequence[str], listed: set[Letters]) -> str:
    rng, letters = Random(f"{seed} {word.text}"), list(word.letters)
    for _ in range(_SCRAMBLE_TRIES):
        rng.shuffle(letters)
        text = "".join(letters)
        if tuple(letters) not in listed and not any(blocked in text for blocked in rude):
            break
    else:
        letters = sorted(letters, reverse=tuple(sorted(letters)) == word.letters)
    # Joined up, these letters would take shapes that belong to no word.
    joins = script_of(letters[0]) in ("ARABIC", "DEVANAGARI", "THAI")
    return (" " if joins else "").join(letters)
