"""A picture beside a word or a title."""

from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True, slots=True)
class Picture:
    """One of the bundled line pictures, by its emoji, or a small copy of the user's file."""

    emoji: str = ""
    name: str = ""  # of the file
    image: bytes = field(default=b"", repr=False)  # a square PNG or JPEG, on white

    def __bool__(self) -> bool:
        return bool(self.emoji or self.image)


# For a word that is to have none, though one could be suggested.
NO_PICTURE = Picture()
