"""A case inside a long-lived process, for a runtime that cannot fork.

The kernel's counts are taken before and after. The process ends the case with an empty frame, or
by exiting if it cannot be used again.
"""

import resource
import time
from contextlib import suppress

from judge.sandbox.confined import RSS_UNIT, Sandbox
from judge.sandbox.meter import Meter, Reading
from judge.sandbox.policy import Budget, Facts
from judge.sandbox.process import CommandProcess


class SharedRuntime:
    """A process that runs many cases, and what it used before the first of them."""

    def __init__(
        self, sandbox: Sandbox, overhead_threads: tuple[str, ...], spare_bytes: int
    ) -> None:
        self.sandbox, self.meter, self._spare_bytes = sandbox, Meter(sandbox.pid), spare_bytes
        self._overhead_threads = self.meter.threads_named(overhead_threads)
        self._overhead_s = 0.0
        self.idle = self.read()

    def read(self) -> Reading:
        reading = self.meter.read()
        return reading._replace(cpu_s=reading.cpu_s - self.overhead_s())

    def overhead_s(self) -> float:
        with suppress(OSError):  # at an exit, these threads end before the process
            self._overhead_s = self.meter.cpu_of(self._overhead_threads)
        return self._overhead_s

    def working_threads(self) -> list[int]:
        """All but those whose work counts as overhead."""
        threads = self.meter.threads_named(("",))
        return [int(each) for each in threads if each not in self._overhead_threads]

    def total_cpu_at_exit(self) -> float:
        return self.sandbox.exit[0] - self._overhead_s if self.sandbox.exit else 0.0

    def is_as_new(self) -> bool:
        """Whether the last case left no thread behind, and not much memory."""
        with suppress(OSError):
            for _ in range(10):  # a joined thread takes a moment to leave the kernel
                reading = self.meter.read()
                if reading.threads <= self.idle.threads:
                    return 0 < reading.resident_bytes < self.idle.resident_bytes + self._spare_bytes
                time.sleep(0.0005)
        return False


class SharedProcess(CommandProcess):
    def __init__(self, runtime: SharedRuntime, budget: Budget) -> None:
        super().__init__(runtime.sandbox, budget)
        self._runtime = runtime
        self._before = runtime.read()

    def _read_meter(self) -> Reading:
        now = self._runtime.read()
        return Reading(
            max(0.0, now.cpu_s - self._before.cpu_s),
            max(0, now.resident_bytes - self._before.resident_bytes),
            now.threads - self._before.threads,
        )

    def receive(self) -> bytes | None:
        frame = super().receive()
        if frame == b"" and not self.ended and self._kill_at is None:
            self.ended = True
            self._drain()
        return frame or None

    def _read(self, descriptor: int) -> None:
        if descriptor != self._pipes.child_requests:
            super()._read(descriptor)
        else:  # a request was left unread; reading it back would race with the process
            self._sandbox.kill()
            self._sandbox.reap()

    def finish(self) -> Facts:
        while not self.ended:
            self.receive()
        return super().finish()

    def _usage(self) -> tuple[float, int, int]:
        if self._sandbox.exit is None:
            try:
                peak = self._runtime.meter.take_peak() - self._before.resident_bytes
                return self._read_meter().cpu_s, max(0, peak), 0
            except OSError:
                self._sandbox.kill()
                self._sandbox.reap()
        _, peak, exit_code = super()._usage()
        assert self._sandbox.exit
        # The kernel's peak also covers the judge's size before the exec, so is used only above it.
        if self._sandbox.exit[1] > resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * RSS_UNIT:
            peak = max(peak, self._sandbox.exit[1] - self._before.resident_bytes)
        return max(0.0, self._runtime.total_cpu_at_exit() - self._before.cpu_s), peak, exit_code

    def _clear_scratch(self) -> None:
        # A file may still be open in there, so the process goes too.
        self._sandbox.kill()
        self._sandbox.reap()
