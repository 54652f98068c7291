"""The confined interpreter that holds one problem's hooks.

It is a new one and no fork, since a worker's memory holds the user's environment and every test.
"""

import json
import marshal
import os
import re
import socket
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from judge.languages.python.probe import describe
from judge.model.problem import MIB, Problem
from judge.model.toolchain import Toolchain
from judge.sandbox.confined import Sandbox
from judge.sandbox.meter import Reading
from judge.sandbox.pipes import CHUNK
from judge.sandbox.policy import Budget, Policy, Role
from judge.sandbox.process import CommandProcess
from judge.workspace.problem_file import problem_file

_MEMORY_MIB, _REPLY_MIB = 2048, 256
_PACKAGE = str(Path(__file__).parents[1])
# The folder that holds the package may be closed to it, so `import judge` would not find it.
_START = """
import sys, importlib.util as util
spec = util.spec_from_file_location("judge", sys.argv[1])
sys.modules["judge"] = util.module_from_spec(spec)
spec.loader.exec_module(sys.modules["judge"])
from judge.grading.hook_server import serve
serve()
"""
_ENVIRONMENT = {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "OPENBLAS_NUM_THREADS": "1"}
_CONTROLS = rb"[\0-\x08\x0b-\x1f\x7f]|\xc2[\x80-\x9f]"


def open_to_hooks(problem: Problem) -> list[Path]:
    """Its folder, and in a workspace whatever in problems/ is neither a problem nor a link."""
    parent = problem.folder.parent.resolve()
    in_workspace = parent.name == "problems" and problem_file(problem.folder)
    beside = parent.glob("[!.]*") if in_workspace else ()
    shared = [path for path in beside if not path.is_symlink() and not problem_file(path)]
    return [problem.folder.resolve(), *shared]


class HookProcess(CommandProcess):
    grace_s = 1.0  # to say where it was, it has to import `traceback`

    def __init__(self, problem: Problem, toolchain: Toolchain) -> None:
        interpreter, own = describe(), open_to_hooks(problem)
        libraries = [*interpreter["runtime"], *interpreter["packages"], _PACKAGE]
        above = [path.parent for path in own[1:2]]
        policy = Policy(
            Role.PROGRAM,
            readable=tuple(map(Path, libraries)),
            protected=toolchain.protected,
            private=toolchain.private,
            own_files=tuple(own),
            own_folders=tuple(own),
            listable=tuple(above),
            env=_ENVIRONMENT,
            data_bytes=4 * _MEMORY_MIB * MIB,  # its threads run on while nobody watches
        )
        sandbox, time = Sandbox(policy, stdio=False), problem.limits.hooks
        try:
            sandbox.start([*interpreter["executable"], "-SBPuc", _START, f"{_PACKAGE}/__init__.py"])
        except BaseException:
            sandbox.close()
            raise
        budget = Budget(time, time, _MEMORY_MIB * MIB, reply_bytes=_REPLY_MIB * MIB)
        super().__init__(sandbox, budget)
        self._earlier_s: float | None = None
        self.tell((str(problem.folder), [*interpreter["packages"], *map(str, above)]))

    def tell(self, message: Any) -> None:
        body = marshal.dumps(message, 2)  # a later version would keep two equal rows as one list
        self.send(len(body).to_bytes(4, "little") + body)

    def listen(self) -> Any:
        """Its next message, which may be any JSON. None once it has ended, or sent no JSON."""
        try:
            return (frame := self.receive()) and json.loads(frame.decode())
        except (ValueError, RecursionError):
            return None

    def give(self, descriptors: Sequence[int]) -> None:
        with socket.socket(fileno=os.dup(self._pipes.control)) as control:
            control.setblocking(False)
            socket.send_fds(control, [b"-"], descriptors)

    def restart_clock(self) -> None:
        self._earlier_s, self._waited_s = None, 0.0
        if self._monitor:
            self._monitor.cpu_s = self._monitor.idle_s = 0.0

    def excuse(self, waited_s: float) -> None:
        """For time that it waited on the solution."""
        if self._monitor:
            self._monitor.idle_s -= waited_s

    def _read_meter(self) -> Reading:
        """From the first look at it, so that a quick case costs no reading."""
        reading = super()._read_meter()
        if self._earlier_s is None:
            self._earlier_s = reading.cpu_s
        return reading._replace(cpu_s=reading.cpu_s - self._earlier_s)

    def _read(self, descriptor: int) -> None:
        if descriptor == self._pipes.stdout:
            printed = re.sub(_CONTROLS, b"?", os.read(descriptor, CHUNK))
            sys.stderr.write(printed.decode(errors="replace"))
        else:
            super()._read(descriptor)

    @property
    def exit_code(self) -> int | None:
        return self._sandbox.exit[2] if self._sandbox.exit else None

    def close(self) -> None:
        self._sandbox.close()
