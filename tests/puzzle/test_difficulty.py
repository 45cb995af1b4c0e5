import pytest

import letterloom
from samples import word_list


@pytest.mark.parametrize("name", ["spelling-20", "months", "hebrew", "us-states"])
@pytest.mark.parametrize("seed", range(3))
def test_it_rises_from_easy_to_hard_on_the_same_list(name, seed):
    easy, medium, hard = (
        letterloom.make(word_list(name), directions=level, seed=seed).difficulty
        for level in ("easy", "medium", "hard")
    )
    assert easy < medium < hard


def test_it_rises_with_the_size_and_with_false_starts():
    def estimate(**options):
        return sum(
            letterloom.make(word_list("months"), seed=s, **options).difficulty for s in range(5)
        )

    assert estimate(size=13) < estimate(size=20)
    assert estimate(size=15, filler="alphabet") < estimate(size=15, filler="decoys")
