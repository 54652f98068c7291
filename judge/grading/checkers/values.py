"""A class's answers must equal the expected values, with doubles within the tolerance."""

from judge.grading.helper import Helpers
from judge.grading.outcome import ACCEPTED, Judgement, Prepared, accepted_unless
from judge.model.design import Design, describe_operation
from judge.model.values import Value


def check(helpers: Helpers, prepared: Prepared, answer: Value) -> Judgement:
    problem = helpers.problem
    return accepted_unless(problem.why_wrong(prepared.expected, answer, problem.signature.returns))


def check_operations(helpers: Helpers, prepared: Prepared, answer: Value) -> Judgement:
    """The first operation whose answer differs is named."""
    if answer == prepared.expected:
        return ACCEPTED
    design = helpers.problem.interface
    assert isinstance(design, Design)
    rows = zip(prepared.args["operations"], prepared.expected, answer, strict=True)
    for index, (name, wanted, got) in enumerate(rows):
        if reason := helpers.problem.why_wrong(wanted, got, design.by_name[name].returns):
            return accepted_unless(f"{describe_operation(prepared.args, index)}: {reason}")
    return ACCEPTED
