"""Cores differ in speed from moment to moment, so all the solutions are timed on the same one."""

import ctypes
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

_UNSUPPORTED = (AttributeError, OSError, ValueError)  # only Linux can choose a core


class Core:
    """Holds this process, and what it starts, on the core that it is on, until it is closed."""

    def __init__(self) -> None:
        self._allowed = self._one = set[int]()
        with suppress(*_UNSUPPORTED):
            self._allowed, self._one = os.sched_getaffinity(0), {ctypes.CDLL(None).sched_getcpu()}
        self.hold([0])

    def hold(self, threads: Iterable[int]) -> None:
        for thread in threads:
            with suppress(*_UNSUPPORTED):
                os.sched_setaffinity(thread, self._one)

    @contextmanager
    def left(self) -> Iterator[None]:
        """What is started meanwhile may use every core, until it is held."""
        self.close()
        try:
            yield
        finally:
            self.hold([0])

    def close(self) -> None:
        with suppress(*_UNSUPPORTED):
            os.sched_setaffinity(0, self._allowed)
