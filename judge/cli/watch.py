"""judge submit --watch"""

import os
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from judge.cli.options import current_planner
from judge.cli.output import Exit, remark, show_error, warn
from judge.cli.progress import progress_bar
from judge.cli.publishing import rerun
from judge.model.errors import InputError, JudgeError
from judge.model.results import Report
from judge.reports.failure import failure_block
from judge.reports.text import paint, paint_verdict, safe_line
from judge.running.execution import execute
from judge.running.options import Options
from judge.running.planning import Plan, Planner
from judge.running.scoresheet import Job
from judge.watching.file_watcher import FileWatcher

_CLEAR_SCREEN = "\x1b[H\x1b[2J"


class _Outdated(Exception):
    """Something was saved during the run."""


class Watch:
    def __init__(self, paths: Sequence[Path], given: dict[str, Any]) -> None:
        for path in paths:
            if not path.exists():
                raise InputError("there is no such file to watch", path)
        planner = current_planner()
        options, tester = planner.options, planner.options.under_tester
        programs = [*options.helpers.values(), *(tester.programs if tester else ())]
        others = [*options.includes, *programs]
        self._files = FileWatcher(planner.workspace.root, paths, given["problem"], others)
        self._as_json = given["as_json"]
        self._failed: dict[Path, set[str]] = {}
        self._status = ""  # how a run went, in a few words, since its top may scroll away

    def run(self, submit: Callable[[Callable[[Planner, Plan], Report]], Exit]) -> Exit:
        with suppress(KeyboardInterrupt):
            while True:
                self._files.start()
                self._clear()
                with suppress(_Outdated):
                    try:
                        submit(self._judge)
                    except (InputError, JudgeError) as error:
                        show_error(str(error))
                        self._status = "Not judged"
                    status = f"{self._status} at {time.strftime('%H:%M:%S')}"
                    remark(f"\n{status}. {paint('Watching for a save; Ctrl-C stops.', 'dim')}")
                self._files.wait()
        return Exit.INTERRUPTED

    def _judge(self, planner: Planner, plan: Plan) -> Report:
        self._try_last_failures(planner, plan)
        report = self._execute(planner, plan, planner.options)
        self._clear()
        for run in report.runs:
            if not run.obstacle:  # a typo does not make us forget what was failing
                self._failed[run.solution.path] = {case.id for case in run.failures}
            self._status = f"{paint_verdict(run.verdict)} {run.tally}"
        if len(report.runs) != 1:
            self._status = "Judged"
        return report

    def _try_last_failures(self, planner: Planner, plan: Plan) -> None:
        """Says at once whether the edit fixed them. The full run then goes in file order."""
        jobs = []
        for job in plan:
            if isinstance(job, Job) and (failed := self._failed.get(job.submission.solution.path)):
                cases = [case for case in job.cases if case.id in failed]
                jobs += [replace(job, cases=cases)] if cases else []
        if not jobs:
            return
        options = replace(planner.options, fail_fast=True)
        for run in self._execute(planner, jobs, options).runs:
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

    def _execute(self, planner: Planner, plan: Plan, options: Options) -> Report:
        with progress_bar() as draw:

            def progress(done: int, total: int) -> None:
                if self._files.changed():
                    raise _Outdated
                if draw:
                    draw(done, total)

            report = execute(planner.workspace, plan, options, progress, warn)
        if report.interrupted:
            raise KeyboardInterrupt
        return report
