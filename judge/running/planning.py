"""Decides what to judge: which files, for which problems, on which cases."""

import os
import shlex
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path

from judge.formats.building import naming
from judge.formats.loader import Loader
from judge.formats.request import Request
from judge.languages.runner import MissingTool, Submission
from judge.languages.table import why_unfit
from judge.model.errors import InputError, display_path
from judge.model.languages import Language, can_solve, language_of
from judge.model.notes import Note, NoteKind
from judge.model.problem import Case, GeneratedCase, Problem, Solution
from judge.model.results import Run
from judge.model.toolchain import Tool, Toolchain
from judge.model.verdict import Verdict
from judge.running.environment import active_python, search_paths
from judge.running.hiding import hidden_from, refuse_protected_includes, secrets_of, tests_under
from judge.running.options import Options
from judge.running.overrides import flags_of, overridden, with_seeded_cases
from judge.running.scoresheet import Job
from judge.workspace.fields import suggest
from judge.workspace.folders import Workspace
from judge.workspace.loaded import Loaded
from judge.workspace.selection import select_cases
from judge.workspace.settings_file import Settings, with_full_paths
from judge.workspace.solutions import declared_solution, read_solution, solution_files

# A job to run, or the finished row of a file that cannot be read or placed.
Row = Job | Run
Plan = Sequence[Row]


class _Planned:
    """A problem as the options have changed it."""

    def __init__(self, loaded: Loaded, options: Options) -> None:
        # The first is kept, since the planner knows it by its identity.
        self._as_read = self.loaded = loaded
        self._options = options
        scoring = loaded.problem.scoring.over(self._all_ids)
        problem = _fitting(overridden(replace(loaded.problem, scoring=scoring), options), loaded)
        self.loaded, self.problem = with_seeded_cases(loaded, problem)

    def _all_ids(self) -> list[str]:
        return [case.id for case in select_cases(self.loaded.entries, (), self._options.seeds)]

    @cached_property
    def cases(self) -> list[Case]:
        loaded = self.loaded
        if loaded.entries:
            return select_cases(loaded.entries, self._options.cases, self._options.seeds)
        cause = f"{self.problem.name} has no test cases"
        if loaded.pairs_folder:
            cause += f"; save one as {display_path(loaded.pairs_folder / '1.in')}, with its 1.ans"
        elif loaded.cases_folder:
            cause += "; add a .yaml file here"
        cause = "\n".join([cause, *map(str, self.problem.notes)])
        raise InputError(cause, next(iter(self.problem.origins), None))


