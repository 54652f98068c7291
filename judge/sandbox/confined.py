"""A sandbox: one confined command, with its pipes and its scratch folder."""

import math
import os
import pwd
import resource
import signal
import subprocess
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import cache
from typing import Self

from judge.model.errors import JudgeError
from judge.sandbox import kernel, landlock
from judge.sandbox.filesystem import add_rules, own_proc_entry
from judge.sandbox.pipes import Pipes
from judge.sandbox.policy import Invocation, Policy, Role
from judge.sandbox.scratch import Scratch
from judge.sandbox.syscalls import debugger_filter, filters, for_this_process

# The unit of ru_maxrss.
RSS_UNIT = 1024 if kernel.LINUX else 1
# Descriptors for stdin, stdout and stderr. None is the sandbox's own, which the judge watches.
Streams = tuple[int | None, ...]
OWN_STREAMS: Streams = (None, None, None)

_MAX_OPEN_FILES = 256
_MAX_TIMERS = 4096  # they come out of an allowance that all of the user's processes share


class Sandbox:
    def __init__(self, policy: Policy, *, stdio: bool) -> None:
        """Prepare. Files may be put in the scratch folder before `start`."""
        self.policy = policy
        self.pid = 0
        self.given, self.streams = Invocation(), OWN_STREAMS
        self.on_missing_file: Callable[[str], None] | None = None  # slow, and called in a thread
        self._stdio = stdio
        self.exit: tuple[float, int, int] | None = None
        with ExitStack() as cleanup:
            self.scratch = Scratch(policy.writable)
            cleanup.callback(self.scratch.remove)
            self.pipes = Pipes(stdio=stdio)
            cleanup.callback(self.pipes.close)
            self._cleanup = cleanup.pop_all()

    def give(self, invocation: Invocation) -> None:
        """Lay out the input and the files of the next process."""
        self.given = invocation
        self.pipes.feed(invocation.stdin)
        self.scratch.write(invocation.files)

    def left_stdin_unread(self) -> bool:
        """Whether the last process had a file as its input, and did not move on in it."""
        has_file = self._stdio and not self.given.streams
        return has_file and not os.lseek(self.pipes.stdin, 0, os.SEEK_CUR)

    def start(self, command: Sequence[str], *, driver: bool = True) -> None:
        """A driver gets its control, request and reply descriptors as its last arguments."""
        pipes = self.pipes
        passed = [pipes.child_control, pipes.child_requests, pipes.child_replies][
            : 3 if driver else 1
        ]
        own = *(self.given.streams or (pipes.stdin, pipes.child_stdout)), pipes.child_stderr
        streams = [x if y is None else y for x, y in zip(own, self.streams, strict=True)]
        basics = dict.fromkeys(("HOME", "TMPDIR"), str(self.scratch.path))
        basics |= {"LANG": "C.UTF-8", "USER": user_name(), "LOGNAME": user_name()}
        try:
            ruleset = landlock.Ruleset() if landlock.abi() else None
            self._popen = subprocess.Popen(
                [*command, *map(str, passed)] if driver else command,
                stdin=streams[0],
                stdout=streams[1],
                stderr=streams[2],
                pass_fds=(*passed, *self.policy.inherited),
                cwd=self.scratch.path,
                env=basics | dict(self.policy.env),
                start_new_session=True,  # out of reach of the terminal and its Ctrl-C
                preexec_fn=self._confiner(ruleset),
            )
        except (OSError, subprocess.SubprocessError) as error:
            raise JudgeError(f"cannot start {command[0]} confined: {error}") from None
        finally:
            os.close(pipes.child_control)
        self.pid = self._popen.pid
        if ruleset:
            with suppress(OSError):
                ruleset.hold(own_proc_entry(self.policy.role, str(self.pid))[0])

    def _confiner(self, ruleset: landlock.Ruleset | None) -> Callable[[], None]:
        """What the new process does before its exec, so that the command starts confined."""
        policy = self.policy
        if ruleset:
            self._cleanup.callback(ruleset.close)
            add_rules(ruleset, policy, self.scratch.path)
        seccomp, parent = filters(), os.getpid()
        debugs = policy.role is Role.DEBUGGER
        if seccomp and debugs:
            seccomp = replace(seccomp, base=debugger_filter(bool(policy.port)))
        missing_files = None
        if seccomp and self.on_missing_file:
            from judge.sandbox.missing_files import MissingFiles

            missing_files = MissingFiles(self.on_missing_file)
            self._cleanup.callback(missing_files.close)

        def confine() -> None:
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            if debugs:  # as its controlling terminal, which sends it Ctrl-C
                os.close(os.open(os.ttyname(0), os.O_RDWR))
            _set_limits(policy)
            if kernel.can_confine():
                kernel.drop_privileges()
            kernel.die_with_parent(parent)
            if ruleset:
                with suppress(OSError):  # /proc may not be mounted
                    ruleset.allow(*own_proc_entry(policy.role, "self"))
                ruleset.restrict()
            if missing_files:
                missing_files.attach()
            if seccomp:
                kernel.load_filter(seccomp.base)
                if policy.writable:
                    kernel.load_filter(seccomp.idle_chmod)
                if policy.role is Role.PROGRAM:
                    kernel.load_filter(for_this_process(seccomp.program))
                elif policy.role is Role.COMPILER and landlock.abi() < landlock.SCOPES_ABI:
                    kernel.load_filter(for_this_process(seccomp.compiler))

        return confine

    def reap(self, options: int = 0) -> bool:
        if self.exit is None:
            pid, status, usage = os.wait4(self.pid, options)
            if pid:
                code = self._popen.returncode = os.waitstatus_to_exitcode(status)
                self.exit = usage.ru_utime + usage.ru_stime, usage.ru_maxrss * RSS_UNIT, code
        return self.exit is not None

    def kill(self) -> None:
        """Kill its process group. Until it is reaped, no other group can have that id."""
        if self.pid and self.exit is None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.pid, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        if self.pid:
            self.reap()
        self._cleanup.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


@cache
def user_name() -> str:
    """A confined process cannot look this up, since the list of users is closed to it."""
    try:
        return pwd.getpwuid(os.getuid()).pw_name
    except KeyError:
        return str(os.getuid())


def stack_cap() -> float:
    """The most that a confined process's stack can be given, in bytes."""
    hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
    return math.inf if hard == resource.RLIM_INFINITY else hard


def _set_limits(policy: Policy) -> None:
    for which, amount in (
        (resource.RLIMIT_CORE, 0),
        (resource.RLIMIT_NOFILE, _MAX_OPEN_FILES),
        # One byte over, so that a file that hit the cap is seen to be too large.
        (resource.RLIMIT_FSIZE, policy.scratch_bytes + 1),
        (getattr(resource, "RLIMIT_SIGPENDING", None), _MAX_TIMERS),
        (resource.RLIMIT_CPU, policy.cpu_backstop_s),
        (resource.RLIMIT_STACK, policy.stack_bytes),
        (resource.RLIMIT_AS, policy.address_bytes),
        (resource.RLIMIT_DATA, policy.data_bytes),
    ):
        if which is not None and amount is not None:
            hard = resource.getrlimit(which)[1]
            soft = amount if hard == resource.RLIM_INFINITY else min(amount, hard)
            # Contest code often raises its own stack limit, and must not fail for trying.
            # macOS refuses some of these limits; the monitor still enforces the budget.
            with suppress(ValueError, OSError):
                resource.setrlimit(which, (soft, hard if which == resource.RLIMIT_STACK else soft))
