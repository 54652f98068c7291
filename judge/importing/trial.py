"""Runs a staged problem's own code: to make its answers, check its inputs and time it."""

import math
from dataclasses import replace
from functools import partial

from judge.formats.building import naming, write_content
from judge.grading.grader import Grader
from judge.grading.parts import unchecked
from judge.languages.helpers import build_helper
from judge.languages.runner import Submission
from judge.model.errors import InputError, InvalidCase, JudgeError
from judge.model.expectations import matches
from judge.model.kattis import KattisProgram
from judge.model.notes import Note, NoteKind
from judge.model.problem import Case, FileCase, Limits
from judge.model.results import BuildFailure
from judge.model.values import Value
from judge.model.verdict import Verdict
from judge.running.execution import Progress, execute
from judge.running.options import Options
from judge.running.planning import Planner
from judge.running.scoresheet import Job
from judge.running.worker import with_grader
from judge.workspace.folders import Workspace
from judge.workspace.loaded import Loaded, TimeRule

_LONGEST_RUN_S = 60
TIME_FACTOR = 5  # this machine may be slower than the one that the limit was set on


def tried(loaded: Loaded, stage: Workspace, progress: Progress | None) -> Loaded:
    """What would fail at the first submission fails now, before anything is in place."""
    staged = stage.load(problem := stage.problem(loaded.problem.name))
    cases = [entry.case for entry in staged.entries]
    validators = (problem.folder / name for name in problem.interface.validators)
    try:
        for program in (*validators, *problem.helpers.values()):
            build_helper(program, stage.toolchain(), problem.limits).close()
    except JudgeError as error:
        raise InputError(str(error)) from None
    missing = [case for case in cases if isinstance(case, FileCase) and not case.expected_file]
    # A package has solutions. A brute force answers when a case is judged, if it can.
    if missing and loaded.solutions and (reference := problem.reference):
        planner = Planner(stage, Options(time_limit=TIME_FACTOR * problem.limits.time))
        main = planner.read_submission(reference, problem.name)
        with_grader(partial(_write_answers, main, missing))
        staged = replace(staged, entries=stage.entries(problem))
    if isinstance(interface := problem.interface, KattisProgram) and interface.input_validators:
        remarks = with_grader(partial(_check_inputs, staged, Planner(stage, Options())))
        loaded = replace(loaded, remarks=(*loaded.remarks, *remarks))
        staged = staged.changed(interface=replace(interface, input_validators={}))  # once will do
    return _timed(loaded, loaded.time_rule, staged, stage, progress) if loaded.time_rule else loaded


def right_answer(main: Submission, case: Case, grader: Grader) -> Value:
    """For a case whose answer is left to the main solution."""
    result = grader.grade(main, case, unchecked)
    if isinstance(result, BuildFailure) or result.verdict.failed:
        why = f"{main.solution.path.name} got {result.verdict}: {result.message}"
        raise InputError(f"cannot make the answer of {case.id}: {why}")
    return result.answer


def _write_answers(main: Submission, cases: list[FileCase], grader: Grader) -> None:
    for case in cases:
        write_content(case.input_file.with_suffix(".ans"), right_answer(main, case, grader))


def _check_inputs(staged: Loaded, planner: Planner, grader: Grader) -> list[Note]:
    problem = planner.add(staged)
    parts, rejected = grader.parts(planner.without_solution(problem)), []
    for case in planner.cases(problem):
        try:
            parts.check_args(parts.prepare(case).args, case)
        except (InvalidCase, JudgeError) as error:
            rejected.append(f"{case.id}: {error}")
    heading = "Nothing is judged until these inputs, or their validators, are mended"
    return [*naming(NoteKind.INVALID_INPUT, heading, rejected), *parts.notes]


def _timed(
    loaded: Loaded, rule: TimeRule, staged: Loaded, stage: Workspace, progress: Progress | None
) -> Loaded:
    """With the time limit that a package leaves to its own solutions' running times."""
    planner = Planner(stage, Options(time_limit=_LONGEST_RUN_S, fail_fast=True))
    problem, plan = planner.add(staged), {}
    for name, patterns in rule.solutions.items():
        cases = [
            c for c in planner.cases(problem) if any(not x or matches(x, c.id) for x in patterns)
        ]
        if cases:
            path = stage.root / "solutions" / problem.name / name
            plan[name] = Job(planner.read_submission(path, problem, alone=False), cases)
    runs = execute(stage, list(plan.values()), planner.options, progress).finished_runs()
    slowest: dict[str, float] = {}
    remarks = []
    for name, run in zip(plan, runs, strict=True):
        if not run.obstacle and run.verdict in (Verdict.AC, *run.solution.expect):
            slowest[name] = max((case.cpu_s for case in run.cases), default=0)
        else:
            why = run.message.partition("\n")[0]
            remarks.append(f"{name} got {run.verdict} here, so it was not timed: {why}")
    if slowest:
        name = max(slowest, key=slowest.__getitem__)
        limit = round(max(1, math.ceil(slowest[name] * rule.factor / rule.step)) * rule.step, 6)
        loaded = loaded.changed(limits=replace(loaded.problem.limits, time=limit))
        remarks.append(
            f"The package gives no time limit. By its rule it is {limit:g} s here: {rule.factor:g} "
            f"times the {slowest[name]:.2f} s of {name}, rounded up."
        )
    else:
        untimed = (
            "The package gives no time limit, and none of its solutions could be timed; "
            f"{Limits().time:g} s applies until you set one in problem.yaml."
        )
        loaded = loaded.noting(Note(NoteKind.NO_TIME_LIMIT, untimed))
    notes = (Note(NoteKind.NO_TIME_LIMIT, remark) for remark in remarks)
    return replace(loaded, remarks=(*loaded.remarks, *notes))
