"""judge compare"""

from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any

import click

from judge.cli import options as shared
from judge.cli.output import Exit, warn, warn_of
from judge.cli.progress import progress_bar
from judge.cli.publishing import finish, judge_plan, remember, rerun, status_of
from judge.model.errors import InputError
from judge.model.languages import language_of
from judge.reports.compare_html import comparison_page
from judge.reports.compare_json import comparison_document
from judge.reports.compare_terminal import comparison_report
from judge.reports.terminal import with_footer
from judge.running.large_inputs import with_large_inputs
from judge.stress.inputs import require_places
from judge.timing.comparison import choose_entrants, compare
from judge.timing.measuring import Grown, Wanted
from judge.timing.planning import plan_comparison, problem_to_compare, take_times
from judge.timing.rounds import Round
from judge.workspace.solutions import is_executable

_DEFAULT_BUDGET_S = 5.0


@shared.command("compare")
@click.argument("first", metavar="[PROBLEM]", shell_complete=shared.complete_problem)
@click.argument("files", nargs=-1, type=shared.FILE)
@click.option(
    "--budget", type=shared.SECONDS, help="How long to time for, after judging. Default: 5."
)
@click.option("--growth", is_flag=True, help="Also fit time against size, for as long again.")
@click.option(
    "--sizes",
    type=shared.SIZES,
    help="The sizes for --growth, which may go past the problem's own.",
)
@shared.case_options
@shared.solution_options
@shared.json_option
@click.option("--html", type=shared.OUTPUT_FILE, help="Write the report as one web page.")
@shared.cluster_option
def command(
    first: str, files: tuple[Path, ...], budget: float | None, growth: bool, **given: Any
) -> Exit:
    """Rank solutions by time, or by score where the problem has one.

    The baseline is the first of several files, or else the reference. With no files, all of the
    problem's solutions are compared. Without PROBLEM, it is found from the files.

    \b
    Examples:
      judge compare a.cpp a2.cpp
      judge compare two_line_minesweeper old.py new.py
      judge compare two_line_minesweeper mine.cpp --growth --html times.html
      judge compare klondike old.cpp new.cpp --seeds 1-1000
    """
    growth = growth or bool(given["sizes"])
    planner = shared.current_planner(ranking=True, generates=True)
    own = planner.workspace.settings_for(Path(first).absolute().parent).languages
    is_file = given["problem"] or language_of(Path(first), own) or is_executable(Path(first))
    files = (Path(first), *files) if is_file else files
    chosen, query = problem_to_compare(planner, given["problem"] if is_file else first, files)
    if growth and not chosen.generates:
        cause = "--growth needs inputs of chosen sizes: give the problem a generator.py"
        raise InputError(
            cause + ", or pass --generator 'gen.py {seed} {size}'" * (not chosen.class_name)
        )
    if growth:
        require_places(chosen, "size")
    plan, notes = with_large_inputs(planner, plan_comparison(planner, chosen, files))
    warn_of(notes)
    report = judge_plan(planner, plan)
    entrants = choose_entrants(report.runs)
    wanted = Wanted(budget or _DEFAULT_BUDGET_S, growth, given["sizes"])
    taken: list[Round | Grown] = []

    def restart() -> None:
        taken.clear()
        warn("the worker that was timing went away; starting the timing again in another")

    try:
        budgets = growth + (not entrants.scored)
        if budgets and entrants.runs and not report.interrupted:
            times = take_times(plan, report, entrants, wanted, planner.options.cluster, restart)
            _collect(times, wanted.budget_s * budgets, taken)
    except KeyboardInterrupt:
        report = replace(report, interrupted=True)
    comparison = compare(chosen, report, entrants, taken)
    report = comparison.report
    remember(report, "compare", planner, plan, comparison.measurements)
    # A problem's folder also holds solutions that are meant to fail, so without named files only
    # the baseline has to be accepted.
    status = status_of(report, report.runs if files else report.runs[:1])
    text = with_footer(comparison_report(comparison), report)
    again = partial(rerun, shared=True, problem=query)  # a second file may not find it alone
    page = partial(comparison_page, comparison, again)
    return finish(status, text, partial(comparison_document, comparison), html=page)


def _collect(
    items: Generator[Round | Grown, None, None], total_s: float, taken: list[Round | Grown]
) -> None:
    """Fills `taken` as it goes, so that an interruption keeps what there is."""
    started, total = monotonic(), max(1, round(total_s))
    with closing(items), progress_bar("timing, in seconds") as progress:
        for item in items:
            taken.append(item)
            if progress:
                progress(min(int(monotonic() - started), total), total)
