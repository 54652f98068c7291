"""judge profile"""

from functools import partial
from pathlib import Path
from typing import Any

import click

from judge.cli import options as shared
from judge.cli.output import Exit, warn_of
from judge.cli.publishing import Status, finish, judge_plan, publish, rerun
from judge.model.errors import InputError
from judge.model.languages import LANGUAGES
from judge.model.verdict import Verdict
from judge.profiling.sampling import slowest, take_profile
from judge.reports.profile import profile_document, profile_page, profile_report
from judge.reports.terminal import run_report, with_footer
from judge.running.large_inputs import with_large_inputs
from judge.running.scoresheet import Job


@shared.command("profile")
@click.argument("file", type=shared.FILE)
@click.option("--case", metavar="ID", help="Default: the first that times out, or the slowest.")
@click.option("--html", "page", type=shared.OUTPUT_FILE, help="Write the annotated source.")
@shared.solution_options
@shared.jobs_option
@shared.json_option
def command(file: Path, case: str | None, problem: str | None, **_: Any) -> Exit:
    """Show the lines where a solution's time goes.

    \b
    Examples:
      judge profile slow.py
      judge profile a.cpp --case tests/7 --html profile.html
    """
    planner = shared.current_planner(cases=(case,) if case else (), generates=not case)
    submission = planner.read_submission(file, problem)
    if not submission.language.driven:
        titles = ", ".join(each.title for each in LANGUAGES.values() if each.driven)
        raise InputError(f"{submission.language.title} cannot be profiled, only {titles}", file)
    cases = [planner.one_case(submission.problem)] if case else planner.cases(submission.problem)
    (job,), notes = with_large_inputs(planner, [Job(submission, cases)])
    assert isinstance(job, Job)
    warn_of(notes)
    report = judge_plan(planner, [job])
    (run,) = report.runs
    chosen = slowest(run.cases)
    if run.obstacle or report.interrupted or not chosen or chosen.verdict is Verdict.JE:
        return publish(report, run_report(run, rerun))
    profile = take_profile(submission, next(x for x in job.cases if x.id == chosen.id), chosen)
    text = with_footer(profile_report(run, chosen, profile), report)
    page = partial(profile_page, run, chosen, profile)
    return finish(Status(), text, partial(profile_document, chosen, profile), page=page)
