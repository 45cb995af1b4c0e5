from random import Random

import pytest

from book_shapes import SHAPES
from letterloom.lists.choices import Choices
from letterloom.lists.reader import read_bytes
from letterloom.lists.topics import theme, theme_names
from samples import word_list

FOREIGN = ("german", "russian", "greek", "spanish", "turkish", "hebrew")


def random_book(seed):
    rng, book = Random(seed), {}
    for name in rng.sample([*theme_names(), *FOREIGN], rng.randint(2, 6)):
        words = word_list(name) if name in FOREIGN else [e.text for e in theme(name).entries]
        title = name.title() if name in FOREIGN else theme(name).title
        book[title] = [
            word.lower() for word in rng.sample(words, rng.randint(4, min(20, len(words))))
        ]
    return book


@pytest.mark.parametrize("shape", SHAPES)
def test_a_book_comes_back_from_every_shape(shape):
    suffix, split, write = SHAPES[shape]
    for seed in range(12):
        book = random_book(seed)
        reading = read_bytes(write(book), suffix, Choices(split=split))
        assert {x.title: [entry.text for entry in x.entries] for x in reading.lists} == book, seed
        assert not reading.doubts
