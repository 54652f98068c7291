"""judge matrix"""

from typing import Any

import click

from judge.cli import options as shared
from judge.cli.output import Exit
from judge.cli.publishing import judge_plan, publish, remember, report_options, rerun
from judge.reports.terminal import matrix_report


@shared.command("matrix")
@click.argument("problems", nargs=-1, shell_complete=shared.complete_problem)
@shared.case_options
@shared.running_options
@report_options
def command(problems: tuple[str, ...], **_: Any) -> Exit:
    """Run every solution and reference against every case.

    \b
    Examples:
      judge matrix
      judge matrix klondike --seeds random:20
    """
    planner = shared.current_planner()
    chosen = dict.fromkeys(map(planner.problem, problems or planner.workspace.problem_names))
    plan = planner.matrix(list(chosen))
    report = judge_plan(planner, plan)
    remember(report, "matrix", planner, plan)
    return publish(report, matrix_report(report.runs, rerun), declared=True)
