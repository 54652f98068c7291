"""Tries one input on the solution, with whatever there is to check its answer."""

from dataclasses import replace

from judge.grading.grader import Grader
from judge.grading.hooks import HookError
from judge.grading.parts import Parts, unchecked
from judge.languages.runner import Submission
from judge.model.errors import InputError, InvalidCase, JudgeError
from judge.model.frozen import frozen
from judge.model.problem import Case, Game, Solution
from judge.model.results import BuildFailure, CaseResult, as_text
from judge.model.values import Args, Value, brief
from judge.model.verdict import Verdict
from judge.running.hiding import hidden_from
from judge.running.worker import with_grader
from judge.stress.inputs import UNSIZED, Inputs, case_id
from judge.workspace.solutions import read_solution


@frozen
class Target:
    """The solution under test, its inputs, and what checks its answers."""

    submission: Submission
    inputs: Inputs
    oracle: Submission | None  # the solution whose answers are expected
    validates: bool
    needs_expected: bool
    unchecked_constraints: tuple[str, ...]

    @property
    def checks_answers(self) -> bool:
        return not self.needs_expected or self.oracle is not None or not self.inputs.sizes

    def can_recheck(self, case: Case) -> bool:
        """Whether the case could be judged from a test file, without the oracle."""
        return case.expected is not None or isinstance(case, Game) or not self.needs_expected


@frozen
class Attempt:
    seed: int
    size: int | None  # a game has none
    case: Case
    result: CaseResult  # SKIP for arguments that check_args refuses
    oracle_too_slow: bool = False

    @property
    def failed(self) -> bool:
        return self.result.verdict.failed


def make_target(submission: Submission, inputs: Inputs, against: Solution | None) -> Target:
    problem = submission.problem
    if against and not inputs.sizes:
        raise InputError(f"--against needs a generator; {problem.name}'s referee judges its games")

    def survey(grader: Grader) -> tuple[bool, bool, tuple[str, ...]]:
        parts = grader.parts(submission)
        hooks = parts.hooks
        return hooks.validates, parts.needs_expected, hooks.unchecked_constraints

    validates, needs_expected, constraints = with_grader(survey)
    oracle, toolchain = None, submission.toolchain
    if against:  # which the user named, so it may have modules of its own, and is not one itself
        oracle = submission.for_checker(against, named_alone=True)
        hidden = hidden_from(submission.solution.path, {against.path.resolve()})
        toolchain = replace(toolchain, protected=(*toolchain.protected, *hidden))
    elif needs_expected and inputs.sizes and problem.reference:
        oracle = submission.for_checker(read_solution(problem.reference, toolchain.languages))
    submission = replace(submission, toolchain=toolchain)
    return Target(submission, inputs, oracle, validates, needs_expected, constraints)


class StressTester:
    """Use it only inside a worker."""

    def __init__(self, target: Target, grader: Grader) -> None:
        self._target, self._grader = target, grader
        self._oracle_reach = float("inf")  # the largest size that the oracle is fast enough for

    def generate(self, seed: int, size: int) -> Args:
        """Raises InvalidCase or HookError."""
        return self.checked(self.parts.generator.generate(seed, size=size))

    @property
    def parts(self) -> Parts:
        return self._grader.parts(self._target.submission)

    def checked(self, args: Args) -> Args:
        self.parts.check_args(args)
        return args

    def try_seed(self, seed: int) -> Attempt:
        inputs, case = self._target.inputs, Case(case_id(seed), seed=seed)
        try:
            if (options := inputs.game(seed)) is not None:
                case = Game(case.id, seed=seed, options=options)
                return Attempt(seed, None, case, self._grade(self._target.submission, case))
            size = inputs.size(seed)
            return self.try_args(seed, size, self.generate(seed, size))
        except InvalidCase as invalid:
            result = CaseResult(case.id, Verdict.SKIP, message=str(invalid))
        except HookError as error:
            message, trace = error.judgement.message, error.judgement.traceback
            message += f" (size {inputs.size(seed)})" * (inputs.sizes != UNSIZED)
            result = CaseResult(case.id, Verdict.JE, message=message, traceback=trace)
        return Attempt(seed, None, case, result)

    def try_args(
        self, seed: int, size: int, args: Args, submission: Submission | None = None
    ) -> Attempt:
        target, case = self._target, Case(case_id(seed), args)
        if target.oracle and size <= self._oracle_reach:
            case = replace(case, expected=self._ask(target.oracle, case, size))
        result = self._grade(submission or target.submission, case)
        return Attempt(seed, size, case, result, bool(target.oracle) and case.expected is None)

    def _grade(self, submission: Submission, case: Case) -> CaseResult:
        adjust = None if self._target.can_recheck(case) else unchecked
        result = self._grader.grade(submission, case, adjust)
        if isinstance(result, BuildFailure):
            return result.of_case(case.id)
        if result.undecided:
            values = as_text(
                {**(case.args or {}), "expected": case.expected, "answer": result.answer}
            )
            shown = "".join(f"\n  {name} = {brief(x, 200)}" for name, x in values.items())
            raise InputError(f"{case.id}: {result.message}{shown}")
        if result.unchecked and not self._target.oracle:
            raise InputError(f"{result.message}; pass a right solution with --against FILE")
        return CaseResult(case.id, Verdict.AC) if result.unchecked else result.abridged()

    def _ask(self, oracle: Submission, case: Case, size: int) -> Value:
        """None if it is too slow. Any other failure of an oracle ends the search."""
        path, smallest = oracle.solution.path, self._target.inputs.sizes[0]
        unsized = self._target.inputs.sizes == UNSIZED
        result = self._grader.grade(oracle, case, unchecked)
        if isinstance(result, BuildFailure):
            cause = f"it cannot be built\n{result.message}"
        elif result.verdict is Verdict.AC:
            return result.answer
        elif result.verdict in (Verdict.TLE, Verdict.MLE) and (size > smallest or unsized):
            self._oracle_reach = max(size // 2, smallest)
            return None
        else:
            given = ", ".join(f"{name} = {brief(v, 200)}" for name, v in (case.args or {}).items())
            cause = f"it should give the right answer, but got {result.verdict} on {given}"
            cause = f"{cause}\n{result.message}\n{result.traceback}".rstrip()
        error_of_file = InputError(cause, path)
        raise JudgeError(str(error_of_file)) if path == oracle.problem.reference else error_of_file
