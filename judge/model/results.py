"""What judging produces."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from pathlib import Path
from typing import Any

from judge.model.errors import InputError, JudgeError
from judge.model.frozen import frozen
from judge.model.languages import STARTED_ONCE
from judge.model.notes import Note
from judge.model.problem import MIB, Problem, Solution
from judge.model.scoring import GroupResult
from judge.model.values import Args, Value
from judge.model.verdict import Graded, Verdict

# Results are held for a whole run, so they keep only this much of a program's text.
_KEPT_TEXT = 1 * MIB
_KEPT_PRINTS = 4000
COLOUR = "\x1b\\[[0-9;]*m"  # as debugging macros print them


@frozen
class Replay:
    """A recorded conversation. The last call has no "answer" if the solution failed in it."""

    calls: list[dict[str, Any]]
    data: Any = None  # what the problem's viewer.py made of the calls


@frozen
class Subcase:
    """Of the `count` in a case's input, the one that fails, as a whole input by itself."""

    index: int
    count: int
    input: bytes
    expected: bytes | None
    answer: bytes


@dataclass(frozen=True, slots=True)
class CaseResult(Graded):
    """A program's input and outputs are bytes here, which reports show as lines of text."""

    id: str
    verdict: Verdict
    time_s: float = 0.0
    load_s: float = 0.0
    cpu_s: float = 0.0
    memory_mb: float = 0.0
    score: float | None = None
    message: str = ""
    hung: bool = False  # the problem's own code ran out of time
    unchecked: bool = False  # it ran well, and is SKIP because nothing could check its answer
    assumed: tuple[str, ...] = ()  # what its pass rests on, though the problem does not state it
    first_line: str = ""  # of a program's input, where scores rank
    notes: tuple[Note, ...] = ()  # what grading it showed about the problem
    # A run keeps the rest for failed and recorded cases only.
    args: Args | None = None
    calls: int = 0  # how many a referee made, of which `args` is the last
    expected: Value = None
    answer: Value = None
    output: str = ""
    conversation: str = ""
    traceback: str = ""
    replay: Replay | None = None
    subcase: Subcase | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        """Every result is sent from a worker, and a dataclass's own way is several times slower."""
        return CaseResult, _all_fields(self)

    @property
    def timed_out(self) -> bool:
        return self.verdict is Verdict.TLE or self.hung

    @property
    def symptom(self) -> tuple[str, ...]:
        """The same for the same fault at the same place, whatever its numbers."""
        lines = re.findall(r"(?:\.\w+:|line )[0-9]+", f"{self.message}\n{self.traceback}")
        return self.verdict, re.sub(r"\b[0-9][\w.,]*", "", self.message), *lines

    def narrowed(self) -> "CaseResult":
        """With the input and the outputs of its sub-case, if that was found."""
        if not (part := self.subcase):
            return self
        return replace(self, args={"input": part.input}, expected=part.expected, answer=part.answer)

    def abridged(self) -> "CaseResult":
        """With no more than a report on many cases shows."""
        if self.verdict is Verdict.AC and not self.replay:
            return CaseResult(*_all_fields(self)[:_ALWAYS_KEPT])
        output, replay = re.sub(COLOUR, "", self.output), self.replay
        if len(output) > 2 * _KEPT_PRINTS:
            output = f"{output[:_KEPT_PRINTS]}\n…\n{output[-_KEPT_PRINTS:]}"
        texts = [self.args, self.expected, self.answer]
        args, expected, answer = texts if replay else _each_text(_cut, texts)  # a page cuts its own
        replay = replay and Replay(_each_text(_cut, replay.calls), replay.data)
        return replace(
            self, args=args, expected=expected, answer=answer, output=output, replay=replay
        )


_all_fields = attrgetter(*CaseResult.__match_args__)
_ALWAYS_KEPT = CaseResult.__match_args__.index("args")


def as_text(value: Any) -> Any:
    """A copy, with a program's bytes decoded wherever they are."""
    return _each_text(lambda data: data.decode(errors="replace"), value)


def _cut(data: bytes) -> bytes:
    if len(data) <= _KEPT_TEXT:
        return data
    return data[:_KEPT_TEXT] + f"… ({len(data):,} bytes in all)".encode()


def _each_text(change: Callable[[bytes], Any], value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _each_text(change, item) for key, item in value.items()}
    if isinstance(value, list):
        nested = any(issubclass(kind, dict | list | bytes) for kind in set(map(type, value)))
        return [_each_text(change, item) for item in value] if nested else value[:]
    return change(value) if isinstance(value, bytes) else value


@frozen
class BuildFailure:
    """Why no case can run: CE, SKIP without its compiler, or JE."""

    verdict: Verdict
    message: str

    def of_case(self, case_id: str) -> CaseResult:
        """For a command with one solution, where anything but CE is an error of its own."""
        if self.verdict is not Verdict.CE:
            raise (InputError if self.verdict is Verdict.SKIP else JudgeError)(self.message)
        return CaseResult(case_id, self.verdict, message=self.message)


