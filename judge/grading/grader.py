"""What a worker keeps between cases: built solutions, and the current problem's parts."""

from collections.abc import Callable
from contextlib import suppress
from typing import Self

from judge.grading.grade import grade
from judge.grading.parts import Parts, resolve
from judge.grading.runners import Runners
from judge.languages.runner import Submission
from judge.model.errors import InputError, JudgeError
from judge.model.problem import Case
from judge.model.results import BuildFailure, CaseResult
from judge.model.verdict import Verdict
from judge.sandbox.policy import ServerDied


class Grader:
    """Its servers die with the process that started them, so use it inside a worker."""

    def __init__(self, capacity: int = 3) -> None:
        """`capacity` is how many solutions' servers are kept running."""
        self.runners = Runners(max(capacity, 2))
        self._parts: Parts | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop_servers()

    def _stop_servers(self) -> None:
        self.runners.stop_servers()
        if self._parts:
            self._parts.helpers.close()

    def parts(self, submission: Submission) -> Parts:
        """Those of its problem, with the hooks' time limit started afresh."""
        problem, parts = submission.problem, self._parts
        if parts is None or (parts.problem is not problem and parts.problem != problem):
            if parts:
                parts.helpers.close()
            parts = self._parts = resolve(submission, self.runners)
        parts.hooks.restart_clock()
        return parts

    def grade(
        self, submission: Submission, case: Case, adjust: Callable[[Parts], Parts] | None = None
    ) -> CaseResult | BuildFailure:
        """`adjust` swaps a part, as to leave the answer unchecked."""
        for _ in range(2):  # the server may have died before this case began
            if "validator" in submission.problem.hooks:  # so that the two start side by side
                with suppress(InputError, JudgeError, OSError):  # which the case will meet again
                    self.parts(submission).hooks.start()
            runner = self.runners.get(submission)
            if isinstance(runner, BuildFailure):
                return runner
            try:
                parts = adjust(self.parts(submission)) if adjust else self.parts(submission)
                return grade(runner, case, parts.for_case(case))
            except ServerDied:
                self._stop_servers()
            except (JudgeError, OSError) as error:
                self._stop_servers()
                return CaseResult(case.id, Verdict.JE, message=str(error))
        return CaseResult(case.id, Verdict.JE, message="the solution's server died twice")
