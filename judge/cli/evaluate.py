"""judge evaluate"""

import os
import re
from functools import partial
from pathlib import Path
from typing import Any

import click

from judge.cli import options as shared
from judge.cli.output import Exit, warn
from judge.cli.progress import progress_bar
from judge.cli.publishing import Status, finish
from judge.model.errors import InputError

_USUAL_KS = (1, 10, 100)


def _parse_ks(text: str) -> list[int]:
    if not re.fullmatch(r"[1-9][0-9]{0,6}(,[1-9][0-9]{0,6})*", text.replace(" ", "")):
        raise ValueError(f'"{text}" should be like 1,10')
    return sorted(set(map(int, text.replace(" ", "").split(","))))


@shared.command("evaluate")
@click.argument("dataset", type=shared.FILE)
@click.argument("samples", nargs=-1, type=shared.FILE)
@click.option(
    "-k", "ks", type=shared.Parsed("K,…", _parse_ks), help="Default: 1,10,100, as samples allow."
)
@click.option(
    "--results", type=shared.FILE, metavar="FILE", help="Write a line for each sample, and resume."
)
@shared.jobs_option
@shared.limit_options
@shared.unconfined_option
@shared.json_option
@click.option("--csv", type=shared.OUTPUT_FILE, help="Write the scores as CSV.")
@click.option("--html", type=shared.OUTPUT_FILE, help="Write the scores as one web page.")
@shared.cluster_option
def command(dataset: Path, samples: tuple[Path, ...], ks: list[int] | None, **given: Any) -> Exit:
    """Judge samples on a code benchmark, and report pass@k.

    DATASET is HumanEval, MBPP, HumanEval+, MBPP+, LiveCodeBench or APPS. With no SAMPLES, its own
    solutions are judged.

    \b
    Examples:
      judge evaluate HumanEval.jsonl.gz samples.jsonl -k 1,10 --results out.jsonl
      judge evaluate MbppPlus.jsonl.gz old.jsonl new.jsonl
    """
    from judge.evaluating.evaluation import evaluate
    from judge.reports import evaluation as reports

    files = [path.absolute() for path in (dataset, *samples)]
    named = [*files, *filter(None, (given[key] for key in ("results", "csv", "html")))]
    real = list(map(os.path.realpath, named))
    if twice := next((x for at, x in enumerate(named) if real[at] in real[:at]), None):
        raise InputError("this file is named twice", twice)
    planner = shared.current_planner(must_protect=not given["unconfined"])
    with progress_bar() as progress:
        found = evaluate(planner, files, given["results"], ks or _USUAL_KS, progress, warn)
    document, status = reports.evaluation_document(found), Status()
    for verdict, code in (("SKIP", Exit.BAD_INPUT), ("JE", Exit.JUDGE_ERROR)):
        status = Status(code, found.troubles[verdict]) if verdict in found.troubles else status
    text = reports.evaluation_text(document, ks or ())
    page = partial(reports.evaluation_page, document, ks or ())
    csv = partial(reports.evaluation_csv, document)
    return finish(status, text, lambda: document, csv=csv, html=page)
