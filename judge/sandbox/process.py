"""One case's process, as the judge sees it: frames out, frames in, and facts at the end."""

import os
import select
import signal
import struct
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from io import FileIO
from time import monotonic, sleep

from judge.sandbox.confined import Sandbox
from judge.sandbox.kernel import LINUX
from judge.sandbox.meter import Meter, Reading
from judge.sandbox.monitor import TICK_S, Monitor
from judge.sandbox.pipes import CHUNK
from judge.sandbox.policy import Breach, Budget, Facts, Policy
from judge.sandbox.scratch import Scratch

FRAME_MAGIC = b"JDG1"
_HEADER = struct.Struct("<4sI")
_KEPT_ERRORS = 1 << 20  # bytes at each end of standard error


class Process(ABC):
    """Every wait goes through `_poll`, so no behaviour of the process can stall the judge."""

    grace_s = 0.1  # after a timeout, for a driver to flush the prints and say where it was

    def __init__(self, sandbox: Sandbox, budget: Budget) -> None:
        self.pid = 0  # until it is known
        self.ended = False
        self.breach: Breach | None = None
        self._sandbox, self._budget = sandbox, budget
        self._pipes, self._scratch, given = sandbox.pipes, sandbox.scratch, sandbox.given
        self._wanted = given.wanted
        self._scratch_bytes = sandbox.policy.scratch_bytes + sum(map(len, given.files.values()))
        self._monitor: Monitor | None = None
        self._waited_s = 0.0
        self._next_tick = monotonic() + TICK_S
        self._kill_at: float | None = None
        self._unsent = memoryview(b"")
        self._received = bytearray()
        self._printed, self._errors = bytearray(), bytearray()

    @abstractmethod
    def _on_control(self) -> None:
        """Read the control socket, and set `ended` when the process has ended."""

    @abstractmethod
    def _usage(self) -> tuple[float, int, int]:
        """The CPU time, peak memory and exit code of the ended process."""

    def _read_meter(self) -> Reading:
        return Meter(self.pid).read()

    def send(self, data: bytes) -> None:
        try:
            sent = os.write(self._pipes.requests, data)
        except BlockingIOError:
            sent = 0
        if sent < len(data):
            self._unsent = memoryview(data)[sent:]
            self._pipes.incoming.register(self._pipes.requests, select.POLLOUT)
            while self._unsent and not self.ended:
                self._poll()
            self._pipes.incoming.unregister(self._pipes.requests)
            self._unsent = memoryview(b"")  # even an empty slice would keep the whole request

    def receive(self) -> bytes | None:
        """The next frame, or None once the process has ended."""
        received = self._received
        while True:
            if len(received) >= _HEADER.size:
                magic, size = _HEADER.unpack_from(received)
                end = _HEADER.size + size
                if magic != FRAME_MAGIC or size > self._budget.reply_bytes:
                    self.stop(Breach.REPLY if magic == FRAME_MAGIC else Breach.GARBLED)
                    received.clear()
                elif len(received) >= end:
                    frame = bytes(received[_HEADER.size : end])
                    del received[:end]
                    return frame
            if self.ended:
                return None
            self._poll()

    def reopened_pipes(self) -> Iterator[FileIO]:
        """Our ends for requests and replies, to lend. A mere copy would share its flags."""
        for pipe, mode in ((self._pipes.requests, os.O_WRONLY), (self._pipes.replies, os.O_RDONLY)):
            yield FileIO(os.open(f"/dev/fd/{pipe}", mode | os.O_NONBLOCK))

    @property
    def is_quiet(self) -> bool:
        """Whether it runs within its limits, and has written nothing but what it was asked for."""
        return not (self.ended or self.breach or self._printed or self._errors or self._received)

    def put_back(self, data: bytes) -> None:
        """What a borrower read of its replies."""
        self._received[:0] = data

    def stop(self, breach: Breach | None) -> None:
        """End the process. The first breach is the one reported."""
        self.breach = self.breach or breach
        if breach in (Breach.CPU, Breach.WALL) and self._kill_at is None:
            self._kill_at = monotonic() + self.grace_s
            self._signal(signal.SIGXCPU)
        else:
            self._kill_at = 0.0
            self._signal(signal.SIGKILL)

    def _signal(self, number: int) -> None:
        if self.pid and not self.ended:
            with suppress(ProcessLookupError, PermissionError):
                os.kill(self.pid, number)

    def finish(self) -> Facts:
        """Wait for the end, and leave the pipes and the scratch folder clean."""
        while not self.ended:
            self._poll()
        self._pipes.reset()
        cpu_s, memory_bytes, exit_code = self._usage()
        breach, files = self.breach, {}
        if not self._scratch.is_empty():
            if not breach and self._scratch.exceeds(self._scratch_bytes):
                breach = Breach.SCRATCH
            files = self._scratch.read(self._wanted)
            self._clear_scratch()
        if breach in (None, Breach.CPU, Breach.GARBLED):
            if memory_bytes > self._budget.memory_bytes:
                breach = Breach.MEMORY
            elif cpu_s > self._budget.cpu_s:
                breach = Breach.CPU
        stdout, stderr = bytes(self._printed), bytes(self._errors)
        self._printed.clear()
        return Facts(cpu_s, memory_bytes, exit_code, breach, stdout, stderr, files)

    def _clear_scratch(self) -> None:
        self._scratch.empty()

    def _poll(self) -> None:
        """Wait for anything to happen, for a tick at most, and deal with it."""
        pipes = self._pipes
        before = monotonic()
        left_ms = (self._next_tick - before) * 1000
        events = pipes.incoming.poll(int(left_ms) + 1 if left_ms > 0 else 1)
        self._handle(events, monotonic() - before)

    @property
    def descriptors(self) -> tuple[int, ...]:
        """For a caller that waits on several processes: `advance` once one is readable."""
        return self._pipes.control, self._pipes.replies, self._pipes.stdout, self._pipes.stderr

    def advance(self, waited_s: float) -> None:
        """Deal with what has happened, without waiting. `waited_s` counts as wall time."""
        self._handle(self._pipes.incoming.poll(0), waited_s)

    def _handle(self, events: list[tuple[int, int]], waited_s: float) -> None:
        pipes, now = self._pipes, monotonic()
        self._waited_s += waited_s
        for descriptor, _ in events:
            if descriptor == pipes.control:
                self._on_control()
            elif descriptor == pipes.requests:
                with suppress(BlockingIOError):
                    self._unsent = self._unsent[os.write(descriptor, self._unsent[:CHUNK]) :]
            else:
                self._read(descriptor)
        if self.ended:
            self._drain()
        elif now >= self._next_tick:
            self._tick(now)

    def _tick(self, now: float) -> None:
        if self._kill_at is not None:
            if now >= self._kill_at:
                self._signal(signal.SIGKILL)
        elif self.pid:
            self._monitor = self._monitor or Monitor(
                Meter(self.pid), self._read_meter, self._budget, self._scratch, self._scratch_bytes
            )
            if breach := self._monitor.tick(self._waited_s):
                self.stop(breach)
        self._waited_s, self._next_tick = 0.0, now + TICK_S

    def _read(self, descriptor: int) -> None:
        try:
            data = os.read(descriptor, CHUNK)
        except BlockingIOError:
            return
        if descriptor == self._pipes.replies:
            if len(self._received) > self._budget.reply_bytes + CHUNK:
                self.stop(Breach.REPLY)
            else:
                self._received += data
                if self._monitor:
                    self._monitor.silent_since = None
        elif descriptor == self._pipes.stderr:
            self._errors += data
            if len(self._errors) > 3 * _KEPT_ERRORS:
                self._errors[_KEPT_ERRORS:-_KEPT_ERRORS] = "\n…\n".encode()
        elif descriptor == self._pipes.stdout and len(self._printed) <= self._budget.printed_bytes:
            self._printed += data
            if len(self._printed) > self._budget.printed_bytes:
                self.stop(Breach.PRINTED)

    def _drain(self) -> None:
        # Bounded, because without seccomp a process that it started might still be writing.
        for _ in range(64):
            if not (descriptors := self._pipes.unread()):
                return
            for descriptor in descriptors:
                self._read(descriptor)


