"""A turn: one solution runs some cases, once or several times over, while the others wait."""

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol

from judge.model.frozen import frozen
from judge.model.results import CaseResult

# Short, because many brief turns share a machine's noise more evenly than a few long ones.
TURN_S = 0.001
LEAST_S = 1e-9  # used in place of a time too short for the clock
_MOST_WARM_UP_STEPS = 30
_IDLE_JIT_S = 0.004  # in one step; it never quite stops finding small things to compile


@frozen
class Turn:
    sweeps: Sequence[Sequence[float]]  # for each pass over the cases, each case's time
    load_s: float

    @property
    def typical(self) -> Sequence[float]:
        """The median sweep. The first is slow, because others have had the core's caches."""
        return sorted(self.sweeps, key=sum)[(len(self.sweeps) - 1) // 2]


def until_compiled(jit_s: Callable[[], float]) -> Iterator[None]:
    """Yields for each step of a warm-up, until one passes in which a JIT does next to nothing."""
    for _ in range(_MOST_WARM_UP_STEPS):
        before = jit_s()
        yield
        if 0 <= jit_s() - before < _IDLE_JIT_S:  # a new server counts from zero
            return


class TurnedCold(Exception):
    """The solution's state cannot be reset, so from now on each case gets a new process."""


class Sampler(Protocol):
    """Solutions and cases go by their index."""

    def now(self) -> float: ...

    def restart(self, solution: int) -> None:
        """It may go on starting until its next turn."""

    def is_cold(self, solution: int) -> bool: ...

    def has_crashed(self, solution: int) -> bool:
        """In a sweep, whether through kept state or by chance."""

    def warm_up_s(self, solution: int) -> float | None:
        """How long a new process has to run before it is timed. None if each case gets one."""

    def jit_s(self, solution: int) -> float:
        """The CPU time of its JIT compiler so far, if it has one."""

    def measure(self, solution: int, cases: Sequence[int], seconds: float) -> Turn | CaseResult:
        """Sweep for about this long, and at least once. Gives any failure; raises TurnedCold."""
