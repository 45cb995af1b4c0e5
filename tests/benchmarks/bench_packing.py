"""The size of the board, with all eight directions and all rules."""

from collections import Counter
from statistics import mean
from time import perf_counter

import letterloom
from brute_force import walk
from samples import word_list


def report(name, size, measure, seeds=range(5)):
    results, times = [], []
    for seed in seeds:
        started = perf_counter()
        options = {"size": size, "directions": "hard", "seed": seed}
        puzzle = letterloom.make(word_list(name), **options, allow_partial=isinstance(size, int))
        times.append(perf_counter() - started)
        results.append(measure(puzzle))
    taken = f"mean {mean(times):.2f} s, at most {max(times):.2f} s"
    print(f"{name}, {size}: {dict(Counter(results))}, {taken}", flush=True)


directions, quadrants = Counter(), Counter()
for seed in range(100):
    for word in letterloom.make(
        word_list("spelling-20"), size=15, directions="hard", seed=seed
    ).words:
        directions[word.direction] += 8 / 2000
        cells = walk(word.row, word.column, word.direction, len(word.letters))
        quadrants.update((row < 7, column < 7) for row, column in cells if 7 not in (row, column))
low, high = min(directions.values()), max(directions.values())
print(f"spelling-20 on 15 × 15, 100 seeds: directions get {low:.2f} to {high:.2f} of an even share")
spread = max(quadrants.values()) / min(quadrants.values())
print(f"  the fullest quadrant has {spread:.2f} times the letters of the emptiest")
for size in ("auto", "smallest"):
    for name in ("spelling-20", "us-states", "elements"):
        seeds = range(8000, 8020 if name == "us-states" else 8005)
        report(name, size, lambda puzzle: f"{puzzle.rows}x{puzzle.columns}", seeds)
report("months", "8x9", lambda puzzle: f"{len(puzzle.words)} words")
