"""A problem's checker, interactor, generator or scorer: a program that is run confined."""

import signal
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from judge.grading.hooks import HookError, Hooks
from judge.grading.outcome import Judgement, Prepared
from judge.languages.runner import Runner, Submission
from judge.model.errors import InputError, JudgeError
from judge.model.problem import MIB, Limits
from judge.sandbox.policy import Budget, Invocation
from judge.sandbox.process import Process

if TYPE_CHECKING:  # most problems have no helper, and start sooner without this
    from judge.languages.helpers import HelperResult

_MEMORY_MIB = 2048
_PRINTED_MIB = 256
_KEPT_PRINTS = 2000


class Helper:
    """It is built at its first use, which no case is charged for."""

    def __init__(self, path: Path, judged: Submission, memory: float = _MEMORY_MIB) -> None:
        self.path, self._toolchain = path, judged.toolchain
        self._limits = Limits(judged.problem.limits.hooks, memory)
        self._runner: Runner | None = None

    @property
    def runner(self) -> Runner:
        try:
            self._runner = self._runner or self._build()
        except JudgeError as error:
            raise InputError(str(error), self.path) from None
        return self._runner

    def _build(self) -> Runner:
        from judge.languages.helpers import build_helper

        return build_helper(self.path, self._toolchain, self._limits)

    def budget(self, idle_s: float) -> Budget:
        """`idle_s` is how long it may wait, besides its own time limit."""
        time, memory = self._limits.time, int(self._limits.memory * MIB)
        return Budget(time, time + idle_s, memory, _PRINTED_MIB * MIB)

    def start(self, invocation: Invocation, seed: int = 0, idle_s: float = 1) -> Process:
        budget = replace(self.budget(idle_s), memory_bytes=self.runner.resident_limit)
        return self.runner.start_program(budget, invocation, seed)

    def finish(self, process: Process) -> "HelperResult":
        """Raises HookError unless it chose its own exit code."""
        from judge.languages import helpers

        result = helpers.finish(process)
        facts = result.facts
        if facts.breach:
            limit = facts.breach.limit
            cause = f"did not finish in {self._limits.time:g} s"
            cause = cause if limit == "time" else f"went over its limit of {limit}"
            raise self.error(cause, result, hung=limit == "time")
        if result.exception:
            raise self.error(f"raised {result.exception[:300]}", result)
        if facts.exit_code < 0:
            name = signal.strsignal(-facts.exit_code) or f"signal {-facts.exit_code}"
            raise self.error(f"crashed ({name.lower()})", result)
        return result

    def run(self, invocation: Invocation, seed: int = 0) -> "HelperResult":
        return self.finish(self.start(invocation, seed))

    def error(self, cause: str, result: "HelperResult", hung: bool = False) -> HookError:
        trace = result.traceback or last_words(result.facts.stderr)
        return HookError(f"{self.path.name} {cause}", "" if trace in cause else trace, hung)

    def close(self) -> None:
        if self._runner:
            self._runner.close()


class Helpers:
    """A problem's own code: its hooks, and its helper programs by path."""

    def __init__(self, judged: Submission) -> None:
        self._judged, self.problem = judged, judged.problem
        self.hooks = Hooks(judged.problem, judged.toolchain)
        self._helpers: dict[Path, Helper] = {}

    def get(self, path: Path, memory: float = _MEMORY_MIB) -> Helper:
        if path not in self._helpers:
            self._helpers[path] = Helper(path, self._judged, memory)
        return self._helpers[path]

    def close(self) -> None:
        """Stops their processes. Each starts again at its next use."""
        self.hooks.close()
        for helper in self._helpers.values():
            helper.close()


Check = Callable[[Helpers, Prepared, Any], Judgement]  # of an answer


def last_words(printed: bytes) -> str:
    return printed[-_KEPT_PRINTS:].decode(errors="replace").strip()
