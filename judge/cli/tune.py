"""judge tune"""

from pathlib import Path
from typing import Any

import click

from judge.cli import options as shared
from judge.cli.output import Exit, warn
from judge.cli.progress import progress_bar
from judge.cli.publishing import Status, finish
from judge.model.verdict import Verdict
from judge.reports.tuning import tuning_document, tuning_page, tuning_report
from judge.tuning.parameters import Knob, parse_knob
from judge.tuning.tune import tune

_BUDGET_S = 60.0
_EXITS = {Verdict.CE: Exit.FAILED, Verdict.SKIP: Exit.BAD_INPUT, Verdict.JE: Exit.JUDGE_ERROR}


@shared.command("tune")
@click.argument("file", type=shared.FILE)
@click.option(
    "--param",
    "knobs",
    type=shared.Parsed("name=values", parse_knob),
    multiple=True,
    required=True,
    help="Like T=0.1..100:log, K=1..9 or MODE=a,b. It reaches the solution as --env does.",
)
@click.option("--budget", type=shared.SECONDS, help="How long to start trials for. Default: 60.")
@shared.choosing_options
@shared.solution_options
@shared.json_option
@click.option("--html", type=shared.OUTPUT_FILE, help="Plot the score against each parameter.")
@shared.cluster_option
def command(file: Path, knobs: tuple[Knob, ...], budget: float | None, **given: Any) -> Exit:
    """Search for the parameters that score best, or else run fastest.

    Ctrl-C prints the best so far, and the same command resumes.

    \b
    Examples:
      judge tune a.cpp --param T=0.1..100:log --param K=1..9 --seeds 1-150
      judge tune a.cpp --param BLOCK=16..4096:log --budget 20 --html tuning.html
    """
    planner = shared.current_planner()
    job = planner.job(planner.read_submission(file, given["problem"]))
    goal = "score" if job.submission.problem.scoring.sign else "time"
    with progress_bar(f"tuning for {goal}, in seconds") as progress:
        tuning = tune(planner, job, knobs, budget or _BUDGET_S, progress, warn)
    status = Status(Exit.FAILED if tuning.report.runs[1].failures else Exit.OK)
    if tuning.report.interrupted:
        status = Status(Exit.INTERRUPTED)
    elif obstacle := tuning.obstacle:
        status = Status(_EXITS[obstacle.verdict], obstacle.message)
    text = tuning_report(tuning)
    return finish(status, text, lambda: tuning_document(tuning), html=lambda: tuning_page(tuning))
