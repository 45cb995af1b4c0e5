"""Find the right-to-left parts of a line, for export formats that do not find them themselves."""

import unicodedata


def character_directions(text: str, base: bool) -> list[bool]:
    """Whether each character runs right to left, in a line that does so if `base` is True."""
    kinds = [unicodedata.bidirectional(character) for character in text]
    # As in Unicode's algorithm, a number counts for the signs beside it as its last letter does.
    strong: list[bool | None] = []
    in_number: list[bool] = []
    last_letter = "R" if base else "L"
    for index, kind in enumerate(kinds):
        last_letter = kind if kind in ("L", "R", "AL") else last_letter
        before, after = kinds[index - 1] if index else "", "".join(kinds[index + 1 : index + 2])
        in_number.append(
            kind in ("EN", "AN")
            or (kind == "CS" and before == after and before in ("EN", "AN"))
            or (last_letter != "AL" and kind == "ES" and before == after == "EN")
            or (last_letter != "AL" and kind == "ET" and "EN" in (before, after))
        )
        is_strong = in_number[-1] or kind in ("L", "R", "AL", "NSM")
        strong.append((kind == "AN" or last_letter != "L") if is_strong else None)
    result = []
    for index, is_digit in enumerate(in_number):
        left = next((x for x in reversed(strong[: index + 1]) if x is not None), base)
        right = next((x for x in strong[index:] if x is not None), base)
        result.append(not is_digit and (left if left == right else base))
    return result
