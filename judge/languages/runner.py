"""What a language gives the judge: a built solution that starts a fresh process for each case."""

import math
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from judge.languages import wire
from judge.languages.cut_blocks import without_cut_blocks
from judge.model.errors import JudgeError
from judge.model.frozen import frozen
from judge.model.languages import LANGUAGES, Language
from judge.model.notes import Note
from judge.model.problem import MIB, Limits, Problem, Solution
from judge.model.profile import Sample
from judge.model.sites import Site, site_of
from judge.model.toolchain import Tool, Toolchain
from judge.model.values import Args
from judge.sandbox.confined import OWN_STREAMS, Sandbox, Streams
from judge.sandbox.forked import ForkedProcess, child_filter_argument
from judge.sandbox.kept import KeptProcess
from judge.sandbox.policy import MAX_THREADS, Budget, Invocation, Policy, Role
from judge.sandbox.process import CommandProcess, Process

_START_BUDGET = Budget(cpu_s=20, wall_s=30, memory_bytes=2048 * MIB)
_MOST_SHARING = 1000  # cases at the time limit that one process may run
_GCC_FLAG = re.compile(r"-[ODIf].+|-W(?!error$).+|-std=.*|-march=.*")


class CompileError(Exception):
    """The solution does not compile, or lacks the class or the method."""


class MissingTool(Exception):
    """The language's compiler is not installed. The message says how to get it."""


class Sampling(NamedTuple):
    """Turns a driver's sampler on, which reads these from JUDGE_SAMPLING, in nanoseconds."""

    descriptor: int  # of the file that it appends its samples to
    period_s: float  # on the wall clock, or 0 for the sampler's own period in CPU time


class Launch(NamedTuple):
    """How a driver was started."""

    command: Sequence[str]
    policy: Policy
    setup: bytes  # its first request


@frozen
class Submission:
    """A solution, with all that decides how it is built and confined."""

    problem: Problem
    solution: Solution
    limits: Limits
    toolchain: Toolchain
    other_sources: tuple[Path, ...] = ()  # of a helper program that has several
    sampling: Sampling | None = None
    shares_process: bool = False  # a class's cases, so that its globals last
    precompiles: bool = False  # its opening lines, since it is being written and will be back
    second_look: bool = False  # a checked build that must not keep the user waiting
    overrides: tuple[tuple[str, str], ...] = ()  # the flags that replaced the problem's settings
    streams: Streams = OWN_STREAMS  # the user's, where it runs as in a shell

    @property
    def site(self) -> Site:
        return site_of(self.problem)

    @property
    def tool(self) -> Tool:
        return self.toolchain.tool(self.solution.language)

    @property
    def language(self) -> Language:
        return self.toolchain.language(self.solution.language)

    @property
    def added_flags(self) -> tuple[str, ...]:
        """Of --flags. Those that only GCC knows must not break the other languages in a run."""
        flags, language = self.toolchain.added.flags or (), self.language
        is_other = language.name in LANGUAGES and not language.module.startswith("native.")
        return tuple(flag for flag in flags if not (is_other and _GCC_FLAG.fullmatch(flag)))

    @property
    def standards(self) -> list[str]:
        """The flags of those that the site offers, newest first. None if the user chose one."""
        newest = self.site.standards.get(self.language.name, math.inf)
        offered = [flag for year, flag in self.language.standards if year <= newest]
        given = {flag.partition("=")[0] for flag in (*(self.tool.flags or ()), *self.added_flags)}
        return offered if given.isdisjoint(("-std", "-ansi", "--edition")) else []

    @property
    def macros(self) -> tuple[str, ...]:
        return self.site.macros_in(self.solution.language)

    @property
    def source(self) -> str:
        """Without the blocks that TopCoder's arena removed, but with the same line numbers."""
        solution, name = self.solution, self.problem.class_name
        if not name:
            return solution.source
        return without_cut_blocks(solution.source, solution.language, name)

    @property
    def memory_bytes(self) -> int:
        return int(self.limits.memory * MIB)

    def for_checker(self, solution: Solution, named_alone: bool = False) -> "Submission":
        """A solution that checks this one. It gets at least the problem's own limits."""
        own, given = self.problem.limits, self.limits
        limits = replace(
            given, time=max(own.time, given.time), memory=max(own.memory, given.memory)
        )
        toolchain = replace(self.toolchain, debug=False, optimised=True, named_alone=named_alone)
        return Submission(self.problem, solution, limits, toolchain)

    def optimised(self) -> "Submission":
        return replace(self, toolchain=replace(self.toolchain, optimised=True))

    def with_source(self, source: str) -> "Submission":
        return replace(self, solution=replace(self.solution, source=source))

    def policy(
        self, role: Role, readable: Iterable[Path], env: Mapping[str, str], *, capped: bool = True
    ) -> Policy:
        toolchain = self.toolchain
        # Larger than the memory limit, so that endless recursion is MLE rather than a crash.
        # Each new thread gets a stack of this size too.
        stack_bytes = self.memory_bytes + 32 * MIB
        if sampling := self.sampling:
            env = {**env, "JUDGE_SAMPLING": f"{sampling.descriptor} {sampling.period_s * 1e9:.0f}"}
        env = {**env, "JUDGE_SHARED": "1"} if self.shares_process else env
        if (stdin := self.streams[0]) is not None and os.isatty(stdin):  # for open("/dev/stdin")
            readable = (*readable, Path(os.ttyname(stdin)))
        return Policy(
            role,
            inherited=(sampling.descriptor,) if sampling else (),
            readable=(*readable, *toolchain.includes),
            protected=toolchain.protected,
            private=toolchain.private,
            own_files=(self.solution.path,),
            env={"MALLOC_ARENA_MAX": "2", **env, **dict(toolchain.env)},
            stack_bytes=stack_bytes,
            # Memory is judged by resident size. This only has to leave room for threads' stacks.
            address_bytes=4096 * MIB + (MAX_THREADS + 8) * stack_bytes if capped else None,
        )


