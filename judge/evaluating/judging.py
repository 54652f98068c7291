"""Samples as ordinary jobs. A worker reads a task when it is given one of its samples."""

import os
import pickle
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

from judge.evaluating.benchmark import Benchmark, CodeSample, StoredTask
from judge.evaluating.sources import code_in
from judge.formats.building import new_problem
from judge.grading.grader import Grader
from judge.model.problem import Solution
from judge.model.results import Run, as_text
from judge.model.verdict import Verdict
from judge.running.options import Options
from judge.running.planning import Planner
from judge.running.scoresheet import Job, JobTask, Scoresheet
from judge.running.worker import WorkerDied
from judge.workspace.loaded import Loaded

Line = dict[str, Any]  # a sample's verdict and first failure, as --results has them

_SAMPLE = Path(os.devnull, "sample.py")  # no file can lie beside it
_KEPT_TEXT = 1000


class Examiner:
    def __init__(self, planner: Planner, path: Path, secrets: Sequence[Path] = ()) -> None:
        """`path` is the data set's. No solution may read that, or the secrets."""
        import_module("judge.grading.protocols.tested")  # once, and not in each worker
        blank = new_problem("", "", path, origins=(path, *secrets))
        self.blank = planner.submission(planner.add(Loaded(blank)), Solution(_SAMPLE, "", "python"))
        self.options, self._path, self.job = planner.options, path, Job(self.blank, [])
        self._current: tuple[StoredTask, Loaded, str] | None = None  # and its prompt

    def run(self, grader: Grader, task: StoredTask, attempt: CodeSample) -> Run:
        if not self._current or self._current[0] != task:
            self._current = None  # or two large tasks would be held at once
            read = task.read(self._path)
            self._current = task, read.loaded(task.id, self._path, task.line), read.prompt
        _, loaded, prompt = self._current
        problem, toolchain = loaded.problem, self.blank.toolchain
        name = getattr(problem.interface, "name", "")
        source, fenced = code_in(attempt.text, prompt * attempt.continues, name, toolchain)
        language = toolchain.language(attempt.language or fenced or "python")
        source = source.encode(errors="backslashreplace").decode()  # JSON has lone surrogates
        solution = Solution(_SAMPLE.with_suffix(language.suffixes[0]), source, language.name)
        if not loaded.entries:
            return Run(problem, solution, (), Verdict.SKIP, "the task has no tests")
        limits = self.options.limits(problem.limits)
        submission = replace(self.blank, problem=problem, solution=solution, limits=limits)
        job = Job(submission, [x.case for x in loaded.entries], shown_as=Path(solution.path.name))
        sheet = Scoresheet(job, Options(fail_fast=True))
        while not sheet.finished:
            sheet.record(sheet.settled, sheet.run(grader, sheet.settled))
        return sheet.to_run()

    def run_batch(self, grader: Grader, items: bytes, _: float) -> Iterator[tuple[Line]]:
        task, attempts = pickle.loads(items)
        return ((line_of(self.run(grader, task, attempt)),) for attempt in attempts)


def line_of(run: Run) -> Line:
    failure: Line = {"id": None, "message": run.message}
    for case in run.failures[:1]:
        texts = {"expected": case.expected, "answer": case.answer, "traceback": case.traceback}
        args = {name: _cut(text) for name, text in (case.args or {}).items()}
        failure |= {"id": case.id, "args": args} | {key: _cut(x) for key, x in texts.items()}
    passed = run.verdict is Verdict.AC
    return {"verdict": run.verdict.value, "passed": passed, "failure": None if passed else failure}


def _cut(text: Any) -> Any:
    return as_text(text[:_KEPT_TEXT]) + "…" * (len(text) > _KEPT_TEXT) if text else None


class Attempts(JobTask):
    """The samples of one task that are yet to be judged. Each result is passed on at once."""

    remote_batches = 32, 32

    def __init__(
        self,
        benchmark: Benchmark,
        examiner: Examiner,
        task_id: str,
        places: Sequence[int],
        take: Callable[[str, CodeSample, Line], None],
    ) -> None:
        super().__init__(examiner.job, len(places))
        self._benchmark, self._examiner, self._take = benchmark, examiner, take
        self._task_id, self._places = task_id, places

    @property
    def remote(self) -> Callable[..., Any]:
        return self._examiner.run_batch

    def remote_items(self, batch: range) -> bytes:
        """The task travels with each batch, so only to the workers that judge it.

        As bytes, since the scheduler need not have the judge.
        """
        return pickle.dumps((self._benchmark.task(self._task_id), list(map(self.attempt, batch))))

    def attempt(self, index: int) -> CodeSample:
        return self._benchmark.attempt(self._places[index])

    def run(self, grader: Grader, index: int) -> Line:
        task = self._benchmark.task(self._task_id)
        return line_of(self._examiner.run(grader, task, self.attempt(index)))

    def lost(self, index: int, death: WorkerDied) -> Line:
        return {"verdict": "JE", "passed": False, "failure": {"id": None, "message": str(death)}}

    def record(self, index: int, result: Line) -> None:
        self._take(self._task_id, self.attempt(index), result)
        self.settled += 1
