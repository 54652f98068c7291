"""A forked copy of the judge, which grades cases. If it crashes, that costs one of them."""

import gc
import os
import pickle
import signal
import sys
import time
import traceback
import warnings
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, suppress
from multiprocessing.connection import Connection, Pipe
from typing import Any, NoReturn, TypeVar, cast

from judge.grading.grader import Grader
from judge.model.errors import InputError, JudgeError
from judge.model.results import CaseResult
from judge.model.verdict import Verdict
from judge.sandbox.interrupts import raise_again_if_dropped
from judge.sandbox.isolation import available_isolation
from judge.sandbox.kernel import die_with_parent
from judge.sandbox.scratch import remove_abandoned

T = TypeVar("T")

_STOP_SIGNALS = {signal.SIGINT, signal.SIGTERM}


class WorkerDied(JudgeError):
    def result(self, case_id: str) -> CaseResult:
        return CaseResult(case_id, Verdict.JE, message=str(self))


class _Stopped(BaseException):
    pass


def send(line: Connection, message: object) -> None:
    line.send_bytes(pickle.dumps(message))


class Worker:
    def __init__(self, serve: Callable[[Connection], None]) -> None:
        available_isolation()  # builds the filters once, for every worker
        self.line, far_line = Pipe()
        parent = os.getpid()
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
        try:
            # From 3.12, Python warns if the host has threads. A worker takes none of their locks.
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                self.pid = os.fork()
            if not self.pid:
                self._main(serve, far_line, parent)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        far_line.close()

    def _main(self, serve: Callable[[Connection], None], line: Connection, parent: int) -> NoReturn:
        try:
            self.line.close()
            die_with_parent(parent)
            gc.freeze()
            signal.set_wakeup_fd(-1)
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            signal.signal(signal.SIGTERM, _raise_stopped)
            raise_again_if_dropped(_Stopped)
            signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
            # For what hooks print. The host's own object may hold text that it has yet to flush.
            sys.stderr = open(2, "w", 1, errors="replace", closefd=False)  # noqa: SIM115
            serve(line)
        except (InputError, JudgeError) as error:
            send(line, error)
        except OSError as error:
            send(line, JudgeError(str(error)))
        except Exception:
            send(line, JudgeError(f"internal error\n{traceback.format_exc()}"))
        finally:
            os._exit(0)

    def receive(self) -> Any:
        """The next message. What the worker raised is raised here; its death is WorkerDied."""
        try:
            message = pickle.loads(self.line.recv_bytes())
        except (EOFError, OSError):
            raise self._cause_of_death() from None
        if isinstance(message, Exception):
            raise message
        return message

    def ask(self, request: object) -> None:
        with suppress(OSError):  # a dead worker is noticed when we listen to it
            send(self.line, request)

    def _reap(self) -> int | None:
        """Its exit code. None if the host ignores SIGCHLD, or has reaped the worker itself."""
        pid, self.pid = self.pid, 0
        try:
            return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        except ChildProcessError:
            return None

    def _signal(self, number: int) -> None:
        with suppress(ProcessLookupError):
            os.kill(self.pid, number)

    def _cause_of_death(self) -> WorkerDied:
        how = "ended"
        if (code := self._reap()) is not None:
            how = f"exited with status {code}" if code >= 0 else f"was killed by signal {-code}"
        return WorkerDied(f"the worker that ran this case {how}")

    def stop(self) -> None:
        """Ask it to end its solutions' processes and go. `close` waits for that."""
        if self.pid:
            self._signal(signal.SIGTERM)

    def close(self) -> None:
        if self.pid:
            self.stop()
            deadline = time.monotonic() + 1
            with suppress(OSError):
                while time.monotonic() < deadline:
                    if self.line.poll(0.1) and not os.read(self.line.fileno(), 1 << 16):
                        break
            self._signal(signal.SIGKILL)
            self._reap()
        self.line.close()


def _raise_stopped(*_: object) -> NoReturn:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise _Stopped


def told_by_worker(work: Callable[[Callable[[T], None]], object]) -> Generator[T, None, None]:
    """Call it in a worker, and yield whatever it tells. Close this to stop it early."""

    def serve(line: Connection) -> None:
        work(lambda item: send(line, (item,)))
        send(line, ())

    worker = Worker(serve)
    try:
        while message := worker.receive():
            yield message[0]
    finally:
        worker.close()
        remove_abandoned()


def in_worker(produce: Callable[[], Iterator[T]]) -> Generator[T, None, None]:
    """Likewise, for a generator."""

    def work(tell: Callable[[T], None]) -> None:
        with closing(cast(Generator[T, None, None], produce())) as items:
            for item in items:
                tell(item)

    return told_by_worker(work)


def with_grader(work: Callable[[Grader], T], capacity: int = 3) -> T:
    """Call it in a worker."""

    def produce() -> Iterator[T]:
        with Grader(capacity) as grader:
            yield work(grader)

    (result,) = in_worker(produce)
    return result
