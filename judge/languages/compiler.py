"""Runs a compiler, confined like a solution: its input is not trusted either."""

import os
import re
import shlex
import shutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import field, replace
from pathlib import Path

from judge.languages.cache import cached
from judge.languages.runner import CompileError, Submission
from judge.languages.tools import folders_of
from judge.model.errors import JudgeError
from judge.model.frozen import frozen
from judge.model.problem import MIB
from judge.model.toolchain import Toolchain
from judge.sandbox.policy import Breach, Budget, Policy, Role
from judge.sandbox.process import run_confined
from judge.sandbox.scratch import Scratch

DEPENDENCIES = "dependencies.d"  # for -MF, and kept beside the product

_BUDGET = Budget(cpu_s=30, wall_s=120, memory_bytes=4096 * MIB, printed_bytes=4 * MIB)
_TOOL_FOLDERS = ("bin", "include", "lib", "lib64", "libexec", "*-linux-gnu")
_SYSTEM_PREFIXES = (Path("/"), Path("/usr"), Path("/usr/local"))
_MAX_MESSAGE_LINES = 40
_SCRATCH_MIB = 512
_LARGE_ARRAY = "a global array with any value but 0 in its initialiser is stored in it whole"


@frozen
class Compiler:
    program: Path
    toolchain: Toolchain
    readable: tuple[Path, ...] = ()
    address_bytes: int | None = _BUDGET.memory_bytes
    env: Mapping[str, str] = field(default_factory=dict)
    path: tuple[Path, ...] = ()  # the folders of other tools that it starts
    patience: int = 1  # multiplies its time limits, which at the end count all of its processes
    writable: tuple[Path, ...] = ()

    def run(
        self,
        arguments: Sequence[str],
        sources: Mapping[str, str],
        product: str,
        into: Path,
        readable: Iterable[Path] = (),
    ) -> list[str]:
        """Compile in a scratch folder that holds `sources`, and move `product` out of it.

        Returns the lines that the compiler printed.
        """
        files = {name: text.encode(errors="surrogateescape") for name, text in sources.items()}

        def collect(scratch: Scratch) -> None:
            for name, content in scratch.read([DEPENDENCIES]).items():
                (into / name).write_bytes(content)
            if (scratch.path / product).exists():
                shutil.move(scratch.path / product, into / product)
                (into / product).chmod(0o755)  # which the sandbox did not let the compiler do

        lines = self.start(arguments, lambda scratch: scratch.write(files), collect, readable)
        if not (into / product).exists():
            raise CompileError("\n".join(lines[:_MAX_MESSAGE_LINES]) or self._silent_failure)
        return lines

    def standard(self, submission: Submission) -> list[str]:
        """The flag for the newest one that the site offers and this compiler has, if any."""
        flags, probe = submission.standards, shlex.split(submission.language.standard_probe)
        if not flags[1:]:
            return flags

        def fill(folder: Path) -> None:
            for flag in flags[:-1]:
                with suppress(CompileError):
                    self.start([flag, *probe])
                    (folder / flag).touch()
                    break

        known = cached("standards", (identity(self.program), flags), fill)
        return [next((flag for flag in flags if (known / flag).exists()), flags[-1])]

    @property
    def _silent_failure(self) -> str:
        return f"{self.program.name} failed and said nothing"

    def start(
        self,
        arguments: Sequence[str],
        before: Callable[[Scratch], None] = lambda scratch: None,
        after: Callable[[Scratch], None] = lambda scratch: None,
        readable: Iterable[Path] = (),
    ) -> list[str]:
        """Like `run`, where `before` fills the scratch folder and `after` reads it."""
        command = [str(self.program), *arguments]
        budget = replace(
            _BUDGET, cpu_s=_BUDGET.cpu_s * self.patience, wall_s=_BUDGET.wall_s * self.patience
        )
        facts = run_confined(command, self.policy(readable), budget, before=before, after=after)
        lines = (facts.stdout + facts.stderr).decode(errors="replace").strip().splitlines()
        if facts.exit_code and any("File size limit exceeded signal" in line for line in lines):
            raise CompileError(f"the program is over {_SCRATCH_MIB} MiB; {_LARGE_ARRAY}")
        if facts.breach and facts.breach is not Breach.PRINTED:
            raise CompileError("the compiler went over its limit of time, memory or disk")
        if facts.exit_code or facts.breach:
            message = "\n".join(
                line[:400] for line in _without_warnings(lines)[:_MAX_MESSAGE_LINES]
            )
            if "No space left on device" in message:
                raise JudgeError(f"the disk is full\n{message}")
            raise CompileError(message or self._silent_failure)
        return lines

    def policy(self, readable: Iterable[Path]) -> Policy:
        real = self.program.resolve()
        # A table's language names its own folders, since its tool may lie anywhere.
        tools = [] if self.path else folders_of(real, _TOOL_FOLDERS)
        tools += [path for top in _SYSTEM_PREFIXES for x in _TOOL_FOLDERS for path in top.glob(x)]
        path = map(
            str, [real.parent, self.program.parent, *self.path, "/usr/local/bin", os.defpath]
        )
        return Policy(
            Role.COMPILER,
            readable=(real, *tools, *self.readable, *readable, *self.toolchain.includes),
            writable=self.writable,
            protected=self.toolchain.protected,
            private=self.toolchain.private,
            env={"PATH": os.pathsep.join(path), "LANGUAGE": "en", **self.env},
            address_bytes=self.address_bytes,
            data_bytes=_BUDGET.memory_bytes,
            scratch_bytes=_SCRATCH_MIB * MIB,
            # The monitor sees only the first process.
            cpu_backstop_s=int(_BUDGET.cpu_s) * self.patience,
        )


def _without_warnings(lines: list[str]) -> list[str]:
    kept, in_warning = [], False
    for line in lines:
        if not line.startswith(" ") and ": note: " not in line:
            in_warning = ": warning: " in line
        if not in_warning:
            kept.append(line)
    return kept


def dependencies(folder: Path) -> list[Path]:
    """The headers that the compiler read for the product in this folder."""
    words = re.findall(rb"(?:\\.|[^\s\\])+", (folder / DEPENDENCIES).read_bytes())
    names = (os.fsdecode(re.sub(rb"\\([ #])|\$(\$)", rb"\1\2", word)) for word in words)
    return [Path(name) for name in names if os.path.isabs(name) and os.path.isfile(name)]


def identity(path: Path) -> tuple[str, int, int]:
    """Changes whenever the file is replaced."""
    status = path.stat()
    return str(path.resolve()), status.st_size, status.st_mtime_ns


def fingerprint(paths: Iterable[Path]) -> list[tuple[str, int, int]]:
    """Changes when any file in these folders does."""
    files = []
    for path in paths:
        files.append(path)
        for folder, subfolders, names in os.walk(path):
            subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
            files += [Path(folder, name) for name in sorted(names)]
    return [identity(file) for file in files if os.path.isfile(file)]
