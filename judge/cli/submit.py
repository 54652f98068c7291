"""judge submit"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from judge.cli import options as shared
from judge.cli.output import Exit, emit
from judge.cli.publishing import (
    judge_plan,
    publish,
    remember,
    report_options,
    rerun,
    wants_document,
)
from judge.model.notes import Note
from judge.model.results import Report
from judge.reports.terminal import files_report, notes_text, run_report
from judge.running.planning import Plan, Planner
from judge.running.scoresheet import Job
from judge.running.second_look import second_look


@shared.command("submit")
@click.argument("paths", nargs=-1, required=True, type=shared.FILE)
@click.option("--watch", is_flag=True, help="Judge again at every save, until Ctrl-C.")
@click.option(
    "--hand-ins", is_flag=True, help="One row for each file, folder or zip directly in the folder."
)
@shared.unconfined_option
@shared.case_options
@shared.solution_options
@click.option("--no-debug", is_flag=True, help="Skip the checked run of a C, C++ or Rust file.")
@click.option(
    "--save-outputs", type=shared.FILE, metavar="DIR", help="Keep each case's output there."
)
@report_options
def command(paths: tuple[Path, ...], watch: bool, **given: Any) -> Exit:
    """Judge a solution, or a row each for several files or a folder.

    \b
    Examples:
      judge submit mine.py
      judge submit mine.py --watch
      judge submit player.cpp --seeds 1-500
      judge submit a.cpp --problem tools/in --tester tools/target/release/tester
      judge submit homework/ --hand-ins -C course --csv grades.csv
    """
    if watch:
        from judge.cli.watch import Watch

        return Watch(paths, given).run(partial(_submit, paths, given))
    return _submit(paths, given, judge_plan)


def _submit(
    paths: Sequence[Path], given: dict[str, Any], judge: Callable[[Planner, Plan], Report]
) -> Exit:
    planner = shared.current_planner(must_protect=given["hand_ins"] and not given["unconfined"])
    if given["hand_ins"]:
        from judge.running.hand_ins import plan_hand_ins

        plan = plan_hand_ins(planner, paths, given["problem"])
    else:
        plan = planner.submit(paths, given["problem"])
    if folder := given["save_outputs"]:
        from judge.running.saved_outputs import saving_outputs

        plan = saving_outputs(plan, folder)
    checked, options = None, planner.options
    alone = len(plan) == 1 and not paths[0].is_dir() and not options.cluster
    if alone and isinstance(job := plan[0], Job):
        job = replace(job, submission=replace(job.submission, precompiles=True))
        plan = [job]
        if job.submission.language.debug_flags and not (options.debug or given["no_debug"]):
            checked = second_look(job, at_once=options.workers > 1)
    with checked or nullcontext(()) as findings:
        report = judge(planner, plan)
        remember(report, "submit", planner, plan)
        return _publish(report, paths, given, findings)


def _publish(
    report: Report, paths: Sequence[Path], given: dict[str, Any], findings: Iterable[Note]
) -> Exit:
    """The verdict does not wait for the `findings`, unless a document has to hold both."""
    if report.interrupted or any(run.obstacle for run in report.runs):
        findings = ()
    if wants_document(given):
        for note in findings:
            (run,) = report.runs
            report = replace(report, runs=[replace(run, notes=(*run.notes, note))])
    if any(map(Path.is_dir, paths)):
        from judge.reports.repository import folder_report

        text = (files_report if given["hand_ins"] else folder_report)(report.runs)
    else:
        text = files_report(report.runs) if paths[1:] else run_report(report.runs[0], rerun)
    code = publish(report, text)
    for note in findings:
        emit(f"\n{notes_text([note])}")
    return code
