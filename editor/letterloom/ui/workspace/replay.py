"""Replay the steps of a search slowly enough to watch, since most end within one frame."""

from itertools import groupby
from typing import Literal

from PySide6.QtCore import QObject, QTimer, Signal

from letterloom.engine.steps import Progress

Speed = Literal["quick", "slow", "off"]

_MOST_FRAMES = 240
_FEWEST_FRAMES = 4
_QUICK_FRAMES = 30
_QUICK_MS = 500
_SLOW_FRAME_MS = 220


class Recording:
    """An evenly spaced sample of a search's steps, of limited size however long it runs."""

    def __init__(self) -> None:
        self.frames: list[Progress] = []
        self._stride = 1
        self._seen = 0

    def add(self, frame: Progress) -> None:
        if self._seen % self._stride == 0:
            self.frames.append(frame)
        self._seen += 1
        if len(self.frames) > _MOST_FRAMES:
            del self.frames[1::2]
            self._stride *= 2


class Replay(QObject):
    frame_ready = Signal(object)  # a Progress, or None at the end
    playing_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.speed: Speed = "quick"
        self._ahead: list[Progress] = []
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._next)

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    def play(self, recording: Recording, was_seen_live: bool) -> None:
        """Start showing a recording. One that was seen live is replayed only at the slow speed."""
        if self.speed == "off" or (was_seen_live and self.speed == "quick"):
            return
        changes = groupby(recording.frames, lambda frame: (frame.base.area, frame.word_cells))
        frames = [next(alike) for _, alike in changes]
        if len(frames) < _FEWEST_FRAMES:
            return
        if self.speed == "quick" and len(frames) > _QUICK_FRAMES:
            sampled = {i * len(frames) // _QUICK_FRAMES for i in range(_QUICK_FRAMES)}
            # Each new size is kept, so that the board is seen to grow.
            frames = [
                f
                for i, f in enumerate(frames)
                if i in sampled or f.base.area != frames[i - 1].base.area
            ]
        self._ahead = frames[::-1]
        self._timer.start(
            _SLOW_FRAME_MS if self.speed == "slow" else min(60, _QUICK_MS // len(frames))
        )
        self.playing_changed.emit()
        self._next()

    def skip(self) -> None:
        """End any replay at once, so that the finished puzzle is shown."""
        if self.is_playing:
            self._ahead.clear()
            self._next()

    def _next(self) -> None:
        if not self._ahead:
            self._timer.stop()
            self.playing_changed.emit()
        self.frame_ready.emit(self._ahead.pop() if self._ahead else None)
