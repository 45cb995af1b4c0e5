"""Which way each part of a line runs, for formats that must be told."""

import unicodedata


def character_directions(text: str, base: bool) -> list[bool]:
    """Whether each character runs right to left. Digits never do; signs follow letters."""
    kinds = [unicodedata.bidirectional(character) for character in text]
    strong: list[bool | None] = []
    last_letter = base
    for kind in kinds:
        if kind in ("L", "R", "AL"):
            last_letter = kind != "L"
        strong.append(last_letter if kind in ("L", "R", "AL", "EN", "AN", "NSM") else None)
    result = []
    for index, kind in enumerate(kinds):
        before = next((way for way in reversed(strong[: index + 1]) if way is not None), base)
        after = next((way for way in strong[index:] if way is not None), base)
        around = kinds[max(0, index - 1) : index + 2]
        in_number = (
            kind in ("EN", "AN")
            or (kind in ("CS", "ES") and around[::2] == ["EN", "EN"])
            or (kind == "ET" and "EN" in around)
        )
        result.append(not in_number and (before if before == after else base))
    return result
