"""The side of the square, with all eight directions and all rules, for seeds 0 to 4."""

from time import perf_counter

import letterloom
from samples import word_list


def report(name, size, measure):
    results, times = [], []
    for seed in range(5):
        started = perf_counter()
        options = {"size": size, "directions": "hard", "seed": seed}
        puzzle = letterloom.make(word_list(name), **options, allow_partial=isinstance(size, int))
        times.append(perf_counter() - started)
        results.append(measure(puzzle))
    print(f"{name}, {size}: {results}, at most {max(times):.2f} s", flush=True)


for size in ("auto", "smallest"):
    for name in ("spelling-20", "us-states", "elements"):
        report(name, size, lambda puzzle: puzzle.rows)
report("months", "8x9", lambda puzzle: f"{len(puzzle.words)} words")
report("us-states", 18, lambda puzzle: f"{len(puzzle.words)} words")
