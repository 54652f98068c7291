"""Numbered items that workers run in any order, and that are settled in their own."""

import heapq
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from time import monotonic
from typing import Any, Generic, TypeVar

from judge.grading.grader import Grader
from judge.running.worker import WorkerDied

T = TypeVar("T")


class Task(ABC, Generic[T]):
    """Settling in order means that what is skipped does not depend on who finished first."""

    def __init__(self, count: int) -> None:
        self.count = 0
        self.settled = 0  # the items before this one are in
        self.end = 0  # and those from this one on are skipped
        self._pending: list[tuple[int, int]] = []
        self._early: dict[int, T] = {}
        self._skipped: set[int] = set()  # before `end`
        self._add(count)

    def _add(self, count: int) -> None:
        if count:
            heapq.heappush(self._pending, (self.count, self.count + count))
            self.end = self.count = self.count + count

    def items(self, batch: range) -> Sequence[Any]:
        """What `run` is given. A worker's copy knows nothing of items that were added later."""
        return batch

    @abstractmethod
    def run(self, grader: Grader, item: Any, /) -> T:
        """In a worker, on its own copy of the task."""

    def lost(self, index: int, death: WorkerDied) -> T:
        """The result of an item whose worker died, unless that ends the run."""
        raise death

    def may_end(self, result: T) -> bool:
        """Whether the items after this one may be skipped, so that a batch should stop here."""
        return False

    def _settle(self, result: T) -> None:
        """Take in the next result in order. This may lower `end`, or call `_skip`."""
        return

    def run_batch(
        self, grader: Grader, batch: Sequence[Any], seconds: float
    ) -> Iterator[tuple[T, bool]]:
        """In a worker: each result, and whether it is the last. It may stop before the end."""
        deadline = monotonic() + seconds
        for item in batch:
            result = self.run(grader, item)
            last = item == batch[-1] or monotonic() > deadline or self.may_end(result)
            yield result, last
            if last:
                return

    @property
    def finished(self) -> bool:
        return self.settled >= self.end

    @property
    def done(self) -> int:
        return self.settled + self.count - self.end

    @property
    def waiting(self) -> int:
        return sum(max(0, min(stop, self.end) - start) for start, stop in self._pending)

    def take(self, most: int) -> range:
        """The earliest items that nobody has yet. Call it only while some are waiting."""
        start, stop = heapq.heappop(self._pending)
        taken = range(start, min(start + most, stop, self.end))
        if taken.stop < stop:
            heapq.heappush(self._pending, (taken.stop, stop))
        return taken

    def give_back(self, indices: range) -> None:
        for skipped, stretch in groupby(indices, self._skipped.__contains__):
            if not skipped:
                kept = list(stretch)
                heapq.heappush(self._pending, (kept[0], kept[-1] + 1))

    def _skip(self, results: Mapping[int, T]) -> None:
        """Give some later items these results, whether or not they have been run."""
        self._skipped.update(results)
        self._early.update(results)
        pending, self._pending = self._pending, []
        for start, stop in pending:
            self.give_back(range(start, stop))

    def record(self, index: int, result: T) -> None:
        if index not in self._skipped:
            self._early[index] = result
        while not self.finished and self.settled in self._early:
            self.settled += 1
            self._settle(self._early.pop(self.settled - 1))
