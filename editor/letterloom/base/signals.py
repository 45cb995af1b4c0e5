"""The signals with which a system asks a program to end."""

import signal
import threading


def ending_signals() -> list[int]:
    """Those that this program may take over. One that is ignored, as under nohup, stays so."""
    if threading.current_thread() is not threading.main_thread():
        return []
    numbers = [
        getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
    ]
    return [
        n for n in numbers if signal.getsignal(n) in (signal.SIG_DFL, signal.default_int_handler)
    ]


def die_of(number: int) -> None:
    """End as if the signal had not been caught, so that whoever sent it sees what they expect."""
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
