"""Finds the real program behind a tool's name, and the folders of its installation.

A version manager's shim cannot run confined: it reads the user's files and starts processes.
A tool that a found judge.yaml names may be a stranger's, so it never runs in any other way.
"""

import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from glob import glob
from pathlib import Path

from judge.languages.runner import MissingTool
from judge.model.errors import JudgeError
from judge.model.languages import Language
from judge.model.problem import MIB
from judge.model.toolchain import SYSTEM_FOLDERS, Tool
from judge.sandbox.policy import Budget, Policy, Role
from judge.sandbox.process import run_confined

_MANAGERS = {"rustup": "rustup", "mise": "mise", "volta-shim": "volta"}  # each has `which`
_SHIM = r"""\bexec[ \t]+["']?([^\s"']+)["']?([ \t]+exec\b.*)?[ \t]+"\$@"\s*\Z"""
_FOLDERS = ("bin", "share", "lib", "lib64", "libexec", "include")
_PROBE = Budget(cpu_s=30, wall_s=60, memory_bytes=2048 * MIB)


@cache
def find_tool(language: Language, name: str, chosen: Tool | None = None) -> Path:
    """`chosen` is what judge.yaml names in its place."""
    is_main, names, found = name == language.tools[0], [name], language.found
    if is_main and chosen and chosen.command:
        names, found = [chosen.command], chosen.found
    elif is_main:
        names += language.other_names
    for each in names:
        if real := real_program(Tool(each, found=found), language.locate if is_main else "", name):
            return real
    how = f"get it with {language.get_it}" if language.get_it else "put it on your PATH"
    raise MissingTool(f"{names[0]} is not installed; {how}")


def real_program(tool: Tool, locate: str = "", usual_name: str = "") -> Path | None:
    if not (named := shutil.which(tool.command)):
        return None
    path = Path(named).absolute()
    # pyenv's shim for python2 fails while a Python 3 is the chosen version.
    others = path.parents[1].glob(f"versions/*/bin/{path.name}") if path.match("shims/*") else ()
    # What is on the user's PATH is the user's, and so is the version manager behind it.
    asks = not tool.found or "/" not in tool.command
    for candidate in (path, *sorted(others, reverse=True)):
        if real := _behind(candidate, "" if tool.found else locate, Path(usual_name).name, asks):
            return real
    return None


def _behind(tool: Path, locate: str, usual_name: str, asks: bool, depth: int = 4) -> Path | None:
    def managed_by(manager: str | Path) -> Path | None:
        told = _told_path(manager, "which", tool.name) if asks else None
        return told and _behind(told, "", usual_name, asks, depth - 1)

    real = Path(os.path.realpath(tool))
    if not depth or not os.path.isfile(real):
        return None
    with suppress(OSError), real.open("rb") as file:
        head = file.read(1 << 14)
        script = os.fsdecode(head) if head.startswith(b"#!") else ""
        if not (script or locate) and (tool.parent.parent / "pyvenv.cfg").is_file():
            return tool  # a virtual environment is known by the path of its link
        if not script and real.is_relative_to("/usr") and real.name.startswith(tool.name):
            return real
        if locate:
            told = _told_path(tool, *shlex.split(locate))
            return told and (told / "bin" / usual_name if told.is_dir() else told).resolve()
        if shim := re.search(_SHIM, script):
            # conda's wrappers name their own environment by a variable.
            target = os.path.expandvars(
                re.sub(r"\$\{?CONDA_PREFIX\}?", lambda _: str(real.parents[1]), shim[1])
            )
            if shim[2]:  # as in `exec pyenv exec NAME "$@"`
                return managed_by(target)
            if os.path.isabs(target):
                return _behind(Path(target), "", usual_name, asks, depth - 1)
        if real.name in _MANAGERS and tool.name != real.name:
            return managed_by(real.with_name(_MANAGERS[real.name]))
        # A program such as busybox, or a compiler's driver, acts by the name that it is called by.
        return tool if tool.parent.resolve() == real.parent else real
    return None


def _told_path(*command: str | Path) -> Path | None:
    # In /, since a file beside a solution can choose a manager's version.
    told = os.fsdecode(ask(command, cwd="/")[0]).strip()
    return Path(told) if os.path.isabs(told) and os.path.exists(told) else None


def ask(
    command: Sequence[str | Path], confined_to: Sequence[Path] = (), cwd: str | None = None
) -> tuple[bytes, bytes]:
    """What a tool prints on each stream, which is nothing if it fails."""
    with suppress(OSError, subprocess.SubprocessError, JudgeError):
        if not confined_to:
            done = subprocess.run(
                command, capture_output=True, input=b"", cwd=cwd, timeout=60, check=True
            )
            return done.stdout, done.stderr
        readable = (*confined_to, *map(Path, ("/bin", "/usr/bin", "/usr/local/bin")))
        env = {"PATH": os.defpath, "HOME": str(Path.home())}
        policy = Policy(Role.COMPILER, readable, env=env, data_bytes=_PROBE.memory_bytes)
        facts = run_confined(list(map(str, command)), policy, _PROBE)
        if not (facts.exit_code or facts.breach):
            return facts.stdout, facts.stderr
    return b"", b""


def _prefix(tool: Path) -> Path:
    return tool.parent.parent if tool.parent.name == "bin" else tool.parent


def folders_of(tool: Path, patterns: Iterable[str]) -> list[Path]:
    """Those in its installation. A link out of that could lead to the user's files."""
    prefix = _prefix(tool.parent.resolve() / tool.name)
    found = (prefix / name for pattern in patterns for name in glob(pattern, root_dir=prefix))
    real = (Path(os.path.realpath(path)) for path in found)
    return [path for path in real if any(map(path.is_relative_to, (prefix, *SYSTEM_FOLDERS)))]


def installation(tool: Path, patterns: Sequence[str] = ()) -> Iterator[Path]:
    """What a tool may read. Never a whole folder above it, which could hold anything."""
    tool, home = tool.resolve(), Path.home().resolve()
    yield tool
    if home.is_relative_to(_prefix(tool)) or _prefix(tool) == home / ".local":
        yield from folders_of(tool, [f"lib/{tool.name.rstrip('0123456789.')}*"])
        return
    yield from folders_of(tool, [*_FOLDERS, *(x for x in patterns if not os.path.isabs(x))])
    yield from (Path(path) for x in patterns if os.path.isabs(x) for path in glob(x))
    for parent in tool.parents:
        if parent.name == "Cellar":  # Homebrew keeps each library in a folder of its own
            yield from folders_of(parent, ["Cellar", "lib", "opt"])
        elif not home.is_relative_to(parent) and (parent / "conda-meta").is_dir():
            yield from folders_of(parent / "conda-meta", ["lib"])
    yield Path("/usr/share")