class CommandProcess(Process):
    """The command itself, watched until it exits."""

    def __init__(self, sandbox: Sandbox, budget: Budget) -> None:
        super().__init__(sandbox, budget)
        self.pid = sandbox.pid

    def _on_control(self) -> None:
        # The socket closes just before the exit, or earlier if the command closes it itself.
        os.read(self._pipes.control, 4096)
        self.ended = (self._kill_leftovers() or not LINUX) and self._sandbox.reap(os.WNOHANG)
        if not self.ended:
            sleep(0.0002)

    def _signal(self, number: int) -> None:
        if number == signal.SIGKILL:
            self._sandbox.kill()
        else:
            super()._signal(number)

    def _kill_leftovers(self) -> bool:
        """Whether it has exited. What it started may live on, and keep the control socket open."""
        exited = LINUX and os.waitid(os.P_PID, self.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        if exited:
            self._sandbox.kill()
        return bool(exited)

    def _tick(self, now: float) -> None:
        self._kill_leftovers()
        super()._tick(now)

    def _usage(self) -> tuple[float, int, int]:
        assert self._sandbox.exit
        cpu_s, _, exit_code = self._sandbox.exit
        # The kernel's peak would include the judge's own size, from before the exec.
        return cpu_s, self._monitor.peak_bytes if self._monitor else 0, exit_code

    def _clear_scratch(self) -> None:
        """Keep the files, for the caller to read."""


def run_confined(
    command: Sequence[str],
    policy: Policy,
    budget: Budget,
    *,
    before: Callable[[Scratch], None] = lambda scratch: None,
    after: Callable[[Scratch], None] = lambda scratch: None,
) -> Facts:
    """Run a command to its end in a scratch folder, which `before` fills and `after` reads."""
    with Sandbox(policy, stdio=True) as sandbox:
        before(sandbox.scratch)
        sandbox.start(command, driver=False)
        facts = CommandProcess(sandbox, budget).finish()
        after(sandbox.scratch)
        return facts
