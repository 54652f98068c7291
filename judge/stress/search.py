"""Tries seeds in order, on several workers, until one fails or the budget is spent."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from time import monotonic

from judge.formats.saving import Saved
from judge.grading.grader import Grader
from judge.model.errors import JudgeError
from judge.model.problem import Case, Game
from judge.model.verdict import Verdict
from judge.running.pool import Pool
from judge.running.task import Task
from judge.running.worker import WorkerDied, told_by_worker
from judge.stress.inputs import case_id
from judge.stress.shrinking import Shrinking
from judge.stress.testing import Attempt, StressTester, Target

_HOPELESS = 1000  # invalid inputs before the first valid one


@dataclass
class Findings:
    """What a stress test comes to."""

    target: Target
    tried: int = 0
    games: int = 0
    largest: int | None = None  # of the sizes tried
    seconds: float = 0.0
    invalid: int = 0
    first_invalid: str = ""
    beyond_oracle: int = 0
    found: Attempt | None = None
    failure: Attempt | None = None  # that one, once it has been shrunk
    is_smallest: bool = False  # shrinking ran to its end
    saved: Saved | None = None
    interrupted: bool = False

    def add(self, attempt: Attempt) -> None:
        if attempt.result.verdict is Verdict.SKIP:
            self.invalid += 1
            self.first_invalid = self.first_invalid or attempt.result.message
            return
        self.tried += attempt.result.verdict is not Verdict.CE
        self.games += isinstance(attempt.case, Game)
        self.beyond_oracle += attempt.oracle_too_slow
        if attempt.size is not None:
            self.largest = max(self.largest or 0, attempt.size)
        self.failure = self.found = attempt if attempt.failed else None


class _SeedSearch(Task[Attempt]):
    def __init__(self, target: Target, seeds: Sequence[int]) -> None:
        super().__init__(len(seeds))
        self._target, self._seeds = target, seeds
        self._tester: StressTester | None = None
        self.findings, self._has_failure = Findings(target), False
        self.started = math.inf  # the budget is for searching, so it starts after the build

    def run_batch(
        self, grader: Grader, batch: Sequence[int], seconds: float
    ) -> Iterator[tuple[Attempt, bool]]:
        submission, inputs = self._target.submission, self._target.inputs
        seeds = [seed for index in batch if inputs.game(seed := self._seeds[index]) is None]
        if seeds[1:] and not submission.problem.generator:  # a program takes one seed at a time
            hooks = grader.parts(submission).hooks
            hooks.generate_ahead([(seed, inputs.size(seed)) for seed in seeds])
        return super().run_batch(grader, batch, seconds)

    def run(self, grader: Grader, index: int) -> Attempt:
        self._tester = self._tester or StressTester(self._target, grader)
        attempt = self._tester.try_seed(self._seeds[index])
        if attempt.failed:
            return attempt
        # Its arguments may be large, and are of no more use.
        return replace(attempt, case=replace(attempt.case, args=None, expected=None))

    def lost(self, index: int, death: WorkerDied) -> Attempt:
        seed = self._seeds[index]
        return Attempt(seed, None, Case(case_id(seed), seed=seed), death.result(case_id(seed)))

    def may_end(self, result: Attempt) -> bool:
        return result.failed

    def record(self, index: int, result: Attempt) -> None:
        self.started = min(self.started, monotonic())
        if result.failed:
            self.end, self._has_failure = min(self.end, index + 1), True
        super().record(index, result)

    def wind_up(self) -> None:
        """Batches that have started are finished, and so is all that comes before a failure."""
        if self._pending and not self._has_failure:
            self.end = min(self.end, self._pending[0][0])

    def _settle(self, result: Attempt) -> None:
        self.findings.add(result)
        if not self.findings.tried and self.findings.invalid >= _HOPELESS:
            self.end = self.settled


def search(
    target: Target,
    seeds: Sequence[int],
    budget_s: float,
    jobs: int,
    on_progress: Callable[[Findings], None],
) -> Findings:
    """The failure is the first in the order of the seeds, whichever worker was quicker."""
    task = _SeedSearch(target, seeds)
    findings = task.findings

    def keep_to_budget() -> None:
        findings.seconds = max(0.0, monotonic() - task.started)
        if findings.seconds >= budget_s:
            task.wind_up()
        on_progress(findings)

    try:
        Pool([task], jobs).run(keep_to_budget)
    except KeyboardInterrupt:
        findings.interrupted = True
    if findings.invalid and not (findings.tried or findings.failure or findings.interrupted):
        raise JudgeError(f"the generator made only invalid cases: {findings.first_invalid}")
    return findings


def shrink(findings: Findings, budget_s: float) -> None:
    """To the simplest input found that has the same verdict. A game stays as it is."""
    target, found = findings.target, findings.found
    if not found or found.size is None or found.result.verdict in (Verdict.CE, Verdict.JE):
        return

    def work(tell: Callable[[Attempt | bool], None]) -> None:
        with Grader() as grader:
            tell(Shrinking(target, grader, found, tell).run(budget_s))

    try:
        with closing(told_by_worker(work)) as told, suppress(WorkerDied):
            for each in told:
                if isinstance(each, Attempt):
                    findings.failure = each
                else:
                    findings.is_smallest = each
    except KeyboardInterrupt:
        findings.interrupted = True
