"""Runs the command in a fork of a process that has already imported it.

Importing takes most of a short command's time. Each fork calls the real entry point, with its own
descriptors, folder and environment, and exits as the real command does.
"""

import json
import os
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

PRELOADED = Path(__file__).with_name("preloaded.py")


def startup_settings(env):
    """The variables that Python reads only as it starts, so that a fork would ignore them."""
    prefixes = "PYTHON", "LANG", "LC_", "LD_", "TZ"
    return {name: value for name, value in env.items() if name.startswith(prefixes)}


class Launcher:
    """The tests' end of the preloaded process. It runs one command at a time."""

    def __init__(self):
        self._settings = startup_settings(os.environ)
        self._lock = threading.Lock()
        self._socket, theirs = socket.socketpair()
        self._replies = self._socket.makefile("rb")
        with theirs:
            # Python sets up its streams for the kind of file that they are, so these are pipes too.
            self._process = subprocess.Popen(
                [sys.executable, "-P", PRELOADED, str(theirs.fileno())],
                pass_fds=[theirs.fileno()],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
            )

    def can_run(self, env):
        return startup_settings(env) == self._settings

    def run(self, arguments, *, cwd, input, env, timeout):
        """As `subprocess.run` with `capture_output` and `text`."""
        (stdin, to_stdin), (from_stdout, stdout), (from_stderr, stderr) = (
            os.pipe() for _ in range(3)
        )
        request = json.dumps([arguments, os.path.abspath(cwd), env]).encode() + b"\n"
        with self._lock, ThreadPoolExecutor(4) as threads:
            if sys.platform == "linux":
                os.sched_setaffinity(self._process.pid, os.sched_getaffinity(0))
            socket.send_fds(self._socket, [b"."], [stdin, stdout, stderr])
            self._socket.sendall(request)
            for descriptor in (stdin, stdout, stderr):
                os.close(descriptor)
            pid = self._reply()
            code = threads.submit(self._reply)
            threads.submit(_write, to_stdin, input)
            out, err = threads.submit(_read, from_stdout), threads.submit(_read, from_stderr)
            try:
                results = code.result(timeout), out.result(), err.result()
            finally:
                if not code.done():
                    os.kill(pid, signal.SIGKILL)
        return subprocess.CompletedProcess(arguments, *results)

    def close(self):
        self._replies.close()
        self._socket.close()
        self._process.communicate()

    def _reply(self):
        line = self._replies.readline()
        assert line, f"the preloaded process ended:\n{self._process.stderr.read().decode()}"
        return int(line)


def _read(descriptor):
    with open(descriptor) as stream:
        return stream.read()


def _write(descriptor, text):
    with suppress(BrokenPipeError), open(descriptor, "w") as stream:
        stream.write(text)