class Runner(ABC):
    """A built solution. A whole program has an input, and its two outputs are kept apart."""

    warm_up_s = 0.002  # how long a new process runs before it is timed, or its JIT looked at
    launched: Launch  # its latest driver
    runs_suites = False  # a case is many calls, each with the time limit
    keeps_server = False  # between rounds of timing, because loading the solution anew is enough

    def __init__(self, submission: Submission) -> None:
        self.submission = submission
        self.sandbox: Sandbox | None = None
        self._starting: tuple[str, Process] | None = None  # a driver that is not yet ready, by name
        self.codec: wire.Codec = wire.OneCall(submission.problem.signature)
        # The resident size at which the sandbox stops a case.
        self.resident_limit = submission.memory_bytes
        self.warning = ""  # what the compiler said that may explain a failure
        self.local_files: Mapping[Path, str] = {}  # the sources and headers that it uses
        # While this is set, new servers report each file that they fail to find.
        self.on_missing_file: Callable[[str], None] | None = None
        self.missing_file: str | None = None  # the one that it opens, once that has been looked for

    @abstractmethod
    def start(self, budget: Budget, given: Invocation | None, first_request: bytes) -> Process:
        """The process for one case. Only a whole program is `given` anything."""

    def start_program(self, budget: Budget, given: Invocation, seed: int = 0) -> Process:
        body = self.encode_program(given.arguments, seed)
        return self.start(budget, given, wire.request(wire.RUN_PROGRAM, body))

    def encode_program(self, arguments: Sequence[str], seed: int) -> bytes:
        return b"".join(os.fsencode(argument) + b"\0" for argument in arguments)

    def encode(self, args: Args, seed: int) -> bytes:
        """A request's body. The seed is for a language whose own generator starts at random."""
        return self.codec.encode(args, seed)

    def encode_batch(self, bodies: Sequence[bytes], thorough: bool) -> bytes:
        """`thorough` asks for any checks on kept state that are too slow for a timed batch."""
        return b"".join([len(body).to_bytes(4, "little") + body for body in bodies])

    def jit_s(self) -> float:
        """The CPU time that its server has spent so far on compiling in the background."""
        return 0.0

    def hint(self, failure: str) -> str:
        """The likely cause behind a failure's text, if this language knows one."""
        return ""

    def tidy(self, printed: bytes) -> bytes:
        """What a failed case printed, with its runtime's crash report made readable."""
        return printed

    def finding(self, printed: str) -> Note | None:
        """The undefined behaviour that a checked build reported, if any."""
        return None

    def files_read(self) -> list[Path]:
        """What its source includes or imports."""
        return list(self.local_files)

    def locate(self, backtrace: bytes) -> tuple[str, str]:
        """From a BACKTRACE's payload: the innermost `file:line` of its own, and a traceback."""
        return "", ""

    def own_sources(self) -> dict[str, str]:
        """The texts whose lines a profile names, by file name. The solution's is first."""
        solution = self.submission.solution
        included = [path for path in self.submission.toolchain.includes if path.is_file()]
        sources = {
            path.name: path.read_text("utf-8", "replace")
            for path in included
            if path.suffix == solution.path.suffix and path.name != solution.path.name
        }
        sources |= {path.name: shown(text) for path, text in self.local_files.items()}
        return {solution.path.name: shown(solution.source), **sources}

    def read_samples(self, written: bytes) -> list[Sample]:
        """From what its sampler wrote, which the solution could have forged."""
        return []

    def take_server(self, others: Iterable["Runner"]) -> None:
        """From one of these, if it has none and theirs would do."""
        return

    def restart(self) -> None:
        """Replace its server. The next case waits for the new one, so several can start at once."""
        self.close()

    def ready_threads(self) -> list[int]:
        """Once its server is ready: the ids of the threads there that run cases, or start them."""
        return []

    def close(self) -> None:
        if self.sandbox:
            self.sandbox.close()
            self.sandbox = self._starting = None

    def _launch(
        self,
        command: Sequence[str],
        policy: Policy,
        setup: bytes = b"",
        streams: tuple[int, int] | None = None,
    ) -> Sandbox:
        """Start the driver. `_wait_until_ready` has to follow."""
        self.close()
        self.launched = Launch(command, policy, setup)
        sandbox = self.sandbox = Sandbox(policy, stdio=self.submission.problem.is_program)
        try:
            sandbox.given = Invocation(streams=streams)
            sandbox.on_missing_file = self.on_missing_file
            sandbox.streams = OWN_STREAMS if self.on_missing_file else self.submission.streams
            sandbox.start(command)
            process = CommandProcess(sandbox, _START_BUDGET)
            process.send(setup)
        except BaseException:
            self.close()
            raise
        self._starting = command[0], process
        return sandbox

    def _wait_until_ready(self) -> bytes:
        """What a new driver says once it is."""
        if not self._starting:
            return b""
        (program, process), self._starting = self._starting, None
        try:
            if (reply := process.receive()) and reply[0] == wire.READY:
                return reply[wire.REPLY.size :]
            if reply:
                summary = reply[wire.REPLY.size :].partition(b"\0")[0]
                raise CompileError(summary.decode(errors="replace"))
            facts = process.finish()
            raise self._failed_to_start(program, facts.stdout + facts.stderr, bool(facts.breach))
        except BaseException:
            self.close()
            raise

    def _failed_to_start(self, program: str, output: bytes, over_limit: bool) -> Exception:
        said = output.decode(errors="replace")[-2000:].strip()
        return JudgeError(f"{program} did not start in the sandbox\n{said}".strip())


