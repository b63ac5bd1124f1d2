"""Letting a step finish when the run is told to stop. Half a step would be worse than none."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, current_thread, main_thread

STOPS = (signal.SIGINT, signal.SIGTERM)  # Ctrl-C, and what schedulers and `torchrun` send


@contextmanager
def stop_requests() -> Iterator[Event]:
    requested = Event()
    listened = STOPS if current_thread() is main_thread() else ()  # only that thread gets signals
    previous = {number: signal.signal(number, lambda *_: requested.set()) for number in listened}
    try:
        yield requested
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
