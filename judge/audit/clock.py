"""Runs each step of an audit on the workers, within its share of the time that is left."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from time import monotonic
from typing import Any, TypeVar

from judge.grading.grader import Grader
from judge.model.results import Run
from judge.running.execution import Progress
from judge.running.options import Options
from judge.running.pool import Pool
from judge.running.scoresheet import Job, Scoresheet
from judge.running.task import Task

T = TypeVar("T")
R = TypeVar("R")


class _TimeIsUp(Exception):
    pass


class _Each(Task[Any]):
    def __init__(self, work: Callable[[Grader, Any], Any], items: Sequence[Any]) -> None:
        super().__init__(len(items))
        self._work, self._items = work, items
        self.results: dict[int, Any] = {}

    def run(self, grader: Grader, index: int) -> Any:
        return self._work(grader, self._items[index])

    def record(self, index: int, result: Any) -> None:
        self.results[index] = result
        super().record(index, result)


class Clock:
    def __init__(
        self,
        budget_s: float,
        workers: int,
        progress: Callable[[str], AbstractContextManager[Progress | None]],
    ) -> None:
        self.workers, self._progress = workers, progress
        self._end = monotonic() + budget_s
        self.unfinished: list[str] = []  # the steps that were cut short
        self.interrupted = False

    @property
    def left_s(self) -> float:
        return 0 if self.interrupted else max(0, self._end - monotonic())

    def each(
        self, step: str, seconds: float, work: Callable[[Grader, T], R], items: Sequence[T]
    ) -> list[tuple[T, R]]:
        """The items that were finished in time, in order, with their results."""
        task = _Each(work, items)
        self._run(step, seconds, [task], lambda: (len(task.results), len(items)))
        return [(items[index], result) for index, result in sorted(task.results.items())]

    def judge(self, step: str, seconds: float, jobs: Sequence[Job]) -> list[Run]:
        """Each up to its first failure. One that was not finished in time is SKIP."""
        sheets = [Scoresheet(job, Options(fail_fast=True)) for job in jobs]
        self._run(step, seconds, sheets, lambda: (sum(x.finished for x in sheets), len(jobs)))
        return [sheet.to_run() for sheet in sheets]

    def _run(
        self,
        step: str,
        seconds: float,
        tasks: Sequence[Task[Any]],
        count: Callable[[], tuple[int, int]],
    ) -> None:
        deadline = monotonic() + min(seconds, self.left_s)
        with self._progress(step) as draw, suppress(_TimeIsUp):

            def keep_time() -> None:
                if draw:
                    draw(*count())
                if monotonic() >= deadline:
                    raise _TimeIsUp

            try:
                keep_time()
                Pool(tasks, self.workers).run(keep_time)
            except KeyboardInterrupt:
                self.interrupted = True
        if not all(task.finished for task in tasks) and step not in self.unfinished:
            self.unfinished.append(step)
