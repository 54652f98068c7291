"""What recording a run costs: beside a one-case submit, and for 100,000 cases.

python benchmarks/history_cost.py
"""

import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

from measuring import submit, write_problem

from judge.cli import submit as command
from judge.cli.main import main
from judge.cli.publishing import remember
from judge.model.results import CaseResult, Isolation, Report, Run
from judge.model.verdict import Verdict
from judge.running.options import Options
from judge.running.planning import Planner
from judge.workspace.folders import Workspace

SUM = "class: Sum\nsignature: int add(int a, int b)\n"
ROUNDS = 21


def timed_submit() -> None:
    """The real command, with a clock around its recording, imports included."""

    def timed(*arguments: object) -> None:
        started = time.process_time()
        remember(*arguments)
        print(time.process_time() - started, time.process_time(), file=sys.stderr)

    command.remember = timed
    main()


def one_case(root: Path, solution: Path) -> None:
    write_problem(root, "one", SUM, "- {args: [1, 2], expected: 3}")
    command = [sys.executable, __file__, *map(str, submit(root, "one", solution)[1:])]
    runs = [subprocess.run(command, capture_output=True, check=True) for _ in range(ROUNDS)]
    columns = zip(*(map(float, run.stderr.split()) for run in runs), strict=True)
    part_s, whole_s = map(statistics.median, columns)
    print(f"one case: {part_s * 1e3:.1f} ms of CPU, {part_s / whole_s:.1%} of the judge's process")


def many_cases(root: Path, solution: Path) -> None:
    write_problem(root, "many", SUM, "- {seeds: 1-100000}", generator="", validator="")
    planner = Planner(Workspace(root), Options())
    plan = planner.submit([solution], "many")
    results = [CaseResult(case.id, Verdict.AC, 1e-5) for case in plan[0].cases]
    run = Run(plan[0].submission.problem, plan[0].submission.solution, results)
    arguments = Report(root, Isolation("full"), [run]), "submit", planner, plan
    file = root / ".judge/history.sqlite"
    size, started = file.stat().st_size, time.process_time()
    remember(*arguments)
    cpu_s, grown = time.process_time() - started, file.stat().st_size - size
    tracemalloc.start()
    remember(*arguments)
    peak_mb = tracemalloc.get_traced_memory()[1] / 2**20
    print(f"100,000 cases: {cpu_s:.2f} s of CPU, {peak_mb:.2f} MiB, {grown} more bytes on disk")


if sys.argv[1:]:
    timed_submit()
with tempfile.TemporaryDirectory() as folder:
    mine = Path(folder, "mine.py")
    mine.write_text("class Sum:\n    def add(self, a, b):\n        return a + b\n")
    one_case(Path(folder), mine)
    many_cases(Path(folder), mine)
