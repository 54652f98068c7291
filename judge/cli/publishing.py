"""What the commands that judge share: run a plan, record it, and publish the report."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import click

from judge.cli.options import OUTPUT_FILE, cluster_option, combined, json_option, repeat_flags
from judge.cli.output import Exit, emit, emit_json, warn, write_file
from judge.cli.progress import progress_bar
from judge.languages.runner import Submission
from judge.model.errors import InputError, display_path
from judge.model.frozen import frozen
from judge.model.results import CaseResult, Report, Run
from judge.model.verdict import Verdict
from judge.reports.failure import rerun_command
from judge.reports.terminal import with_footer
from judge.running.execution import execute
from judge.running.planning import Plan, Planner
from judge.sandbox.isolation import available_isolation

# Each report file's option, its help, and the function under judge.reports that makes its text.
_REPORT_FILES = {
    "junit": ("Write JUnit XML, with a test for each case.", "junit:junit_report"),
    "csv": ("Write CSV, with a row for each solution.", "csv_report:csv_report"),
    "html": ("Write the report as one web page.", "html_report:report_page"),
}

report_options = combined(
    json_option,
    *(
        click.option(f"--{k}", type=OUTPUT_FILE, help=text)
        for k, (text, _) in _REPORT_FILES.items()
    ),
    cluster_option,
)


@frozen
class Status:
    code: Exit = Exit.OK
    error: str = ""


def judge_plan(planner: Planner, plan: Plan) -> Report:
    with progress_bar() as progress:
        return execute(planner.workspace, plan, planner.options, progress, warn)


def report_on(
    planner: Planner, submission: Submission, results: Sequence[CaseResult], interrupted: bool
) -> Report:
    """For a command that runs a solution in its own way."""
    run = Run(submission.problem, submission.solution, results, notes=submission.problem.notes)
    root, seeds = planner.workspace.root, planner.options.seeds
    return Report(root, available_isolation(), [run], seeds, interrupted)


def remember(
    report: Report,
    command: str,
    planner: Planner,
    plan: Plan,
    measured: Mapping[Path, tuple[float, str]] | None = None,
) -> None:
    """Add to the history. `measured` holds better total times, each with its `timing`."""
    if planner.workspace.bundled:
        return
    try:
        from judge.history.records import records_of
        from judge.history.store import History

        entries = list(records_of(report, command, plan, planner.options.cluster, measured or {}))
    except (ImportError, OSError, OverflowError) as error:  # some Pythons lack sqlite3
        warn(f"this run is not in the history: {error}")
        return
    if entries:
        History(planner.workspace.root, warn).add(entries)


def rerun(run: Run, case_id: str, *, shared: bool = False, problem: str | None = None) -> str:
    flags = repeat_flags(shared=shared, problem=problem)
    if click.get_current_context().params.get("hand_ins"):  # it is judged only with its class
        return rerun_command(run.solution.path.parent, case_id, ["--hand-ins", *flags])
    return rerun_command(run.solution.path, case_id, flags)


def wants_document(given: Mapping[str, Any]) -> bool:
    return any(map(given.get, ["as_json", *_REPORT_FILES]))


def publish(report: Report, text: str, *, declared: bool = False) -> Exit:
    """With `declared`, a solution passes by getting the verdict that it expects."""

    def made_by(maker: str) -> Callable[[], Any]:
        keywords = {"declared": declared, "rerun": partial(rerun, shared=True)}
        return lambda: resolve_name(f"judge.reports.{maker}")(report, **keywords)

    files = {option: made_by(maker) for option, (_, maker) in _REPORT_FILES.items()}
    document = made_by("json_report:report_document")
    status = status_of(report, report.runs, declared=declared)
    return finish(status, with_footer(text, report), document, **files)


def finish(
    status: Status, text: str, document: Callable[[], dict[str, Any]], **files: Callable[[], str]
) -> Exit:
    """Write the `files` that their options ask for, then the text or the JSON, then any error."""
    given = click.get_current_context().params
    try:
        for option in filter(given.get, files):
            write_file(given[option], files[option]())
    except InputError as unwritten:  # the results are still worth printing
        status = Status(max(status.code, Exit.BAD_INPUT), str(unwritten))
    if given["as_json"]:
        emit_json(document() | ({"error": status.error} if status.error else {}))
    else:
        emit(text)
    if status.error:
        warn(status.error, "error")
    return status.code


def status_of(report: Report, required: Sequence[Run], *, declared: bool = False) -> Status:
    """These runs have to be accepted or, with `declared`, to get the verdicts that they expect."""
    if report.interrupted:
        return Status(Exit.INTERRUPTED)
    for run in report.runs:
        if run.obstacle is Verdict.JE:
            return Status(Exit.JUDGE_ERROR, run.message)
        if case := run.judge_error:
            return Status(Exit.JUDGE_ERROR, f"{case.id}: {case.message}")
    for run in (run for run in required if run.verdict is Verdict.SKIP):
        if not declared or any(case.undecided for case in run.cases):
            return Status(Exit.BAD_INPUT, _why_no_verdict(run))
    return Status(Exit.OK if all(run.is_good(declared) for run in required) else Exit.FAILED)


def _why_no_verdict(run: Run) -> str:
    path, remedy = run.solution.path, run.message.rpartition("; ")[2]
    if run.obstacle:
        return run.message
    if any(case.undecided for case in run.cases):
        return f"{display_path(path)} gives another answer, which may be right; {remedy}"
    if any(note.withholds_acceptance for note in run.notes):
        return f"{path.name} is not accepted while an example is unreadable"
    return f"nothing could check {path.name}: save each input's answer beside it, as 1.ans for 1.in"
