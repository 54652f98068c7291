"""judge view"""

from pathlib import Path
from typing import Any

import click

from judge.cli import options as shared
from judge.cli.output import Exit, write_file
from judge.cli.publishing import judge_plan, publish, rerun
from judge.reports.replay import replay_page
from judge.reports.terminal import run_report
from judge.reports.text import safe_line
from judge.running.scoresheet import Job


@shared.command("view")
@click.argument("file", type=shared.FILE)
@click.option("--case", required=True, metavar="ID", help="The case to replay.")
@click.option(
    "-o", "--output", required=True, type=shared.OUTPUT_FILE, metavar="PAGE", help="The HTML file."
)
@shared.solution_options
@shared.json_option
def command(file: Path, case: str, output: Path, problem: str | None, **_: Any) -> Exit:
    """Replay one case as a web page.

    \b
    Example:
      judge view player.py --case games/deal-3 -o game.html
    """
    planner = shared.current_planner(cases=(case,), record=True)
    submission = planner.read_submission(file, problem)
    report = judge_plan(planner, [Job(submission, [planner.one_case(submission.problem)])])
    (run,) = report.runs
    recorded = next((result for result in run.cases if result.replay), None)
    text = run_report(run, rerun)
    if recorded:
        write_file(output, replay_page(submission.problem, submission.solution, recorded))
        text += f"\n\nWrote {safe_line(str(output))}"
    code = publish(report, text)
    # A replay of a failure is this command's success.
    return Exit.OK if recorded and code is Exit.FAILED else code