class Planner:
    """Reads each problem once; make another to see edits."""

    def __init__(self, workspace: Workspace, options: Options) -> None:
        self.workspace, self.options = workspace, options
        self._loader = Loader(workspace)
        self._planned: dict[int, _Planned] = {}  # by the identity of a Loaded, and of its problem
        self._toolchains: dict[int, Toolchain] = {}  # by that of their settings
        self._secrets = cache(self._find_secrets)
        self._tests_under = cache(tests_under)

    def _toolchain(self, settings: Settings) -> Toolchain:
        if id(settings) in self._toolchains:
            return self._toolchains[id(settings)]
        toolchain, options = self.workspace.toolchain(settings), self.options
        if options.python:
            toolchain = toolchain.with_tool("python", Tool(options.python))
        toolchain = replace(
            toolchain,
            added=_added_flags(options.flags),
            debug=options.debug,
            includes=(*(path.resolve() for path in options.includes), *toolchain.includes),
            env=options.env,
            search_paths=search_paths(),
        )
        refuse_protected_includes(toolchain)
        if (interpreter := toolchain.tool("python")).command:
            from judge.languages.python.interpreter import describe_interpreter

            try:
                describe_interpreter(interpreter)
            except MissingTool as error:
                raise InputError(str(error)) from None
        elif not options.cluster and (active := active_python()):
            toolchain = toolchain.with_tool("python", Tool(active))
        self._toolchains[id(settings)] = toolchain
        return toolchain

    def _toolchain_in(self, folder: Path, beside: bool = True) -> Toolchain:
        workspace = self.workspace
        return self._toolchain(workspace.settings_for(folder) if beside else workspace.settings)

    def add(self, loaded: Loaded) -> Problem:
        """The problem to judge by, which is what the other methods take."""
        if id(loaded) not in self._planned:
            planned = self._planned[id(loaded)] = _Planned(loaded, self.options)
            self._planned[id(planned.problem)] = planned
        return self._planned[id(loaded)].problem

    def loaded(self, problem: Problem) -> Loaded:
        return self._planned[id(problem)].loaded

    def problem(self, query: str) -> Problem:
        """A workspace's problem, or a path to anything that `import` reads."""
        return self._load(Request(query=query, toolchain=self._toolchain_in(Path.cwd())))

    def _load(self, request: Request) -> Problem:
        return self.add(self._loader.load(replace(request, with_generator=self.options.generates)))

    def read_submission(
        self,
        path: Path,
        problem: Problem | str | None = None,
        *,
        optional: bool = False,
        beside: bool = True,
        alone: bool = True,
    ) -> Submission:
        """With `optional`, a file that fits no problem is a whole program without cases."""
        path, beside = Path(os.path.abspath(path)), beside and not self.workspace.named
        toolchain = self._toolchain_in(path.parent, beside)
        solution = read_solution(path, toolchain.languages)
        if not isinstance(problem, Problem):
            tester = self.options.under_tester
            optional = optional or bool(tester and tester.takes_seeds)
            request = Request(solution, problem or "", beside, optional, toolchain=toolchain)
            problem = self._load(request)
        if not self.workspace.holds(problem):  # a package fills in its own solutions' sources
            solution = next((x for x in self.loaded(problem).solutions if x.path == path), solution)
        return self.submission(problem, solution, replace(toolchain, named_alone=alone))

    def submission(
        self, problem: Problem, solution: Solution, toolchain: Toolchain | None = None
    ) -> Submission:
        toolchain = toolchain or self._toolchain(self.workspace.settings)
        language = toolchain.language(solution.language)
        if problem.class_name and not language.driven:
            raise InputError(why_unfit(language, problem), solution.path)
        limits = self.options.limits(problem.limits)
        hidden = hidden_from(solution.path, self._secrets(id(problem), toolchain.includes))
        toolchain = replace(toolchain, protected=(*toolchain.protected, *hidden))
        refuse_protected_includes(toolchain)
        return Submission(problem, solution, limits, toolchain, overrides=flags_of(self.options))

    def _find_secrets(self, key: int, includes: tuple[Path, ...]) -> set[Path]:
        """Only an include could reach a workspace's test data that lies outside testcases/."""
        planned = self._planned[key]
        with_cases = bool(includes) or not self.workspace.holds(planned.problem)
        loaded = replace(planned.loaded, problem=planned.problem)
        return secrets_of(loaded, with_cases=with_cases) | self._tests_under(includes)

    def without_solution(self, problem: Problem) -> Submission:
        """For work that needs only the problem's own parts."""
        return self.submission(problem, Solution(problem.folder / "none.py", "", "python"))

    def job(self, submission: Submission) -> Job:
        problem = submission.problem
        return Job(submission, self.cases(problem), own_problem=self.loaded(problem).problem)

    def cases(self, problem: Problem) -> list[Case]:
        if not (cases := self._planned[id(problem)].cases):
            raise self._no_match([problem])
        return cases

    def one_case(self, problem: Problem) -> Case:
        first, *more = self.cases(problem)
        if more:
            cause = f'"{self.options.cases[0]}" matches {len(more) + 1} cases'
            raise InputError(f'{cause}; name one, such as "{first.id}"')
        return first

    def _no_match(self, problems: Sequence[Problem]) -> InputError:
        ids = [next(e.cases()).id for p in problems for e in self.loaded(p).entries[:1000]]
        pattern = self.options.cases[0]
        ending = [each for each in ids if each.endswith(f"/{pattern}")]
        hint = f'did you mean "{ending[0]}"?' if ending else suggest(pattern, ids)
        if not hint.startswith("did"):
            hint = f'a pattern covers the whole id, like "{ids[0].partition("/")[0]}/*"'
        return InputError(f'no case matches "{pattern}"; {hint}')

    def submit(self, paths: Sequence[Path], problem: Problem | str | None = None) -> Plan:
        if len(paths) == 1 and not paths[0].is_dir():
            return [self.job(self.read_submission(paths[0], problem))]
        # In a workspace a folder is a class's work, which a student's own tests must not grade.
        beside = self.workspace.bundled or not any(map(Path.is_dir, paths))
        paths = [Path(os.path.abspath(path)) for path in paths]
        files: dict[Path, tuple[Language, ...]] = {}
        for path in paths:
            own = self._toolchain_in(path, beside).languages
            if not (found := solution_files(path, own) if path.is_dir() else [path]):
                raise InputError("there are no solution files in this folder", path)
            files |= {file: own for file in found if file == path or not self._is_hook(file)}
        rows, unfit, named = [], [], set(paths)
        for file, own in files.items():
            row = self._row(file, problem, beside, file in named)
            interface = row.problem.interface if isinstance(row, Run) and row.problem else None
            if isinstance(row, Job) or file in named or can_solve(file, interface, own):
                rows.append(row)
            else:
                unfit.append(file)
        notes = _left_out(unfit)
        if notes and not rows:
            raise InputError(notes[0].message)
        problems = (row.submission.problem for row in rows if isinstance(row, Job))
        helpers = {path for each in problems for path in each.helpers.values()} - named
        return [replace(row, notes=notes) for row in rows if solution_of(row).path not in helpers]

    def _is_hook(self, file: Path) -> bool:
        problems = self.workspace.root / "problems"
        return file.stem != "reference" and file.resolve().is_relative_to(problems)

    def _row(self, path: Path, problem: Problem | str | None, beside: bool, alone: bool) -> Row:
        try:
            try:
                self._toolchain_in(path.parent, beside)
            except InputError as error:  # a bad judge.yaml fails only the solutions under it
                raise InputError(str(error), path) from None
            return self.job(self.read_submission(path, problem, beside=beside, alone=alone))
        except InputError as error:
            if error.path != path:
                raise
            known = self.problem(problem) if problem and isinstance(problem, str) else problem
            solution = Solution(path, "", language_of(path), unreadable=error.cause)
            return _unreadable(solution, known or self.workspace.problem_by_folder(path))

    def matrix(self, problems: Sequence[Problem]) -> Plan:
        chosen = [problem for problem in problems if self._planned[id(problem)].cases]
        if problems and not chosen:
            raise self._no_match(problems)
        return [row for problem in chosen for row in self.declared(problem)]

    def declared(self, problem: Problem) -> Plan:
        """The reference and the problem's other solutions, each with what it expects."""
        loaded, own = self.loaded(problem), self.workspace.settings.languages
        reference = [declared_solution(problem.reference, own)] if problem.reference else []
        solutions = [*reference, *loaded.solutions]
        unfit = [x.path for x in solutions if not can_solve(x.path, problem.interface, own)]
        notes = (*loaded.remarks, *_left_out(unfit))
        rows: list[Row] = [
            _unreadable(x, problem) if x.unreadable else self.job(self.submission(problem, x))
            for x in solutions
            if x.path not in unfit
        ]
        return [replace(row, notes=notes) for row in rows]


