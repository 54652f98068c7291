"""A case in a fresh child of a fork server.

The judge writes one byte on the control socket. The server forks, writes a record with the child's
id, waits for it, and writes a record with its status and usage.

The byte is "f", or "s" if a "-" follows with two descriptors. The child receives those, as its
stdin and stdout. The server skips a "-", which it gets only if the child died first.
"""

import os
import signal
import socket
import struct
from contextlib import suppress

from judge.sandbox import landlock
from judge.sandbox.confined import RSS_UNIT, Sandbox
from judge.sandbox.policy import Budget, ServerDied
from judge.sandbox.process import Process
from judge.sandbox.syscalls import filters

_RECORD = struct.Struct("<iiqd")  # pid (0 in the last record), status, ru_maxrss, CPU seconds


def child_filter_argument(may_exec: bool = False) -> str:
    """The filter that a server's child loads, in hex; empty where there is no seccomp."""
    seccomp = filters()
    return (seccomp.program if may_exec else seccomp.child).hex() if seccomp else ""


def folders_beside_proc() -> list[str]:
    """What a child allows, with /proc/self, to narrow its /proc. Empty without Landlock."""
    if not landlock.abi():
        return []
    with os.scandir("/") as entries:
        folders = [entry.path for entry in entries if entry.is_dir(follow_symlinks=False)]
    return [folder for folder in folders if folder != "/proc"]


class ForkedProcess(Process):
    def __init__(self, sandbox: Sandbox, budget: Budget) -> None:
        super().__init__(sandbox, budget)
        self._exit, streams = (0.0, 0, 0), sandbox.given.streams
        try:
            os.write(sandbox.pipes.control, b"s" if streams else b"f")
            if streams:
                with socket.socket(fileno=os.dup(sandbox.pipes.control)) as control:
                    socket.send_fds(control, [b"-"], streams)
        except OSError:
            raise ServerDied from None

    def _on_control(self) -> None:
        try:
            records = os.read(self._pipes.control, 2 * _RECORD.size)
        except OSError:
            records = b""
        if not records or len(records) % _RECORD.size:
            if self.pid:
                with suppress(OSError):
                    os.killpg(self.pid, signal.SIGKILL)  # its own group, where there is no seccomp
            raise ServerDied
        for pid, status, peak, cpu_s in _RECORD.iter_unpack(records):
            if pid:
                self.pid = pid
            else:
                self._exit = cpu_s, peak * RSS_UNIT, os.waitstatus_to_exitcode(status)
                self.ended = True

    def _usage(self) -> tuple[float, int, int]:
        return self._exit
