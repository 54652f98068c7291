"""What each of `judge compare`'s defences against outliers is worth.

    python benchmarks/compare_outliers.py [REPEATS]

It times two copies of a file, keeps every turn, and works out their ratio with all the defences and
then without each one. It takes about 35 s for each repeat. Run it beside other work, too.
"""

import math
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any
from unittest.mock import patch

from spinning import write_workspace

from judge.grading.grader import Grader
from judge.model.results import CaseResult
from judge.running.options import Options
from judge.running.planning import Planner
from judge.running.scoresheet import Job
from judge.running.worker import in_worker
from judge.timing import pace, rounds, times
from judge.timing.measuring import Wanted, measure_jobs
from judge.timing.rounds import Round
from judge.timing.samples import Pass, summarise
from judge.timing.slices import Slice
from judge.timing.turns import Turn
from judge.workspace.folders import Workspace

WORKLOADS = [
    ("mixed", "original_spin.py"),
    ("small", "original_spin.cpp"),
    ("programs", "original_program.py"),
    # These stall now and then, as anything does on a disturbed machine.
    ("mixed", "stalls_spin.cpp"),
    ("programs", "stalls_program.py"),
]
Recording = list[tuple[Round, Mapping[int, Sequence[Slice]], Sequence[Pass]]]


def record(jobs: Sequence[Job], repeats: int) -> Iterator[Recording]:
    with Grader() as grader:
        graded = [[grader.grade(job.submission, case) for case in job.cases] for job in jobs]
    judged = [[each for each in results if isinstance(each, CaseResult)] for results in graded]
    for _ in range(repeats):
        with patch.object(rounds, "summarise", wraps=summarise) as spy:
            taken = [each for each in measure_jobs(jobs, judged, Wanted(5)) if type(each) is Round]
        yield [(each, *call.args) for each, call in zip(taken, spy.call_args_list, strict=True)]


def mean_sweep(turn: Turn) -> list[float]:
    return list(map(fmean, zip(*turn.sweeps, strict=True)))


def defences() -> dict[str, AbstractContextManager[Any]]:
    return {
        "all of them": nullcontext(),
        "no median sweep": patch.object(Turn, "typical", property(mean_sweep)),
        "no middle mean": patch.object(pace, "middle_mean", fmean),
        "no outlying rounds": patch.object(times, "_without_outliers", list),
    }


def replay(recording: Recording) -> tuple[float, float]:
    """The ratio's error, and its interval's margin."""
    again = []
    for taken, plan, passes in recording:
        totals = {at: each.total_s for at, each in summarise(plan, passes).items()}
        samples = {at: replace(each, total_s=totals[at]) for at, each in taken.samples.items()}
        again.append(Round(samples, {}))
    ratio = times.time_ratio(again, 1, 0, 1)
    return ratio.value - 1, ratio.interval[1] / ratio.value - 1 if ratio.interval else math.inf


def show(label: str, recordings: Sequence[Recording]) -> None:
    errors, margins = zip(*map(replay, recordings), strict=True)
    print(f"  {label:<20}{fmean(map(abs, errors)):6.2%}  ±{fmean(margins):.2%}", flush=True)


def main(repeats: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_workspace(root := Path(folder))
        planner = Planner(Workspace(root), Options())
        for problem, name in WORKLOADS:
            files = [root / name, Path(shutil.copy(root / name, root / f"copy_{name}"))]
            jobs = [
                row for row in planner.submit(files, planner.problem(problem)) if type(row) is Job
            ]
            print(f"{name} on {problem}, at a load of {os.getloadavg()[0]:.1f}: error, interval")
            recordings = list(in_worker(partial(record, jobs, repeats)))
            for label, defence in defences().items():
                with defence:
                    show(label, recordings)
            if problem == "programs":  # this one changes what is run, so it cannot be replayed
                with patch.object(rounds, "doubtful_slices", return_value=[]):
                    show("no second runs", list(in_worker(partial(record, jobs, repeats))))


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 10)
