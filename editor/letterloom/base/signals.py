"""The signals with which a system asks a program to end."""

import signal
import threading


def ending_signals() -> list[int]:
    """The stop signals that this thread may handle, leaving out any already ignored or handled."""
    if threading.current_thread() is not threading.main_thread():
        return []
    numbers = [
        getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
    ]
    return [
        n for n in numbers if signal.getsignal(n) in (signal.SIG_DFL, signal.default_int_handler)
    ]


def die_of(number: int) -> None:
    """End the process with this signal, as if it had never been caught."""
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
