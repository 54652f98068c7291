"""`submit` and `matrix` as a self-contained web page: a heat map that opens each failure."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Any

from judge.model.frozen import frozen
from judge.model.problem import Problem
from judge.model.results import Report, Run
from judge.model.verdict import Verdict
from judge.reports.failure import value_rows
from judge.reports.page import render_page
from judge.reports.places import places_of
from judge.reports.points import group_columns, run_score, skipped_column
from judge.reports.terminal import Rerun, by_file, seeds_text, start_up_remark
from judge.reports.text import short_names

# A cell's failures beyond these are counted and not shown, so that a page stays small.
_FAILURES_SHOWN = 200
_FAILURES_IN_FULL = 25
_VALUE_WIDTH, _VALUE_HEIGHT = 600, 40
_HOTTEST_RATIO = 100


@frozen
class HeatRow:
    name: str
    run: Run
    good: bool
    parts: dict[str, Run]  # by test file


@frozen
class HeatMap:
    problem: Problem | None
    fastest: dict[str, float]  # of the accepted, for each test file
    rows: list[HeatRow]
    numbers: dict[str, list[str]]  # the columns of scores and of skipped cases

    def heat(self, file: str, seconds: float) -> float:
        """0 for the file's fastest solution, 1 for one far slower."""
        ratio = max(seconds / max(self.fastest[file], 1e-9), 1)
        return min(math.log(ratio, _HOTTEST_RATIO), 1)


def report_page(report: Report, *, declared: bool, rerun: Rerun) -> str:
    return render_page("report.html", **page_values(report, declared=declared, rerun=rerun))


def page_values(report: Report, *, declared: bool, rerun: Rerun) -> dict[str, Any]:
    """What report.html needs, for the pages that extend it too."""
    runs = sorted(report.runs, key=lambda run: (not run.problem, run.problem and run.problem.name))
    maps = [
        _heat_map(problem, list(group), declared)
        for problem, group in groupby(runs, key=lambda run: run.problem)
    ]
    rows = [row for each in maps for row in each.rows]
    return {
        "report": report,
        "declared": declared,
        "maps": maps,
        "judged": [row for row in rows if not declared or row.run.verdict is not Verdict.SKIP],
        "seeds": "" if report.seeds is None else seeds_text(report.seeds),
        "places": places_of(report),
        "start_up": start_up_remark(report.runs),
        "hottest_ratio": _HOTTEST_RATIO,
        "failures_shown": _FAILURES_SHOWN,
        "failures_in_full": _FAILURES_IN_FULL,
        "values_of": partial(value_rows, room=_VALUE_WIDTH, height=_VALUE_HEIGHT),
        "rerun": rerun,
    }


def _heat_map(problem: Problem | None, runs: Sequence[Run], declared: bool) -> HeatMap:
    named = zip(short_names([run.solution.path for run in runs]), runs, strict=True)
    rows = [HeatRow(name, run, run.is_good(declared), by_file(run)) for name, run in named]
    fastest: dict[str, float] = {}
    for file, part in (each for row in rows for each in row.parts.items()):
        seconds = part.time_s if part.verdict is Verdict.AC else math.inf
        fastest[file] = min(fastest.get(file, math.inf), seconds)
    scores = [("score", list(map(run_score, runs))), *group_columns(runs)]
    numbers = [*scores, ("skipped", skipped_column(runs))]
    return HeatMap(problem, fastest, rows, {header: each for header, each in numbers if any(each)})
