"""One process that times sweeps over cases, for as long as it is asked to."""

from array import array
from collections.abc import Sequence

from judge.grading.protocols.base import budget_of
from judge.languages import wire
from judge.languages.runner import Runner
from judge.model.problem import MIB
from judge.sandbox.policy import Budget, ServerDied
from judge.sandbox.process import Process
from judge.timing.turns import Turn


class Sweeper:
    def __init__(self, runner: Runner, planned_s: float) -> None:
        """`planned_s` is the most that one process will be asked to run for."""
        usual, extra_s = budget_of(runner), 2 * planned_s + 2
        cpu_s, wall_s = 3 * usual.cpu_s + extra_s, 3 * usual.wall_s + extra_s
        self._budget = Budget(cpu_s, wall_s, 3 * usual.memory_bytes, 256 * MIB)
        self._runner = runner
        self._process: Process | None = None
        self._is_checked = self.has_crashed = False

    def sweep(self, bodies: Sequence[bytes], seconds: float) -> Turn | None:
        """None if the cases cannot be repeated in one process.

        A stall in a first call can look like a remembered answer, so a refusal has to come twice.
        """
        for _ in range(2):
            body = self._runner.encode_sweep(bodies, thorough=not self._is_checked)
            frame = self._ask(wire.request(wire.MEASURE, body, seconds))
            turn = _read_turn(frame, len(bodies))
            self._is_checked = turn is not None
            if turn:
                return turn
            ran_away = self._process and self._process.breach
            self.close()
            if ran_away:
                break
            self.has_crashed |= not frame or frame[0] != wire.MEASURED
        return None

    def _ask(self, request: bytes) -> bytes | None:
        try:
            if self._process:
                self._process.send(request)
            else:
                self._process = self._runner.start(self._budget, None, request)
            return self._process.receive()
        except ServerDied:
            return None

    def restart(self) -> None:
        """The next sweep gets a new copy of the solution, with a new layout in memory."""
        if self._process and self._runner.keeps_server:
            self._process.send(wire.request(wire.END))
            self._process.finish()
            self._process = None
        else:
            self.close()
            self._runner.restart()

    def close(self) -> None:
        if self._process:
            self._process.stop(None)
            self._process = None
        self._runner.close()


def _read_turn(frame: bytes | None, cases: int) -> Turn | None:
    size = len(frame or b"") - wire.REPLY.size
    if not frame or frame[0] != wire.MEASURED or size <= 0 or size % (8 * cases):
        return None
    load_s, times = wire.REPLY.unpack_from(frame)[2], array("d", frame[wire.REPLY.size :])
    if not (min(times) >= 0 and 0 <= sum(times) + abs(load_s) < 1e6):  # garbled
        return None
    return Turn([times[at : at + cases] for at in range(0, len(times), cases)], load_s)
