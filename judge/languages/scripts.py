"""A helper program that brings its own `build` or `run` script, as Kattis packages allow."""

import math
import os
import re
import shutil
from dataclasses import replace
from pathlib import Path

from judge.languages.cache import cached, cached_files, write_files
from judge.languages.compiler import Compiler
from judge.languages.python.interpreter import describe_interpreter
from judge.languages.runner import CompileError, Runner, Submission
from judge.model.errors import InputError
from judge.model.problem import MIB
from judge.sandbox.confined import Sandbox
from judge.sandbox.policy import Budget, Invocation, Policy
from judge.sandbox.process import CommandProcess, Process, run_confined

BUILD_SECONDS = 60

_SHELL = Path("/bin/sh")
# The sandbox lets no one change a file's mode; what a build leaves is made executable afterwards.
_IDLE_CHMOD = {"chmod": b"#!/bin/sh\n"}


def read_files(folder: Path) -> dict[str, bytes]:
    """A link may lead to what a package's programs share, and not to the user's own files."""
    near = folder.resolve().parent.parent
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    for link in filter(Path.is_symlink, paths):
        if not link.resolve().is_relative_to(near) or near in (Path.home(), *Path.home().parents):
            raise InputError("this link leads far from its folder; put a copy in its place", link)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


class _ScriptRunner(Runner):
    """A script starts other processes, so it gets a new sandbox for each run."""

    def __init__(self, submission: Submission, script: Path, policy: Policy) -> None:
        super().__init__(submission)
        self._script = script
        self._policy = replace(
            policy,
            stack_bytes=submission.memory_bytes,
            # The sandbox measures only the first process.
            address_bytes=None,
            data_bytes=2 * submission.memory_bytes + 1024 * MIB,
            cpu_backstop_s=math.ceil(submission.limits.time) + 1,
        )

    def start(self, budget: Budget, given: Invocation | None, first_request: bytes) -> Process:
        assert given
        self.close()
        sandbox = self.sandbox = Sandbox(self._policy, stdio=True)
        sandbox.give(given)
        # Through a shell, which also runs a script that has no #! line.
        command = [str(_SHELL), "-c", 'exec "$0" "$@"', str(self._script), *given.arguments]
        sandbox.start(command, driver=False)
        return CommandProcess(sandbox, budget)


def build(submission: Submission, files: dict[str, bytes]) -> Runner:
    """Scripts may start the system's tools and python3, as a compiler starts its own.

    The submission's path is that of the script to run, among copies of the files.
    """
    script, toolchain = submission.solution.path, submission.toolchain
    python, source = describe_interpreter(toolchain.tool("python")), script.parent
    tools = Compiler(_SHELL, toolchain).policy(map(Path, python["runtime"]))
    path = os.pathsep.join([tools.env["PATH"], os.path.dirname(python["executable"][0])])
    tools = replace(tools, env={**tools.env, "PATH": path})
    built = source
    if "build" in files and script.name == "run":
        shebang = re.match(rb"#!.*(bash|python)", files["build"])
        if shebang and shebang[1] == b"python":
            builder = [*python["executable"], "build"]
        else:
            shell = shebang and shutil.which("bash")
            builder = [shell or str(_SHELL), "./build"]
        built = cached("helper", source, lambda to: _run_build(builder, files, tools, to))
    return _ScriptRunner(
        submission, built / script.name, replace(tools, readable=(*tools.readable, built))
    )


def _run_build(command: list[str], files: dict[str, bytes], policy: Policy, into: Path) -> None:
    tools = cached_files("build-tools", _IDLE_CHMOD)
    env = {**policy.env, "PATH": os.pathsep.join([str(tools), policy.env["PATH"]])}
    facts = run_confined(
        command,
        replace(policy, readable=(*policy.readable, tools), env=env),
        Budget(cpu_s=BUILD_SECONDS, wall_s=BUILD_SECONDS, memory_bytes=4096 * MIB),
        before=lambda scratch: write_files(files, scratch.path),
        after=lambda scratch: write_files(read_files(scratch.path), into),
    )
    if facts.breach:
        raise CompileError("its build script went over the limit of time, memory or disk")
    if facts.exit_code:
        raise CompileError(
            facts.stderr.decode(errors="replace").strip() or "its build script failed"
        )
    if not (into / "run").is_file():
        raise CompileError("its build script left no file named run")
