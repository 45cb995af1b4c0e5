"""The work that the engine still has to do on a puzzle."""

from typing import Literal

JobKind = Literal["settle", "lay out"]