def _fitting(problem: Problem, loaded: Loaded) -> Problem:
    """A generator program must have a place for each option that a case gives it."""
    arguments, written = problem.generator_arguments, []
    for entry in loaded.entries if problem.generator else ():
        if isinstance(case := entry.case, GeneratedCase) and problem.generator:
            options = [*case.options, *["seed"] * (entry.seeds is not None)]
            if cause := arguments.why_unfit(problem.generator, options):
                raise InputError(cause, case.path, case.line)
            written.append(case.options)
    return replace(problem, generator_arguments=replace(arguments, written=written or [{}]))


def solution_of(row: Row) -> Solution:
    return (row.submission if isinstance(row, Job) else row).solution


def _left_out(paths: Sequence[Path]) -> tuple[Note, ...]:
    why = "Left out, since their languages solve only stdio problems and the judge found none"
    return naming(NoteKind.LEFT_OUT, why, list(map(display_path, paths)))


def _added_flags(typed: str | None) -> Tool:
    try:
        return Tool(flags=with_full_paths(shlex.split(typed), Path.cwd())) if typed else Tool()
    except ValueError as error:
        raise InputError(f"--flags: {error}") from None


def _unreadable(solution: Solution, problem: Problem | None) -> Run:
    return Run(problem, solution, (), Verdict.CE, solution.unreadable)
