"""judge audit"""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from judge.cli import options as shared
from judge.cli.add import with_place_to_save
from judge.cli.output import Exit, warn_of
from judge.cli.progress import progress_bar
from judge.cli.publishing import Status, finish, report_on
from judge.formats.saving import find_case, save_case
from judge.languages.runner import Submission
from judge.model.errors import InputError
from judge.model.languages import language_of
from judge.model.problem import Case, Game
from judge.model.verdict import Verdict
from judge.reports.stress import opening_warnings
from judge.reports.terminal import with_footer
from judge.running.planning import Planner
from judge.running.scoresheet import Job
from judge.stress.inputs import plan_inputs
from judge.stress.testing import Target, make_target
from judge.workspace.case_files import Entry
from judge.workspace.loaded import Loaded

_MUTABLE = ("cpp", "java", "c", "python", "python2")  # those with the most mutants to show first


@shared.command("audit")
@click.argument("subject", metavar="PROBLEM|FILE", shell_complete=shared.complete_problem)
@click.option("--budget", type=shared.SECONDS, default=50.0, help="Default: 50 seconds.")
@click.option("--save", is_flag=True, help="Add cases that close the gaps.")
@click.option("--html", type=shared.OUTPUT_FILE, help="Write the report as one web page.")
@shared.jobs_option
@shared.solution_options
@shared.json_option
def command(subject: str, budget: float, save: bool, **given: Any) -> Exit:
    """Find the wrong solutions that a problem's tests let through.

    \b
    Examples:
      judge audit two_line
      judge audit a.cpp --generator gen.py --save
    """
    from judge.audit.audit import audit
    from judge.audit.clock import Clock
    from judge.reports.audit import audit_document, audit_page, audit_report

    planner = shared.current_planner(generates=True)
    clock = Clock(budget, planner.options.workers, progress_bar)
    job, others = _solutions(planner, subject, given["problem"])
    loaded = with_place_to_save(planner, job.submission) if save else None
    target = _target(job)
    warn_of(opening_warnings(target) if target else [])
    result = audit(clock, job, others, target, adds_cases=save)
    saved = _save(loaded, list(result.additions)) if loaded else []
    status = Status(Exit.FAILED if result.has_gap else Exit.OK)
    if clock.interrupted:
        status = Status(Exit.INTERRUPTED)
    elif result.mutation.untried and not (result.mutation.tried or result.has_gap):
        status = Status(Exit.BAD_INPUT, "the budget ran out before any mutant was judged")
    place = report_on(planner, job.submission, (), clock.interrupted)
    text = with_footer(audit_report(result, saved), place)
    document = partial(audit_document, result, saved, place)
    return finish(status, text, document, html=partial(audit_page, result, saved))


def _solutions(planner: Planner, subject: str, named: str | None) -> tuple[Job, list[Job]]:
    """The one to make mutants of, and the problem's others."""
    own = planner.read_submission(Path(subject), named) if language_of(Path(subject)) else None
    problem = own.problem if own else planner.problem(subject)
    planner.cases(problem)  # which says so if there are none
    jobs = [row for row in planner.declared(problem) if isinstance(row, Job)]
    right = [x.submission for x in jobs if x.submission.solution.expect == (Verdict.AC,)]
    able = [x for x in ([own] if own else right) if x.solution.language in _MUTABLE]
    if not able:
        raise InputError(
            f"{subject}: an audit needs an accepted solution in Python, C, C++ or Java"
        )

    # A package's reference is a copy of one of its solutions, whose own name says more.
    reference = [x.solution.source for x in right if x.solution.path == problem.reference]

    def rank(each: Submission) -> tuple[bool, bool, int]:
        source, path, language = each.solution.source, each.solution.path, each.solution.language
        return source not in reference, path == problem.reference, _MUTABLE.index(language)

    job = planner.job(min(able, key=rank))
    return job, [other for other in jobs if other.path != job.path]


def _target(job: Job) -> Target | None:
    problem = job.submission.problem
    if not problem.generates and "referee" not in problem.hooks:
        return None
    inputs = plan_inputs(problem, job.cases, None)
    is_oracle = inputs.sizes and not problem.reference
    return make_target(job.submission, inputs, job.submission.solution if is_oracle else None)


def _save(loaded: Loaded, cases: list[Case]) -> list[str]:
    saved: list[str] = []
    for case in {repr((x.args, x.seed)): x for x in cases if not find_case(loaded, x)}.values():
        name = f"audit/seed-{case.seed}" if isinstance(case, Game) else "audit/"
        entries = [*loaded.entries, *(Entry(Case(each)) for each in saved)]
        saved.append(save_case(replace(loaded, entries=entries), replace(case, id=name)).id)
    return saved