def shown(source: str) -> str:
    """With a mark for each byte that is not UTF-8."""
    return source.encode(errors="surrogateescape").decode(errors="replace")


class ForkingRunner(Runner):
    _last: KeptProcess | None = None

    @abstractmethod
    def start_server(self) -> Sandbox: ...

    def ready_server(self) -> Sandbox:
        sandbox = self.sandbox or self.start_server()
        self._wait_until_ready()
        return sandbox

    def restart(self) -> None:
        self.start_server()

    def ready_threads(self) -> list[int]:
        return [self.ready_server().pid]

    def _server_arguments(self, may_exec: bool = False) -> list[str]:
        # The CPU rlimit ends an orphan where there is no parent-death signal. Linux does without
        # it, because setting one makes the process's CPU clock advance only once a tick.
        seconds = math.ceil(3 * self.submission.limits.time) + 5
        cases = _MOST_SHARING if self.submission.shares_process or self.runs_suites else 1
        return [child_filter_argument(may_exec), str(cases * seconds)]

    def start(self, budget: Budget, given: Invocation | None, first_request: bytes) -> Process:
        sandbox = self.ready_server()
        if given:
            sandbox.give(given)
        if self.submission.shares_process:
            self._last = KeptProcess(sandbox, budget, self._last)
        process = self._last or ForkedProcess(sandbox, budget)
        process.send(first_request)
        return process
