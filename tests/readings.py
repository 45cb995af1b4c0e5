"""Short forms of what the reader gives, to compare with."""


def texts(reading):
    (words,) = reading.lists
    return [entry.text for entry in words.entries]


def brief(reading):
    """`Title> word=clue|word`, with ` // ` between lists."""
    return " // ".join(
        (f"{words.title}> " if words.title else "")
        + "|".join(text + (f"={clue}" if clue else "") for text, clue in words.entries)
        for words in reading.lists
    )


def said(reading):
    return " ".join(reading.all_notices())
