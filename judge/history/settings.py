"""The settings of a run: a hash to tell them apart, and their values to say how they differ."""

import shlex
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from judge.model.problem import Problem
from judge.running.scoresheet import Job

# Values by name, such as "--env DEPTH". One that was not given is left out, and a switch is "".
Settings = Mapping[str, str]

_READ_BYTES = 1 << 20  # a larger file is identified by its size and date, not hashed


def settings_hash(job: Job) -> str:
    submission = job.submission
    tool, tools, limits = submission.tool, submission.toolchain, submission.limits
    settings = tool.command, tool.flags, tools.debug, tools.env, _includes(job)
    # Only where they are set, so that older runs keep their hash.
    added: list[object] = [tools.added.flags] if tools.added.flags else []
    own = [each for each in tools.languages if each.name == submission.solution.language]
    added += [(each.compile, each.run) for each in own]
    problem = submission.problem
    added += sorted(_judging_flags(problem).items())
    helpers = [problem.helpers[key] for key, _ in problem.replaced if key in problem.helpers]
    added += map(file_hash, helpers)
    return sha256(ascii((settings, limits.time, limits.memory, *added)).encode()).hexdigest()[:16]


def settings_of(job: Job) -> Settings:
    submission = job.submission
    tool, tools, limits = submission.tool, submission.toolchain, submission.limits
    values = {f"--env {name}": value or '""' for name, value in tools.env} | {
        "--flags": shlex.join(tools.added.flags) if tools.added.flags else None,
        "--time-limit": f"{limits.time:g}",
        "--memory-limit": f"{limits.memory:g}",
        "--debug": "" if tools.debug else None,
        "--include": shlex.join(_includes(job)) or None,
        submission.language.settings[0]: tool.command or None,
        "flags": None if tool.flags is None else shlex.join(tool.flags) or '""',
    }
    given = {name: value for name, value in values.items() if value is not None}
    return given | _judging_flags(submission.problem)


def _judging_flags(problem: Problem) -> dict[str, str]:
    """Those that replace something of the problem's own."""
    flags = {key: (f"--{key}", str(path)) for key, path in problem.helpers.items()} | {
        "scoring": ("--score", problem.scoring.name or ""),
        "tolerance": ("--tolerance", str(problem.tolerance)),
        "ignore_case": ("--ignore-case", ""),
    }
    return dict(flags[key] for key, _ in problem.replaced if key in flags)


def _includes(job: Job) -> list[str]:
    """A hand-in's own folders are no setting."""
    source, includes = job.submission.solution.path, job.submission.toolchain.includes
    own = source.parents if job.path != source else ()
    return [str(path) for path in includes if path not in own]


def file_hash(path: Path) -> object:
    if path.is_dir() and not path.is_symlink():
        return [file_hash(each) for each in sorted(path.iterdir()) if each.name != "__pycache__"]
    with suppress(OSError):
        status = path.stat()
        if status.st_size > _READ_BYTES:
            return status.st_size, status.st_mtime_ns
        if path.is_file():
            return sha256(path.read_bytes()).hexdigest()
    return None
