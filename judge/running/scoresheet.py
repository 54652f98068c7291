"""One solution's cases as a task: its results so far, and the rules for skipping the rest."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from judge.grading.grader import Grader
from judge.grading.parts import recorded
from judge.languages.runner import Submission
from judge.model.frozen import frozen
from judge.model.notes import Note, NoteKind
from judge.model.problem import Case, Problem
from judge.model.results import BuildFailure, CaseResult, Run
from judge.model.verdict import Verdict
from judge.running.options import Options
from judge.running.task import Task
from judge.running.worker import WorkerDied

MAX_TIMEOUTS = 3

_ENDED_WELL = (Verdict.AC, Verdict.WA, Verdict.SKIP)
_STATE_LEFT = (
    "it passes alone: the site runs all cases in one process, and an earlier one left state in a "
    "global, static or class variable; reset that in each call"
)

Result = CaseResult | BuildFailure


@frozen
class Job:
    submission: Submission
    cases: Sequence[Case]
    shown_as: Path | None = None  # the folder or the zip that a hand-in's source is in
    own_problem: Problem | None = None  # before the flags' overrides
    notes: tuple[Note, ...] = ()  # besides its problem's
    save: Callable[[Case, CaseResult], None] | None = None  # is given each whole answer

    @property
    def path(self) -> Path:
        """What reports call it."""
        return self.shown_as or self.submission.solution.path


class JobTask(Task[Any]):
    """A cluster can take it, since its job names the files that it needs."""

    in_one_process = False
    remote_batches = 1, 1024  # the size of the first, and of the largest

    def __init__(self, job: Job, count: int) -> None:
        super().__init__(count)
        self.job = job

    @property
    def remote(self) -> Callable[..., Any]:
        """The `run_batch` that is sent to each of a cluster's workers, once."""
        return self.run_batch

    def remote_items(self, batch: range) -> Any:
        return self.items(batch)

    def case_id(self, index: int) -> str:
        return self.job.cases[index].id

    def lost(self, index: int, death: WorkerDied) -> Any:
        return death.result(self.case_id(index))


class Scoresheet(JobTask):
    def __init__(self, job: Job, options: Options) -> None:
        super().__init__(job, len(job.cases))
        self._options = options
        self._results: list[CaseResult] = []
        self._failure: BuildFailure | None = None
        self._passes, self._timeouts = 0, Counter[str]()  # timeouts are counted by group
        self._skip_reason = "the run was interrupted"
        submission = job.submission
        self.in_one_process = submission.site.shares_process and bool(submission.problem.class_name)
        self._submission = (
            replace(submission, shares_process=True) if self.in_one_process else submission
        )
        self._has_state = False  # in a worker: whether an earlier case's process lives on

    def take(self, most: int) -> range:
        return super().take(self.count if self.in_one_process else most)

    def run_batch(
        self, grader: Grader, batch: Sequence[int], seconds: float
    ) -> Iterator[tuple[Result, bool]]:
        return super().run_batch(grader, batch, math.inf if self.in_one_process else seconds)

    def run(self, grader: Grader, index: int) -> Result:
        case = self.job.cases[index]
        records = self._options.record or self.job.save
        result = grader.grade(self._submission, case, recorded if records else None)
        if isinstance(result, BuildFailure):
            return result
        if self._has_state and result.verdict.failed:
            alone = grader.grade(self.job.submission, case)
            if isinstance(alone, CaseResult) and alone.verdict is Verdict.AC:
                result = replace(result, message=f"{result.message}\n{_STATE_LEFT}")
        self._has_state = self.in_one_process and result.verdict in _ENDED_WELL
        return replace(result, replay=None) if self.job.save else result.abridged()

    def may_end(self, result: Result) -> bool:
        if isinstance(result, BuildFailure) or result.timed_out:
            return True
        return self._options.fail_fast and result.verdict.failed

    def record(self, index: int, result: Result) -> None:
        if isinstance(result, BuildFailure):
            self._failure, self._skip_reason = result, ""
            self.settled = self.end = 0
        elif self.job.save:
            self.job.save(self.job.cases[index], result)
            super().record(index, result.abridged())
        else:
            super().record(index, result)

    def _settle(self, result: Result) -> None:
        assert isinstance(result, CaseResult)
        self._results.append(result)
        self._passes += result.verdict is Verdict.AC
        if result.verdict is Verdict.CE and self.settled == 1:  # found only as the code loaded
            self.record(0, BuildFailure(Verdict.CE, result.message))
        elif result.verdict.failed and self._options.fail_fast:
            self.end, self._skip_reason = self.settled, "skipped by --fail-fast"
        elif result.timed_out and not self._options.run_all:
            self._count_timeout(result)

    def _count_timeout(self, result: CaseResult) -> None:
        scoring = self.job.submission.problem.scoring
        # Timeouts among many games cost a player only those games' scores.
        if self._options.ranking and scoring.sign and self._passes:
            return
        self._timeouts.update(own := scoring.skip_groups(result.id))
        if all(self._timeouts[group] != MAX_TIMEOUTS for group in own):
            return
        given_up = {group for group, count in self._timeouts.items() if count >= MAX_TIMEOUTS}
        message = "skipped after three timeouts; --all runs it"
        skipped: dict[int, Result] = {
            index: CaseResult(case.id, Verdict.SKIP, message=message)
            for index, case in enumerate(self.job.cases[self.settled :], self.settled)
            if (groups := scoring.skip_groups(case.id)) and given_up.issuperset(groups)
        }
        self._skip(skipped)

    def find_subcases(self) -> None:
        """Only for a file that the user named, and not for a class's worth of them."""
        submission = self.job.submission
        if submission.toolchain.named_alone and any(x.verdict.failed for x in self._results):
            from judge.running.subcases import with_subcases

            self._results = with_subcases(submission, self.job.cases, self._results)

    def to_run(self) -> Run:
        """After an interruption, this has the results that came out of turn too."""
        results = self._results[: self.end]
        for index in range(len(results), self.count):
            early = self._early.get(index) if index < self.end else None
            skipped = CaseResult(self.job.cases[index].id, Verdict.SKIP, message=self._skip_reason)
            results.append(early if isinstance(early, CaseResult) else skipped)
        submission, failure = self.job.submission, self._failure
        obstacle, message = (failure.verdict, failure.message) if failure else (None, "")
        solution = replace(submission.solution, path=self.job.path)
        found = dict.fromkeys(note for result in results for note in result.notes)
        notes = (*submission.problem.open_notes, *self.job.notes, *found)
        run = Run(submission.problem, solution, results, obstacle, message, notes)
        if not run.assumed:
            return run
        said = f"it passes only with {' and '.join(run.assumed)}, which the problem does not state"
        return replace(run, notes=(*notes, Note(NoteKind.ASSUMPTION, said, self.job.path)))
