"""The values that pass between the parts as a case is graded."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from judge.model.frozen import frozen
from judge.model.problem import Case
from judge.model.values import Args, Value
from judge.model.verdict import Verdict


@dataclass(repr=False, eq=False)
class Prepared:
    """A case that is ready to run. A program's input and expected output are bytes."""

    case: Case
    args: Args
    expected: Value = None
    options: Mapping[str, Any] = field(default_factory=dict)  # a game's
    records: bool = False  # keep every call, for a viewer


@frozen
class Judgement:
    verdict: Verdict
    message: str = ""
    traceback: str = ""
    score: float | None = None
    hung: bool = False  # the problem's own code ran out of time
    assumed: tuple[str, ...] = ()  # what a pass rests on, though the problem does not state it


ACCEPTED = Judgement(Verdict.AC)


def accepted_unless(difference: str | None) -> Judgement:
    return Judgement(Verdict.WA, difference) if difference else ACCEPTED


@dataclass(repr=False, eq=False)
class Outcome:
    """What came of running a solution. The answer is whole, however long."""

    answer: Value = None
    fault: Judgement | None = None  # why there is no answer to check
    exited_well: bool = False  # the fault only ended a thread, so the answer may still be right
    time_s: float = 0.0
    load_s: float = 0.0
    cpu_s: float = 0.0
    memory_bytes: int = 0
    printed: bytes = b""  # besides the answer
    score: float | None = None  # a referee's
    message: str = ""  # what the problem's program said, where it accepted the answer
    last_args: Args | None = None  # where a case is many calls
    last_expected: Value = None
    call_count: int = 0
    calls: list[dict[str, Any]] | None = None  # all of those, if they were recorded
    conversation: str = ""  # its last lines, where there is an interactor
