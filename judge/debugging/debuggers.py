"""How each language's debugger is started, stopped at the solution's first line.

No judge takes part. A program reads its input from a file, and a class's driver its requests.
"""

import re
import shlex
import shutil
import socket
from collections.abc import Callable, Mapping, Sequence
from dataclasses import field, replace
from pathlib import Path

from judge.languages.executable import ExecutableRunner
from judge.languages.java.runner import JavaRunner, compiled_name
from judge.languages.runner import Runner, Submission
from judge.model.errors import InputError
from judge.model.frozen import frozen
from judge.model.toolchain import Tool


@frozen
class Session:
    command: Sequence[str]
    files: Mapping[str, bytes] = field(default_factory=dict)  # for the scratch folder
    env: Mapping[str, str] = field(default_factory=dict)
    port: int = 0
    cue: tuple[bytes, bytes] = (b"", b"")  # once it has said the first, it is told the second


def _python(runner: Runner, stdin: str, terminal: str) -> Session:
    command, setup = runner.launched.command, runner.launched.setup
    start = command[command.index("-c") + 1].replace("server as", "debugging as")
    words = [*command[: command.index("-c") + 1], start, command[command.index("-c") + 2]]
    return Session([*words, stdin, "0", "0", "0"], {"judge.setup": setup})


def _native(runner: Runner, stdin: str, terminal: str) -> Session:
    path, problem = runner.submission.solution.path, runner.submission.problem
    debugger = _find("gdb", "lldb")
    if isinstance(runner, ExecutableRunner):
        program, stops = runner.command, []
    else:
        server, _, _, library = runner.launched.command
        program = server, "-", "0", library, "0", "0", "0"
        stops = [f"{problem.class_name}::{each.method}" for each in problem.interface.declarations]
    if debugger.name == "gdb":
        steps = ["set breakpoint pending on", "set print thread-events off", "directory ."]
        steps += [f"set args {shlex.join(program[1:])} < {stdin}"]
        steps += [*(f"tbreak {name}" for name in stops), "run" if stops else "start"]
        options = ["-q", "-nx", *(x for step in steps for x in ("-ex", step)), program[0]]
    else:
        steps = [f"settings set target.input-path {stdin}"]
        steps += [f"settings set target.{x}-path {terminal}" for x in ("output", "error")]
        steps += ["settings set target.disable-aslr false"]
        # It looks for the source only in the folder where the compiler ran.
        built = Path(program[3 if stops else 0]).read_bytes()
        homes = set(map(bytes.decode, re.findall(rb"/[\w/.-]*/judge-scratch-\w+", built)))
        steps += [f"settings append target.source-map {home} ." for home in homes]
        steps += [*(f"tbreak {name}" for name in stops or ["main"]), "run"]
        options = ["-x", *(x for step in steps for x in ("-o", step)), "--", *program]
    # A sanitizer's finding has to be a signal, for the debugger to stop there.
    found = "abort_on_error=1:halt_on_error=1:detect_leaks=0"
    env = {"ASAN_OPTIONS": found, "UBSAN_OPTIONS": found, "JUDGE_DEBUGGING": "1"}
    return Session([str(debugger), *options], {path.name: _source(runner)}, env=env)


def _java(runner: Runner, stdin: str, terminal: str) -> Session:
    assert isinstance(runner, JavaRunner)
    problem, (java, *words) = runner.submission.problem, runner.launched.command
    owner = runner.entry_class
    if name := problem.class_name:
        methods = [
            "<init>" if x.method == name else x.method for x in problem.interface.declarations
        ]
        steps = ["catch all java.lang.RuntimeException"]  # which the driver would catch
        ending = f"0 0 3 < {stdin} 3> /dev/null"
    else:
        methods, steps = ["main"], []
        words[words.index("judge.Driver") :], ending = [owner], f"< {stdin}"
    steps += [f"stop in {owner}.{method}" for method in methods]
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{(port := free.getsockname()[1])}"
    agent = f"-agentlib:jdwp=transport=dt_socket,address={address}"
    # jdb gives the JVM no input, so a script starts it.
    script = f"exec {shlex.join([java, agent, *words])} {ending}"
    launch = f"com.sun.jdi.RawCommandLineLaunch:command=/bin/sh java.sh,address={address}"
    files = {".jdbrc": "\n".join([*steps, ""]).encode(), "java.sh": script.encode()}
    files[compiled_name(runner.submission)] = _source(runner)
    jdb = [str(_find(str(Path(java).with_name("jdb")))), "-J-XX:-UsePerfData", "-launch"]
    shared = {"JUDGE_SHARED": "1"}  # one class loader, since a breakpoint is set only in the first
    # From .jdbrc, `resume` would race jdb's own report that the JVM has started.
    cue = b"No frames on the current call stack", b"resume\n"
    return Session([*jdb, "-sourcepath", ".", "-connect", launch], files, shared, port, cue)


def _source(runner: Runner) -> bytes:
    return runner.submission.solution.source.encode(errors="surrogateescape")


def _find(*names: str) -> Path:
    if found := next(filter(None, map(shutil.which, names)), None):
        return Path(found).absolute()
    name = Path(names[0]).name
    package = "default-jdk-headless" if name == "jdb" else name
    how = f"`apt install {package}`, or `xcode-select --install` on macOS"
    raise InputError(f"{name} is not installed; get it with {how}")


# By language: how its debugger starts, and the flags that a build needs for it.
DEBUGGERS: dict[str, tuple[Callable[[Runner, str, str], Session], tuple[str, ...]]] = {
    "python": (_python, ()),
    "cpp": (_native, ("-O0", "-g")),
    "c": (_native, ("-O0", "-g")),
    "rust": (_native, ("-Copt-level=0", "-g")),
    "java": (_java, ("-g",)),
}


def for_debugging(submission: Submission) -> Submission:
    """Raises InputError if it has no debugger here."""
    name, toolchain = submission.solution.language, submission.toolchain
    if name not in DEBUGGERS:
        cause = "only Python, C, C++, Rust and Java can be debugged"
        raise InputError(cause, submission.solution.path)
    start, flags = DEBUGGERS[name]
    if start is _native:
        _find("gdb", "lldb")
    if name == "rust":  # which refuses a second level of optimisation
        toolchain = toolchain.with_tool(name, replace(submission.tool, flags=()))
    added = Tool(flags=(*(toolchain.added.flags or ()), *flags))
    return replace(submission, toolchain=replace(toolchain, added=added), precompiles=False)
