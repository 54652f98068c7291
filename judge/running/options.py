"""What the user chose for one run."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from judge.model.errors import InputError
from judge.model.frozen import frozen
from judge.model.generator_arguments import GeneratorArguments, parse_generator
from judge.model.problem import HELPER_KEYS, Limits
from judge.model.tester import UnderTester


@frozen
class Options:
    jobs: int | None = None
    cases: tuple[str, ...] = ()
    seeds: Sequence[int] | None = None
    fail_fast: bool = False
    run_all: bool = False
    time_limit: float | None = None
    memory_limit: float | None = None
    python: str | None = None
    site: str | None = None
    debug: bool = False
    flags: str | None = None  # as typed
    includes: tuple[Path, ...] = ()
    env: tuple[tuple[str, str], ...] = ()
    checker: Path | None = None
    interactor: Path | None = None
    generator: str | None = None  # a file's name, or a command
    scorer: Path | None = None
    tester: str | None = None  # as typed
    score: str | None = None  # a key of SCORINGS
    tolerance: float | None = None
    ignore_case: bool = False
    record: bool = False  # keep every call and answer, for a viewer
    ranking: bool = False  # for `compare`, which needs all of a player's scores
    generates: bool = False  # the command may use the problem's generator
    must_protect: bool = False  # use no machine that cannot protect the user's files
    cluster: str | None = None  # the address of a dask scheduler

    @cached_property
    def generator_command(self) -> tuple[str, GeneratorArguments]:
        try:
            name, arguments = parse_generator(self.generator or "", Path())
        except ValueError as error:
            raise InputError(f"--generator: {error}") from None
        if not os.path.exists(name):
            raise InputError("there is no such generator", Path(name))
        return name, arguments

    @cached_property
    def helpers(self) -> dict[str, Path]:
        """The programs that it names, by their keys."""
        named = {key: name for key in HELPER_KEYS if (name := getattr(self, key))}
        named |= {"generator": self.generator_command[0]} if self.generator else {}
        return {key: Path(os.path.abspath(name)) for key, name in named.items()}

    @cached_property
    def under_tester(self) -> UnderTester | None:
        if self.tester is None:
            return None
        from judge.workspace.tester_key import parse_tester

        try:
            return parse_tester(self.tester, Path.cwd(), trusted=True)
        except ValueError as error:
            raise InputError(f"--tester: {error}") from None

    def limits(self, own: Limits) -> Limits:
        """A problem's, with those that the user gave."""
        time, memory = self.time_limit or own.time, self.memory_limit or own.memory
        wall = own.wall and own.wall + max(0, time - own.time)
        return replace(own, time=time, memory=memory, wall=wall)

    @property
    def workers(self) -> int:
        if self.jobs:
            return self.jobs
        if hasattr(os, "sched_getaffinity"):
            return len(os.sched_getaffinity(0))
        return os.cpu_count() or 1
