"""A problem's cases with nothing left to make: each input and each answer as a file."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from judge.grading.grader import Grader
from judge.importing.trial import TIME_FACTOR, right_answer
from judge.model.frozen import frozen
from judge.model.interfaces import Interactive
from judge.model.problem import Problem
from judge.model.verdict import Verdict
from judge.running.planning import Planner, solution_of
from judge.running.worker import with_grader


@frozen
class Written:
    id: str
    name: str  # which sorts as the cases are ordered
    input: Path
    answer: Path | None


def write_cases(problem: Problem, planner: Planner, folder: Path) -> list[Written]:
    """An answer that is not stored is that of the first solution which expects AC."""
    solutions = map(solution_of, planner.declared(problem))
    right = next((x for x in solutions if x.expect == (Verdict.AC,) and not x.unreadable), None)
    main = planner.submission(problem, right) if right else planner.without_solution(problem)
    main = replace(main, limits=replace(main.limits, time=TIME_FACTOR * main.limits.time))
    cases, answers = planner.cases(problem), not isinstance(problem.interface, Interactive)

    def written(grader: Grader) -> Iterator[Written]:
        for number, case in enumerate(cases, 1):
            parts = grader.parts(main)
            parts.check_input(prepared := parts.prepare(case))
            if (answer := prepared.expected) is None and right and answers:
                answer = right_answer(main, case, grader)
            words = re.findall(r"[A-Za-z0-9]+", case.id)
            name = "-".join([f"{number:0{len(str(len(cases)))}}", *words])[:60].rstrip("-")
            (given := folder / f"{name}.in").write_bytes(prepared.args["input"])
            if answer is not None:
                given.with_suffix(".ans").write_bytes(answer)
            stored = None if answer is None else given.with_suffix(".ans")
            yield Written(case.id, name, given, stored)

    return with_grader(lambda grader: list(written(grader)))
