"""A Kattis package's output validators decide, or else the format's default one."""

from dataclasses import replace

from judge.formats.kattis.default_validator import rules_from_flags
from judge.grading import kattis
from judge.grading.helper import Helpers
from judge.grading.outcome import ACCEPTED, Judgement, Prepared, accepted_unless
from judge.model.errors import InputError
from judge.model.kattis import KattisProgram
from judge.model.problem import Problem
from judge.model.tokens import TokenRules


def check(helpers: Helpers, prepared: Prepared, answer: bytes) -> Judgement:
    problem, case_id, judgement = helpers.problem, prepared.case.id, ACCEPTED
    program = problem.interface
    assert isinstance(program, KattisProgram)
    flags = program.flags_of(case_id)
    if not program.validators:
        return accepted_unless(_default_rules(problem, flags).difference(prepared.expected, answer))
    given = kattis.invocation(prepared.args["input"], prepared.expected, answer, flags)
    for name in program.validators:
        validator = helpers.get(problem.folder / name, program.memory)
        result = validator.run(given)
        judgement = kattis.read_verdict(validator.path.name, result)
        judgement = kattis.scored(judgement, result, problem.scoring, case_id)
        if judgement.verdict.failed:
            break
    return judgement


def _default_rules(problem: Problem, flags: tuple[str, ...]) -> TokenRules:
    try:
        rules = rules_from_flags(flags)
    except ValueError as error:
        raise InputError(str(error), problem.folder / "problem.yaml") from None
    if (tolerance := problem.tolerance) is not None:
        rules = replace(rules, absolute=tolerance, relative=tolerance)
    return replace(rules, ignore_case=True) if problem.ignore_case else rules
