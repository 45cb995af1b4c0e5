"""Class sets and books, from the word list to the PDF."""

import random
from pathlib import Path

from word_search_generator import WordSearch

from letterloom.cli.main import main
from measuring import median_ms, run_python
from samples import list_path, word_list

LIST = str(list_path("spelling-20"))

books = {}
for count in (20, 200):
    options = ["--style", "book", "--seed", 1, "-o", "book.pdf"]
    _, megabytes, *_ = run_python("-m", "letterloom", "make", *[LIST] * count, *options)
    books[count] = median_ms(
        lambda _, n=count, o=options: main(["make", *[LIST] * n, *map(str, o)]), 3
    )
    print(f"a book of {count}: {books[count]:.0f} ms, {megabytes:.0f} MB")
print(f"  ratio {books[200] / books[20]:.1f}")


def ours(run):
    main(
        [
            "make",
            LIST,
            "--size",
            "15",
            "--directions",
            "hard",
            "--copies",
            "30",
            "--seed",
            str(run),
            "-o",
            "set.pdf",
        ]
    )


def theirs(run):
    random.seed(run)
    for copy in range(30):
        puzzle = WordSearch(
            ",".join(word_list("spelling-20")), level="N,NE,E,SE,S,SW,W,NW", size=15
        )
        puzzle.save(Path(f"peer-{run}-{copy}.pdf"), solution=True)


own, peer = median_ms(ours, 3), median_ms(theirs, 3)
print(f"30 sheets and keys: {own:.0f} ms against {peer:.0f} ms, {peer / own:.1f} times as fast")
