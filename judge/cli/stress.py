"""judge stress"""

import math
import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from judge.cli import options as shared
from judge.cli.add import with_place_to_save
from judge.cli.output import Exit, warn, warn_of
from judge.cli.progress import progress_bar
from judge.cli.publishing import finish, report_on, status_of
from judge.formats.saving import find_case, save_case
from judge.model.errors import InputError, display_path
from judge.model.verdict import Verdict
from judge.reports.failure import file_command, rerun_command
from judge.reports.json_report import context_document
from judge.reports.stress import closing_warnings, opening_warnings, stress_document, stress_report
from judge.reports.terminal import with_footer
from judge.running.planning import Planner
from judge.running.subcases import with_subcases
from judge.stress.inputs import plan_inputs
from judge.stress.search import Findings, search, shrink
from judge.stress.testing import Target, make_target
from judge.workspace.loaded import Loaded
from judge.workspace.solutions import read_solution

_BUDGET_S = 10.0


@shared.command("stress")
@click.argument("file", type=shared.FILE)
@click.option("--against", type=shared.FILE, help="A right solution, to give the expected answers.")
@click.option("--budget", type=shared.SECONDS, help="How long to search. Default: 10 seconds.")
@click.option("--save", is_flag=True, help="Add the failure to the problem's test cases.")
@click.option(
    "--sizes", type=shared.SIZES, help="The sizes to ask the generator for. Default: the problem's."
)
@click.option(
    "--seeds", type=shared.SEEDS, help="A-B or random:N: try these, in place of 1, 2, 3 and so on."
)
@shared.jobs_option
@shared.solution_options
@shared.json_option
def command(file: Path, **given: Any) -> Exit:
    """Search generated inputs for a failure, and shrink it.

    \b
    Examples:
      judge stress mine.py
      judge stress mine.cpp --against brute.py --save
      judge stress a.cpp --generator gen.py --against brute.cpp
      judge stress mine.py --budget 60 --sizes 40-50
    """
    planner = shared.current_planner(generates=True)
    target = _target(planner, file, given)
    loaded = with_place_to_save(planner, target.submission) if given["save"] else None
    warn_of(opening_warnings(target))
    outcome = _search(target, planner.options.seeds, given["budget"], planner.options.workers)
    results = [outcome.failure.result] if outcome.failure else []
    report = report_on(planner, target.submission, results, outcome.interrupted)
    status = status_of(report, report.runs if results else ())
    if loaded and status.code is Exit.FAILED:
        _save(loaded, outcome)
    text = with_footer(stress_report(outcome, _rerun(outcome, given)), report)
    finish(status, text, lambda: stress_document(outcome, context_document(report)))
    warn_of(closing_warnings(target, outcome))
    return status.code


def _target(planner: Planner, file: Path, given: dict[str, Any]) -> Target:
    submission = planner.read_submission(file, given["problem"], optional=bool(given["generator"]))
    against = given["against"] and read_solution(
        Path(os.path.abspath(given["against"])), submission.toolchain.languages
    )
    loaded = planner.loaded(submission.problem)
    entries = loaded.entries if "referee" in submission.problem.hooks else []
    inputs = plan_inputs(submission.problem, [entry.case for entry in entries], given["sizes"])
    return make_target(submission, inputs, against)


def _search(
    target: Target, seeds: Sequence[int] | None, budget: float | None, jobs: int
) -> Findings:
    search_s = budget or (math.inf if seeds else _BUDGET_S)
    with progress_bar("searching, seed" if seeds else "searching, second") as draw:

        def on_progress(so_far: Findings) -> None:
            if draw and seeds:
                draw(so_far.tried + so_far.invalid, len(seeds))
            elif draw:
                draw(int(min(so_far.seconds, search_s)), math.ceil(search_s))

        findings = search(target, seeds or range(1, 1 << 62), search_s, jobs, on_progress)
    if not findings.interrupted:
        shrink(findings, max(budget or 0, _BUDGET_S))
    if (attempt := findings.failure) and not findings.interrupted:
        (result,) = with_subcases(target.submission, [attempt.case], [attempt.result])
        findings.failure = replace(attempt, result=result)
    return findings


def _save(loaded: Loaded, outcome: Findings) -> None:
    """A failure that cannot be saved is still worth printing."""
    if not outcome.failure or outcome.failure.result.verdict is Verdict.CE:
        return
    case = outcome.failure.case
    try:
        if not outcome.target.can_recheck(case):
            raise InputError("its right answer is not known; --against FILE would give it")
        outcome.saved = find_case(loaded, case) or save_case(loaded, case)
    except InputError as error:
        warn(f"the failure was not saved: {error}")


def _rerun(outcome: Findings, given: dict[str, Any]) -> str:
    path, flags = outcome.target.submission.solution.path, shared.repeat_flags()
    if outcome.saved:
        return rerun_command(path, outcome.saved.id, flags)
    if not outcome.failure:
        return ""
    if against := given["against"]:
        flags += ["--against", display_path(against)]
    if sizes := given["sizes"]:
        flags += ["--sizes", f"{sizes[0]}-{sizes[-1]}"]
    return file_command("stress", path, ["--seeds", str(outcome.failure.seed), *flags])
