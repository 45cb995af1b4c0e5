"""Reading a book of lists of 50 words, in each shape, from its bytes."""

from book_shapes import SHAPES
from letterloom.lists.choices import Choices
from letterloom.lists.reader import read_bytes
from measuring import made_up_words, median_ms

words = made_up_words(5000)
for shape, (suffix, split, write) in SHAPES.items():
    times = []
    for count in (100, 1000):
        data = write({f"About {words[n]}": words[n * 4 :][:50] for n in range(count)})

        def read(_, data=data, suffix=suffix, split=split, count=count):
            reading = read_bytes(data, suffix, Choices(split=split))
            assert reading.summary() == f"{count:,} puzzles, 50 words each", reading.summary()

        times.append(median_ms(read, 3) / 1000)
    print(f"{shape}: {times[1]:.2f} s for 1,000 lists, {times[1] / times[0]:.1f} times 100")

rows = (f"List {at // 15},{word}" for at, word in enumerate(made_up_words(15_000)))
data = "\n".join(["Title,Word", *rows]).encode()
print(
    f"a CSV of 1,000 lists of 15: {median_ms(lambda _: read_bytes(data, '.csv'), 3) / 1000:.2f} s"
)
