"""Finds a problem by its name, by a path, or from a solution to it."""

import os
import re
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from judge.model.errors import InputError
from judge.model.problem import Problem, Solution
from judge.workspace.folders import Workspace
from judge.workspace.source import Source, WorkspaceSource

if TYPE_CHECKING:
    from judge.formats.outside import Outside


class Lookup:
    """Reads each problem once; make another to see edits."""

    def __init__(self, workspace: Workspace, *, with_generator: bool = False) -> None:
        self._workspace, self._with_generator = workspace, with_generator
        self._sources: dict[Problem, Source] = {}

    @cached_property
    def _outside(self) -> "Outside":
        from judge.formats.outside import Outside  # which a workspace's own problems do without

        return Outside(self._workspace, self._sources, self._with_generator)

    def source(self, problem: Problem) -> Source:
        if problem not in self._sources:
            self._sources[problem] = WorkspaceSource(self._workspace, problem)
        return self._sources[problem]

    def alias(self, changed: Problem, problem: Problem) -> None:
        """Options have changed a problem, whose cases are still the same."""
        self._sources.setdefault(changed, self.source(problem))

    def named(self, query: str, solution: Solution | None = None) -> Problem:
        """A workspace's problem wins over a path. A statement may need the solution's signature."""
        path = Path(query)
        if "/" in query and not os.path.exists(query):
            raise InputError("there is no such problem, file or folder", path)
        try:
            if "/" not in query:
                return self._workspace.problem(query)
        except InputError:
            if not os.path.exists(query):
                raise
        return self._outside.at(Path(os.path.abspath(path)), solution)

    def of(self, solution: Solution, *, beside: bool, optional: bool = False) -> Problem:
        """With `optional`, a file that fits nothing is a whole program without cases."""
        workspace = self._workspace
        if problem := workspace.problem_by_folder(solution.path):
            return problem
        by_class = workspace.problems_by_class(solution.source)
        by_method = [each for each in by_class if _names_method(solution, each)]
        if len(by_method) == 1:
            return by_method[0]
        if beside and (problem := self._outside.beside(solution)):
            return problem
        fitting = by_method or by_class or workspace.problems_called(solution.path.stem)
        if len(fitting) == 1:
            return fitting[0]
        if fitting:
            names = " and ".join(each.name for each in fitting[:5])
            names += " and more" if fitting[5:] else ""
            raise InputError(f"it fits {names}; name the problem with --problem", solution.path)
        if optional and not _is_only_a_class(solution):
            return self._outside.without_cases(solution)
        workspace.problems()  # one that cannot be read may be the one
        cause = "it defines no problem's class; name the problem with --problem"
        raise InputError(self._outside.not_found(solution) if beside else cause, solution.path)


def _is_only_a_class(solution: Solution) -> bool:
    """As a whole program it would do nothing, and that would look like an empty answer."""
    has_class = re.search(r"(?m)^(?:public )?(?:class|struct)\s+\w", solution.source)
    return bool(has_class) and not re.search(r"(?i)main|input|stdin|print|open", solution.source)


def _names_method(solution: Solution, problem: Problem) -> bool:
    method = problem.interface.declarations[-1].method  # of a design, its last operation
    return bool(re.search(rf"\b{re.escape(method)}\b", solution.source))
