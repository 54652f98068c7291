"""judge submit --watch"""

import os
import sys
import time
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from judge.cli.options import current_planner
from judge.cli.output import Exit, emit_json, remark, warn
from judge.cli.progress import progress_bar
from judge.cli.publishing import rerun
from judge.cli.submitting import Submit
from judge.model.errors import InputError, JudgeError
from judge.model.results import Report
from judge.reports.failure import failure_block
from judge.reports.text import paint, paint_verdict, safe_line
from judge.running.execution import execute
from judge.running.options import Options
from judge.running.planning import Plan, Planner
from judge.running.scoresheet import Job
from judge.watching.file_watcher import FileWatcher, Subject

_CLEAR_SCREEN = "\x1b[H\x1b[2J"


class _Outdated(Exception):
    """Something was saved during the run."""


class Watch:
    def __init__(self, request: Submit) -> None:
        self._request, self._as_json = request, request.given["as_json"]
        planner = current_planner()
        options, tester = planner.options, planner.options.under_tester
        programs = [*options.helpers.values(), *(tester.programs if tester else ())]
        others = [*options.includes, *programs]
        self._subject = Subject(planner.workspace.root, request.paths, request.problem, others)
        self._failed: dict[Path, set[str]] = {}

    def run(self) -> Exit:
        for path in self._subject.paths:
            if not path.exists():
                raise InputError("there is no such file to watch", path)
        with suppress(KeyboardInterrupt):
            while True:
                with closing(FileWatcher(self._subject)) as file_watcher:
                    with suppress(_Outdated):
                        status = f"{self._round(file_watcher)} at {time.strftime('%H:%M:%S')}"
                        remark(f"\n{status}. {paint('Watching for a save; Ctrl-C stops.', 'dim')}")
                    file_watcher.wait()
        return Exit.INTERRUPTED

    def _round(self, file_watcher: FileWatcher) -> str:
        """Judge and print, and say in a few words how it went, since the top may scroll away."""
        self._clear()
        try:
            planner, plan = self._request.plan()
            with self._request.second_look(planner, plan) as findings:
                self._try_last_failures(planner, plan, file_watcher)
                report = _execute(planner, plan, planner.options, file_watcher)
                self._clear()
                self._request.publish(report, planner, plan, findings)
        except (InputError, JudgeError) as error:
            warn(str(error), "error")
            if self._as_json:
                emit_json({"error": str(error)})
            return "Not judged"
        for run in report.runs:
            if not run.obstacle:  # a typo does not make us forget what was failing
                self._failed[run.solution.path] = {case.id for case in run.failures}
        if len(report.runs) != 1:
            return "Judged"
        (run,) = report.runs
        return f"{paint_verdict(run.verdict)} {run.tally}"

    def _try_last_failures(self, planner: Planner, plan: Plan, file_watcher: FileWatcher) -> None:
        """Says at once whether the edit fixed them. The full run then goes in file order."""
        jobs = []
        for job in plan:
            if isinstance(job, Job) and (failed := self._failed.get(job.submission.solution.path)):
                cases = [case for case in job.cases if case.id in failed]
                jobs += [replace(job, cases=cases)] if cases else []
        if not jobs:
            return
        options = replace(planner.options, fail_fast=True)
        for run in _execute(planner, jobs, options, file_watcher).runs:
            name = safe_line(run.solution.path.name)
            if run.problem and run.failures:
                result = run.failures[0]
                block = failure_block(run.problem, result, rerun(run, result.id))
                remark(f"{name} still fails:\n\n{block}\n")
            elif not run.obstacle:
                remark(f"{name} now passes the cases that it failed.\n")

    def _clear(self) -> None:
        on_screen = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        if on_screen and not self._as_json:
            print(_CLEAR_SCREEN, end="", flush=True)


def _execute(planner: Planner, plan: Plan, options: Options, file_watcher: FileWatcher) -> Report:
    with progress_bar() as draw:

        def progress(done: int, total: int) -> None:
            if file_watcher.happened():
                raise _Outdated
            if draw:
                draw(done, total)

        report = execute(planner.workspace, plan, options, progress, warn)
    if report.interrupted:
        raise KeyboardInterrupt
    return report
