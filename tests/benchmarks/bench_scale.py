"""How the cost grows with the length of the list."""

from pathlib import Path

import letterloom
from measuring import made_up_words, median_ms, run_python

for directions in ("medium", "hard"):
    costs = {}
    for count in (100, 1000):
        lists = [made_up_words(count, seed) for seed in range(7)]
        sides = []

        def make(run, lists=lists, sides=sides, directions=directions):
            sides.append(letterloom.make(lists[run], directions=directions, seed=run).rows)

        costs[count] = median_ms(make, 7)
        print(
            f"{count} words, {directions}: {costs[count]:.0f} ms, side {min(sides)} to {max(sides)}"
        )
    print(f"  ratio {costs[1000] / costs[100]:.1f}")
Path("long.txt").write_text("\n".join(made_up_words(5000)))
for directions in ("medium", "hard"):
    options = ["--directions", directions, "--seed", 1, "--key", "none"]
    took, megabytes, status, said = run_python("-m", "letterloom", "make", "long.txt", *options)
    side = max(len(line.split()) for line in said.splitlines())
    print(
        f"5000 words, {directions}: {took:.1f} s, {megabytes:.0f} MB, side {side}, status {status}"
    )