@frozen
class Run:
    """One solution's results, in file order. A file that fits no problem has none."""

    problem: Problem | None
    solution: Solution
    cases: Sequence[CaseResult] = ()
    # Set when the solution could not be run at all: CE, or SKIP without its compiler.
    obstacle: Verdict | None = None
    obstacle_message: str = ""
    notes: tuple[Note, ...] = ()

    @property
    def failures(self) -> list[CaseResult]:
        return [case for case in self.cases if case.verdict.failed]

    @property
    def passed(self) -> int:
        return sum(case.verdict is Verdict.AC for case in self.cases)

    @property
    def assumed(self) -> list[str]:
        return sorted({each for case in self.cases for each in case.assumed})

    @property
    def unchecked(self) -> list[CaseResult]:
        return [case for case in self.cases if case.unchecked]

    @property
    def tally(self) -> str:
        """The cases that passed, out of all but the unchecked ones."""
        return f"{self.passed}/{len(self.cases) - len(self.unchecked)}"

    @property
    def skipped(self) -> list[CaseResult]:
        return [case for case in self.cases if case.verdict is Verdict.SKIP and not case.unchecked]

    @property
    def verdict(self) -> Verdict:
        verdict = self.obstacle or verdict_of(self.cases)
        withheld = any(note.withholds_acceptance for note in self.notes)
        return Verdict.SKIP if withheld and verdict is Verdict.AC else verdict

    @property
    def message(self) -> str:
        first = next(iter(self.failures or [x for x in self.cases if x.undecided]), None)
        return first.message if first else self.obstacle_message

    @property
    def as_expected(self) -> bool:
        if self.verdict is Verdict.SKIP:
            return True
        return self.verdict in self.solution.expect and not self._broken_rule()

    def is_good(self, declared: bool) -> bool:
        """With `declared`, a solution passes by getting the verdict that it expects."""
        return self.as_expected if declared else self.verdict is Verdict.AC

    @property
    def judge_error(self) -> CaseResult | None:
        return next((case for case in self.cases if case.verdict is Verdict.JE), None)

    @property
    def expectation(self) -> str:
        """Its verdicts, or the rule that it breaks although it got one of them."""
        broken = self.verdict in self.solution.expect and self._broken_rule()
        return broken or " or ".join(self.solution.expect)

    def _broken_rule(self) -> str | None:
        if self.obstacle or not self.solution.rules:
            return None
        scores = {f"secret/{group.name}": group.earned for group in self.groups}
        scores |= {} if self.score is None else {"": self.score, "secret": self.score}
        return next(
            filter(None, (x.broken_by(self.cases, scores) for x in self.solution.rules)), None
        )

    @property
    def time_s(self) -> float:
        return sum(case.time_s for case in self.cases)

    @property
    def with_start_up(self) -> bool:
        """Whether its times include starting a process, and its runtime."""
        program = self.problem is not None and not self.problem.class_name
        return program and not self.obstacle and self.solution.language not in STARTED_ONCE

    @property
    def memory_mb(self) -> float:
        return max((case.memory_mb for case in self.cases), default=0.0)

    @property
    def score(self) -> float | None:
        if self.problem and self.obstacle is Verdict.CE and self.problem.scoring.most is not None:
            return 0
        return (
            self.problem.scoring.total(self.cases) if self.problem and not self.obstacle else None
        )

    @property
    def groups(self) -> list[GroupResult]:
        if self.problem is None or self.obstacle not in (None, Verdict.CE):
            return []
        return self.problem.scoring.by_group(self.cases)


@frozen
class Isolation:
    level: str  # "full", "partial" or "limits"
    missing: tuple[str, ...] = ()


@frozen
class Report:
    workspace: Path
    isolation: Isolation
    runs: Sequence[Run]
    seeds: Sequence[int] | None = None  # what --seeds chose
    interrupted: bool = False

    @property
    def notes(self) -> list[Note]:
        """Each once, though many runs may share it."""
        return list(dict.fromkeys(note for run in self.runs for note in run.notes))

    def finished_runs(self) -> Sequence[Run]:
        """For a caller that has no use for the results so far."""
        if self.interrupted:
            raise KeyboardInterrupt
        return self.runs


def verdict_of(cases: Sequence[Graded]) -> Verdict:
    """The first failure; else AC, or SKIP if a case is unrun or undecided, or none was checked."""
    first = next((case.verdict for case in cases if case.verdict.failed), None)
    checked = [case for case in cases if case.undecided or not case.unchecked]
    complete = checked and all(case.verdict is Verdict.AC for case in checked)
    return first or (Verdict.AC if complete else Verdict.SKIP)
