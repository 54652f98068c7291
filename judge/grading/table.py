"""Each interface's protocol and checker, which are imported only when a problem needs them."""

from functools import cache, partial
from pkgutil import resolve_name
from typing import Any

from judge.grading.checkers.several import allowing_others
from judge.grading.helper import Check, Helpers
from judge.grading.outcome import Judgement, Prepared
from judge.grading.protocols.base import Protocol
from judge.model.problem import Problem
from judge.model.values import Value

# By the interface's class. The checker is for a problem that brings no check of its own, and there
# is none where the protocol has judged already.
GRADING = {
    "Method": ("call:Call", "values:check"),
    "LeetCodeMethod": ("call:Call", "values:check"),
    "Design": ("operations:Operations", "values:check_operations"),
    "Program": ("stdio:Stdio", "tokens:check"),
    "Interactive": ("interactive:Interactor", ""),
    "UnderTester": ("tester:Tester", ""),
    "KattisProgram": ("stdio:Stdio", "kattis:check"),
    "KattisPasses": ("passes:Passes", ""),
    "Function": ("tested:UnderTest", ""),
    "BenchmarkProgram": ("stdio:Stdio", "harnesses:check_output"),
}
# The helper programs that replace that checker, by their key.
PROGRAMS = {"checker": "program:check", "scorer": "scorer:check"}


def protocol_for(problem: Problem, helpers: Helpers, is_game: bool = False) -> Protocol:
    name = "referee:Referee" if is_game else GRADING[type(problem.interface).__name__][0]
    kind: type[Protocol] = _imported("protocols", name)
    return kind(problem, helpers)


def checks_for(helpers: Helpers) -> tuple[list[Check], bool]:
    """Those that an answer must pass in turn, and whether they need the expected answer."""
    problem, hooks = helpers.problem, helpers.hooks
    if names := [name for key, name in PROGRAMS.items() if getattr(problem, key)]:
        return [_imported("checkers", x) for x in names], bool(
            problem.checker and problem.reference
        )
    if hooks.validates:
        return [_validate], hooks.defines("validator", "NEEDS_EXPECTED")
    if not (name := GRADING[type(problem.interface).__name__][1]):
        return [], False
    check = _imported("checkers", name)
    return [check if problem.interface.validators else partial(allowing_others, check)], True


def _validate(helpers: Helpers, prepared: Prepared, answer: Value) -> Judgement:
    return helpers.hooks.validate(prepared.args, answer, prepared.expected)


@cache
def _imported(folder: str, name: str) -> Any:
    return resolve_name(f"{__package__}.{folder}.{name}")
