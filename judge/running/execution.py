"""Carries out a plan."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from judge.grading.parts import unchecked
from judge.languages.runner import Submission
from judge.model.interfaces import Interactive, Program
from judge.model.problem import Case
from judge.model.results import BuildFailure, CaseResult, Isolation, Report
from judge.running.options import Options
from judge.running.planning import Plan
from judge.running.pool import Pool
from judge.running.scoresheet import Job, JobTask, Scoresheet
from judge.running.worker import with_grader
from judge.sandbox.isolation import available_isolation, require_protection
from judge.workspace.folders import Workspace

# Given the cases done and their total. It may raise to stop the run.
Progress = Callable[[int, int], None]


def execute(
    workspace: Workspace,
    plan: Plan,
    options: Options,
    progress: Progress | None = None,
    warn: Callable[[str], None] = lambda text: None,
) -> Report:
    """Ctrl-C ends it early, with the results so far in a report marked as interrupted."""
    if options.must_protect and not options.cluster:
        require_protection()
    rows = [Scoresheet(item, options) if isinstance(item, Job) else item for item in plan]
    scoresheets = [row for row in rows if isinstance(row, Scoresheet)]
    total = sum(len(scoresheet.job.cases) for scoresheet in scoresheets)

    def on_progress() -> None:
        if progress:
            progress(sum(scoresheet.done for scoresheet in scoresheets), total)

    isolation, interrupted = run_tasks(scoresheets, options, on_progress, warn)
    try:
        for scoresheet in () if interrupted or options.cluster else scoresheets:
            scoresheet.find_subcases()
    except KeyboardInterrupt:
        interrupted = True
    runs = [row.to_run() if isinstance(row, Scoresheet) else row for row in rows]
    seeded = options.seeds and any(c.seed is not None for s in scoresheets for c in s.job.cases)
    return Report(workspace.root, isolation, runs, options.seeds if seeded else None, interrupted)


def run_tasks(
    tasks: Sequence[JobTask],
    options: Options,
    on_progress: Callable[[], None],
    warn: Callable[[str], None],
) -> tuple[Isolation, bool]:
    """Here or on the cluster. Returns the workers' isolation, and whether Ctrl-C ended it."""
    interrupted, isolations = False, set[Isolation]()
    try:
        if options.cluster and tasks:
            from judge.running.cluster.pool import ClusterPool

            pool = ClusterPool(tasks, options, warn)
            isolations = pool.isolations  # filled as workers join
            pool.run(on_progress)
        else:
            Pool(tasks, options.workers).run(on_progress)
    except KeyboardInterrupt:
        interrupted = True
    return weakest(isolations) if isolations else available_isolation(), interrupted


def fed_by_hand(submission: Submission) -> Submission:
    """With no interactor, the input that a user gives is the other side of the conversation."""
    problem = submission.problem
    if problem.interface != Interactive() or problem.interactor:
        return submission
    return replace(submission, problem=replace(problem, interface=Program()))


def run_unchecked(submission: Submission, case: Case) -> CaseResult:
    """One case's whole answer, with none of the problem's code run."""
    result = with_grader(lambda grader: grader.grade(submission, case, unchecked))
    return result.of_case(case.id) if isinstance(result, BuildFailure) else result


def weakest(isolations: Collection[Isolation]) -> Isolation:
    """The lowest level, with all that any of them lacks."""
    level = max((each.level for each in isolations), key=("full", "partial", "limits").index)
    return Isolation(level, tuple(sorted({gap for each in isolations for gap in each.missing})))
