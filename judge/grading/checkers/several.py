"""More than one answer is right, and the problem has no code that tells which."""

from dataclasses import replace

from judge.grading.helper import Check, Helpers
from judge.grading.outcome import Judgement, Prepared
from judge.model.values import Value
from judge.model.verdict import Verdict


def allowing_others(
    compare: Check, helpers: Helpers, prepared: Prepared, answer: Value
) -> Judgement:
    """An answer that differs is wrong only where the case lists all that are right."""
    problem, judgement = helpers.problem, compare(helpers, prepared, answer)
    if judgement.verdict is not Verdict.WA:
        return judgement
    for other in prepared.case.also:
        checked = compare(helpers, replace(prepared, expected=other), answer)
        if checked.verdict is Verdict.AC:
            return checked
    if prepared.case.also or not problem.matching.several_answers:
        return judgement
    remedy = (
        "add a validator.py to the problem (`judge import` makes its folder)"
        if problem.class_name
        else "pass a checker with --checker FILE"
    )
    doubt = "the statement accepts several answers, so this one may be right too"
    return Judgement(Verdict.SKIP, f"{judgement.message}\n{doubt}; to settle it, {remedy}")
