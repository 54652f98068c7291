"""A case in a fork server's child that stays for the next case.

The child ends a case with an empty frame, and is stopped until the next. Memory that an earlier
case kept counts, and CPU time does not.
"""

import signal
from contextlib import suppress

from judge.sandbox.confined import Sandbox
from judge.sandbox.forked import ForkedProcess
from judge.sandbox.meter import Meter, Reading
from judge.sandbox.policy import Budget, Facts
from judge.sandbox.process import Process


class KeptProcess(ForkedProcess):
    def __init__(self, sandbox: Sandbox, budget: Budget, last: "KeptProcess | None") -> None:
        self._earlier_s, self._stays = 0.0, False
        if last and last._stays and last._sandbox is sandbox:
            Process.__init__(self, sandbox, budget)
            self.pid, self._earlier_s = last.pid, last._exit[0]
            self._signal(signal.SIGCONT)
        else:
            super().__init__(sandbox, budget)

    def receive(self) -> bytes | None:
        if (frame := super().receive()) != b"":
            return frame
        while not (self.pid or self.ended):
            self._poll()
        if not self.ended and self._kill_at is None:
            with suppress(OSError):  # or it has died, which its server will report
                self._signal(signal.SIGSTOP)
                meter = Meter(self.pid)
                self._exit = meter.read().cpu_s, meter.take_peak(), 0
                self._stays = self.ended = True
                self._drain()
        return None

    def _read_meter(self) -> Reading:
        now = super()._read_meter()
        return now._replace(cpu_s=now.cpu_s - self._earlier_s)

    def finish(self) -> Facts:
        while not self.ended:
            self.receive()
        return super().finish()

    def _usage(self) -> tuple[float, int, int]:
        cpu_s, peak, exit_code = self._exit
        return max(0.0, cpu_s - self._earlier_s), peak, exit_code
