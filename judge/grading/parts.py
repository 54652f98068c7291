"""A problem, resolved into the parts that grade its cases."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from judge.grading.helper import Helpers
from judge.grading.hooks import HookError, Hooks
from judge.grading.outcome import ACCEPTED, Judgement, Outcome, Prepared
from judge.grading.protocols.base import Protocol
from judge.grading.runners import Runners
from judge.grading.table import checks_for, protocol_for
from judge.languages.runner import Submission
from judge.model.errors import InputError, InvalidCase
from judge.model.frozen import frozen
from judge.model.notes import Note
from judge.model.problem import Case, FileCase, Game, GeneratedCase, Problem
from judge.model.results import BuildFailure, Replay, as_text
from judge.model.values import Args, Value
from judge.model.verdict import Verdict
from judge.workspace.solutions import read_solution
from judge.workspace.text import encode, read_data

if TYPE_CHECKING:  # most problems have none, and start sooner without these
    from judge.grading.generators import GeneratorProgram
    from judge.grading.input_validators import InputValidator

_NOTHING_EXPECTED = (
    "there is nothing to check this case against; "
    "give it an expected answer, or give the problem a reference"
)


class Reference:
    """The problem's own solution, which is built when a case first lacks its answer."""

    def __init__(self, judged: Submission, protocol: Protocol, runners: Runners) -> None:
        self._judged, self._protocol, self._runners = judged, protocol, runners

    @cached_property
    def _submission(self) -> Submission:
        problem, toolchain = self._judged.problem, self._judged.toolchain
        assert problem.reference
        return self._judged.for_checker(read_solution(problem.reference, toolchain.languages))

    def answer(self, prepared: Prepared) -> Value:
        name, runner = self._submission.solution.path.name, self._runners.get(self._submission)
        if isinstance(runner, BuildFailure):
            raise HookError(f"the reference, {name}, cannot be built", runner.message)
        outcome = self._protocol.run(runner, prepared)
        if fault := outcome.fault:
            # A brute force is not meant for the large input that someone keeps for timing.
            if prepared.case.answer_optional and fault.verdict in (Verdict.TLE, Verdict.MLE):
                return None
            message = f"the reference, {name}, got {fault.verdict}: {fault.message}"
            raise HookError(message, fault.traceback)
        return outcome.answer


@frozen
class Parts:
    problem: Problem
    hooks: Hooks
    helpers: Helpers
    protocol: Protocol
    reference: Reference | None
    input_validators: Sequence["InputValidator"] = ()
    checks_inputs: bool = True
    checks_answers: bool = True
    records: bool = False

    @property
    def generator(self) -> "GeneratorProgram | Hooks":
        if not self.problem.generator:
            return self.hooks
        from judge.grading.generators import GeneratorProgram

        return GeneratorProgram(self.helpers.get(self.problem.generator), self.problem)

    @property
    def needs_expected(self) -> bool:
        return self.checks_answers and checks_for(self.helpers)[1]

    @property
    def notes(self) -> tuple[Note, ...]:
        return tuple(each.why_unused for each in self.input_validators if each.why_unused)

    @property
    def generator_name(self) -> str:
        return self.problem.generator.name if self.problem.generator else "generator.py"

    def for_case(self, case: Case) -> "Parts":
        return self._refereed if isinstance(case, Game) else self

    def prepare(self, case: Case) -> Prepared:
        match case:
            case FileCase():
                prepared = self.protocol.load(case, {"input": read_data(case.input_file)})
            case GeneratedCase():
                args = self.generator.generate(case.rng_seed, **case.options)
                prepared = self.protocol.load(case, args)
            case Game():
                prepared = Prepared(case, {}, options=case.options)
            case _:
                prepared = self.protocol.load(case, case.args or {})
        prepared.records = self.records
        return prepared

    def check_args(self, args: Args, case: Case | None = None) -> None:
        """Raises InvalidCase."""
        self.hooks.check_args(args)
        for validator in self.input_validators:
            given = args["input"]
            validator.check(encode(given) if isinstance(given, str) else given, case)

    def check_input(self, prepared: Prepared) -> None:
        """Raises InputError for a bad written case, and HookError for a bad generated one."""
        case = prepared.case
        try:
            self.check_args(prepared.args, case)
        except InvalidCase as invalid:
            if isinstance(case, GeneratedCase):
                raise HookError(f"{self.generator_name} made an invalid case: {invalid}") from None
            cause = f"{case.id} is not a valid case: {invalid}"
            raise InputError(cause, case.path, case.line) from None

    def expected(self, prepared: Prepared) -> Value:
        """Checks the input first, so that the reference is not blamed for a bad one."""
        if self.checks_inputs:
            self.check_input(prepared)
        if prepared.expected is not None or not self.needs_expected:
            return prepared.expected
        if self.reference is None:
            case = prepared.case
            if case.answer_optional:
                return None
            raise InputError(_NOTHING_EXPECTED, case.path, case.line)
        return self.reference.answer(prepared)

    def check(self, prepared: Prepared, answer: Value) -> Judgement:
        if prepared.expected is None and self.needs_expected:
            return Judgement(Verdict.SKIP, "there is no answer to check it against")
        judgement = ACCEPTED
        for check in checks_for(self.helpers)[0] if self.checks_answers else ():
            if (judgement := check(self.helpers, prepared, answer)).verdict is not Verdict.AC:
                break
        return judgement

    def replay(self, prepared: Prepared, outcome: Outcome) -> Replay | None:
        if not self.records or (outcome.fault and outcome.fault.verdict is Verdict.JE):
            return None
        answered = {} if outcome.answer is None else {"answer": outcome.answer}
        calls = [{"args": prepared.args, **answered}] if outcome.calls is None else outcome.calls
        self.hooks.restart_clock()
        data = self.hooks.describe(as_text(calls), prepared.case.rng_seed, prepared.options)
        return Replay(calls, data)

    @cached_property
    def _refereed(self) -> "Parts":
        """A game's referee both talks with the solution and judges it."""
        return replace(unchecked(self), protocol=protocol_for(self.problem, self.helpers, True))


def resolve(submission: Submission, runners: Runners) -> Parts:
    problem, helpers = submission.problem, Helpers(submission)
    protocol = protocol_for(problem, helpers)
    reference = Reference(submission, protocol, runners) if problem.reference else None
    parts = Parts(problem, helpers.hooks, helpers, protocol, reference)
    if not (problem.input_validator or problem.interface.input_validators):
        return parts
    from judge.grading.input_validators import input_validators

    return replace(parts, input_validators=input_validators(problem, helpers))


def unchecked(parts: Parts) -> Parts:
    """Any answer passes, and is in the result."""
    return replace(parts, checks_inputs=False, checks_answers=False)


def recorded(parts: Parts) -> Parts:
    """The result holds every call, for a viewer."""
    return replace(parts, records=True)
