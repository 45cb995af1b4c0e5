"""Letterloom beside word-search-generator, in one process, with all eight directions."""

import random
from importlib.metadata import version
from statistics import median

from word_search_generator import WordSearch

import letterloom
from measuring import median_ms
from samples import word_list

print(f"word-search-generator {version('word-search-generator')}")
for name, side in (("spelling-20", 15), ("us-states", 25)):
    words = word_list(name)
    joined, placed = ",".join(word.replace(" ", "") for word in words), []

    def theirs(seed, side=side, joined=joined, placed=placed):
        random.seed(seed)
        placed.append(len(WordSearch(joined, level="N,NE,E,SE,S,SW,W,NW", size=side).placed_words))

    def ours(seed, side=side, words=words):
        letterloom.make(words, size=side, directions="hard", seed=seed)

    # In turns, so that a slow spell of the machine falls on both alike.
    rounds = [
        [median_ms(lambda n, f=f, r=r: f(10 * r + n), 10) for f in (theirs, ours)]
        for r in range(10)
    ]
    peer, own = map(median, zip(*rounds, strict=True))
    print(
        f"{name} on {side} × {side}: {own:.1f} ms against {peer:.1f} ms, {peer / own:.1f} times "
        f"as fast; the peer placed {min(placed)} to {max(placed)} of {len(words)}"
    )
