"""A search as one task, which adds its own items: the defaults, the trials, then the check."""

import math
from contextlib import suppress
from dataclasses import replace
from random import Random
from time import monotonic
from typing import Any

from judge.grading.grader import Grader
from judge.languages.runner import Submission
from judge.model.errors import InputError, JudgeError
from judge.model.results import BuildFailure, CaseResult
from judge.model.verdict import Verdict
from judge.running.scoresheet import Job, JobTask, Result
from judge.tuning.journal import Journal
from judge.tuning.parameters import Values
from judge.tuning.trials import Trials

Item = tuple[Values, int]  # with a case's place in the job


def score_of(result: CaseResult, timed: bool) -> float | None:
    return None if result.verdict.failed else result.time_s if timed else result.score or 0


class Race(JobTask):
    """The job's first cases are the search's, and the rest are kept back for the check."""

    def __init__(self, job: Job, trials: Trials, journal: Journal, budget_s: float) -> None:
        super().__init__(job, 0)
        self._trials, self._journal, self._deadline = trials, journal, monotonic() + budget_s
        self._timed, self._scoreless = not job.submission.problem.scoring.sign, 0
        self._items: list[Item] = []
        self._awaited: dict[Values, int] = {}  # how many results, before each trial's next step
        self._submissions: dict[Values, Submission] = {}  # in a worker
        self.checked: dict[Values, dict[int, CaseResult]] = {}  # the defaults, and the best
        self.obstacle: BuildFailure | None = None
        for values in trials.scores:
            self._advance(values)
        self._refill()

    def items(self, batch: range) -> tuple[Item, ...]:
        return tuple(self._items[batch.start : batch.stop])

    def run(self, grader: Grader, item: Any) -> Result:
        (values, case), plain = item, self.job.submission
        if values not in self._submissions:
            env = tuple((dict(plain.toolchain.env) | dict(values)).items())
            self._submissions[values] = replace(plain, toolchain=replace(plain.toolchain, env=env))
        with suppress(InputError, JudgeError, OSError):  # which the case will meet again
            grader.parts(plain)  # or the reference would get a trial's values
        result = grader.grade(self._submissions[values], self.job.cases[case])
        return result.abridged() if isinstance(result, CaseResult) else result

    def case_id(self, index: int) -> str:
        return self.job.cases[self._items[index][1]].id

    def take(self, most: int) -> range:
        taken = super().take(most)
        self._refill()
        return taken

    def record(self, index: int, result: Result) -> None:
        if isinstance(result, CaseResult) and result.verdict is Verdict.JE:
            given = "".join(f" --env {name}={text}" for name, text in self._items[index][0])
            result = BuildFailure(Verdict.JE, f"--case {result.id}{given}: {result.message}")
        if isinstance(result, BuildFailure) or result.verdict is Verdict.CE:
            self.obstacle, self.end = BuildFailure(result.verdict, result.message), 0
        else:
            super().record(index, result)

    def _settle(self, result: Result) -> None:
        assert isinstance(result, CaseResult)
        values, case = self._items[self.settled - 1]
        if self.checked:
            self.checked[values][case] = result
            return
        self._scoreless += not (values or self._timed or result.verdict.failed) and (
            result.score is None
        )
        if self._scoreless == self._trials.cases:
            self._journal.clear()
            raise InputError("no case gives a score; name a --scorer or a --tester")
        score = score_of(result, self._timed)
        self._trials.add(values, case, score)
        self._journal.add(values, case, score)
        self._awaited[values] -= 1
        if not self._awaited[values]:
            self._advance(values)
            self._refill()

    def _advance(self, values: Values) -> None:
        cases = self._trials.next_cases(values)
        self._awaited[values] = len(cases)
        self._queue([(values, case) for case in cases])

    def _queue(self, items: list[Item]) -> None:
        self._items += items
        self._add(len(items))

    def _refill(self) -> None:
        """Keeps a trial ready for the next idle worker. Those under way outlast the budget."""
        trials = self._trials
        if self.waiting or self.checked or self.obstacle or not trials.is_complete(()):
            return
        if monotonic() < self._deadline or len(trials.scores) == 1:
            if values := trials.propose():
                self._advance(values)
                return
            self._deadline = -math.inf
        if self.finished:
            self.checked, rng = {(): {}, trials.best(): {}}, Random()
            # Side by side and in random order, so that a change in the machine favours neither.
            held = range(trials.cases, len(self.job.cases))
            self._queue([(x, case) for case in held for x in rng.sample(list(self.checked), 2)])
