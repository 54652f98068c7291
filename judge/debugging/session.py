"""Runs a debugger confined, on a terminal of its own that is relayed to the user's."""

import fcntl
import os
import pty
import select
import termios
import tty
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path

from judge.debugging.debuggers import DEBUGGERS
from judge.grading.conversation import seed_of
from judge.languages import wire
from judge.languages.runner import Runner
from judge.languages.tools import installation
from judge.model.interfaces import Program
from judge.model.results import CaseResult
from judge.sandbox.confined import Sandbox
from judge.sandbox.policy import Role

_INPUT = "judge.input"
_TOOLS = ("/bin", "/usr/bin", "/usr/share", "/usr/include", "/etc/terminfo", "/etc/inputrc")


def debug(runner: Runner, recorded: CaseResult | None) -> None:
    """With what the solution was given in a recorded run. With none, the user types its input."""
    problem, given = runner.submission.problem, _input(runner, recorded) if recorded else b""
    start, _ = DEBUGGERS[runner.submission.solution.language]
    named = problem.interface.input_file if isinstance(problem.interface, Program) else ""
    env = {"TERM": os.environ.get("TERM", "dumb")}
    env["JUDGE_SEED"] = str(seed_of(recorded.id if recorded else ""))
    with ExitStack() as stack:
        near, far = pty.openpty()
        stack.callback(os.close, near)
        own, terminal = runner.launched.policy, os.ttyname(far)
        session = start(runner, _INPUT if recorded else terminal, terminal)
        tools = *map(Path, _TOOLS), *installation(Path(session.command[0]))
        policy = replace(
            own,
            role=Role.DEBUGGER,
            port=session.port,
            readable=(*own.readable, *runner.files_read(), *tools),
            writable=(Path(terminal), Path("/dev/tty")),
            children_read_proc=True,
            env={**own.env, **session.env, **env},
            address_bytes=None,
        )
        sandbox = stack.enter_context(Sandbox(policy, stdio=False))
        sandbox.scratch.write({**session.files, _INPUT: given} | ({named: given} if named else {}))
        for name in session.files:  # or gdb would warn that the source is newer than the program
            os.utime(sandbox.scratch.path / name, (1, 1))
        sandbox.streams = (far, far, far)
        if os.isatty(0):
            fcntl.ioctl(far, termios.TIOCSWINSZ, fcntl.ioctl(0, termios.TIOCGWINSZ, bytes(8)))
            stack.callback(termios.tcsetattr, 0, termios.TCSADRAIN, termios.tcgetattr(0))
            tty.setraw(0, termios.TCSANOW)
        sandbox.start(session.command, driver=False)
        os.close(far)
        _relay(near, *session.cue)


def _input(runner: Runner, recorded: CaseResult) -> bytes:
    calls = [call["args"] for call in recorded.replay.calls] if recorded.replay else []
    if not runner.submission.problem.class_name:  # its input, or all that the interactor said
        return b"".join(text for args in calls for text in args.values())
    bodies = [runner.encode(args, seed_of(recorded.id)) for args in calls]
    return b"".join(wire.request(wire.CALL, body) for body in bodies) + wire.request(wire.END)


def _relay(near: int, cue: bytes, reply: bytes) -> None:
    sources, said = [near, 0], b""
    with suppress(OSError):  # which is how a terminal ends
        while cue not in said and (data := os.read(near, 1 << 16)):
            said += data
            os.write(1, data)
        os.write(near, reply)
        while True:
            ready = select.select(sources, [], [], None if 0 in sources else 0.5)[0]
            if near in ready:
                if not (data := os.read(near, 1 << 16)):
                    return
                os.write(1, data)
            if 0 in ready and not os.write(near, os.read(0, 1024)):
                sources.remove(0)
            if not ready:  # the commands came from a file, and have run out
                os.write(near, b"\4")
