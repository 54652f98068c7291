"""A program decides, run as testlib's checkers are: `checker INPUT OUTPUT ANSWER`."""

from judge.grading.helper import Helper, Helpers
from judge.grading.hooks import HookError
from judge.grading.outcome import Judgement, Prepared
from judge.grading.testlib import read_verdict, unless_worthless
from judge.model.verdict import Verdict
from judge.sandbox.policy import Invocation


def check(helpers: Helpers, prepared: Prepared, answer: bytes) -> Judgement:
    checker, given = helpers.get(helpers.problem.helpers["checker"]), prepared.args["input"]
    if prepared.expected is None:
        judgement = _check_alone(checker, given, answer)
    else:
        judgement = _run(checker, given, answer, prepared.expected)
    return unless_worthless(judgement, helpers.problem.scoring, prepared.case.id)


def _check_alone(checker: Helper, given: bytes, output: bytes) -> Judgement:
    """Many checkers never read ANSWER. A verdict stands if it is the same with two unlike
    ones: the output itself, and either nothing or, for an empty output, a stray token."""
    judgements = []
    for stand_in in (output, b"" if output.strip() else b"?\n"):
        try:
            judgements.append(_run(checker, given, output, stand_in))
        except HookError as error:
            judgements.append(error.judgement)
    own, other = judgements
    if own.verdict is Verdict.WA or (own.verdict, own.score) == (other.verdict, other.score):
        return own
    return Judgement(Verdict.SKIP, f"{checker.path.name} needs an answer to check it against")


def _run(checker: Helper, given: bytes, output: bytes, expected: bytes) -> Judgement:
    files = {"input": given, "output": output, "answer": expected}
    return read_verdict(checker, checker.run(Invocation(arguments=tuple(files), files=files)))
