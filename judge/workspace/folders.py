"""A workspace: finding it, and finding problems, cases and solutions in it."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path

from judge.model.errors import InputError
from judge.model.problem import Problem, Solution
from judge.model.toolchain import Toolchain
from judge.workspace.case_files import Entry, case_files, read_entries
from judge.workspace.fields import parse_yaml, suggest
from judge.workspace.loaded import STATEMENT, Lazy, Loaded
from judge.workspace.outdated import require_unicode, require_upgraded
from judge.workspace.problem_file import problem_file, read_problem
from judge.workspace.settings_file import Settings, read_settings, settings_file, user_settings
from judge.workspace.solutions import declared_solution, solution_files
from judge.workspace.text import read_bytes, read_text
from judge.workspace.tree import first_foreign, visible_entries
from judge.workspace.yaml_tree import Mapping

CONTENT_FOLDERS = ("problems", "solutions", "testcases")
_PACKAGE_FOLDERS = ("data", "submissions", "problem_statement")
_FOREIGN = (
    "it leads out of the workspace or to a hidden file, and a workspace that was only found may "
    "be a stranger's; put a copy in the workspace, or name that with -C"
)


def bundled_root() -> Path:
    """The problems in the wheel, or those of the checkout that the package runs from."""
    package = Path(__file__).resolve().parents[1]
    return package / "bundled" if (package / "bundled").is_dir() else package.parent


def _visible(folder: Path) -> list[Path]:
    return sorted(folder / entry.name for entry in visible_entries(folder))


def is_own_problem(folder: Path) -> bool:
    """A Kattis package has a problem.yaml too."""
    if not (path := problem_file(folder)):
        return False
    if not any(os.path.isdir(folder / name) for name in _PACKAGE_FOLDERS):
        return True
    with suppress(InputError):
        documents = parse_yaml(read_bytes(path), path)
        return any(
            isinstance(x, Mapping) and x.items.keys() & {"class", "stdio"} for x in documents
        )
    return True  # and reading it gives the error


def is_workspace(folder: Path) -> bool:
    try:
        children = _visible(folder / "problems")
        return not children or any(map(is_own_problem, children))
    except OSError:
        return False


def find_workspace(folder: Path | None = None) -> "Workspace":
    """That folder, else the nearest workspace at or above this one, else the bundled one."""
    if folder is not None:
        if not is_workspace(folder):
            cause = "not a workspace: it has no problems/*/problem.yaml; `judge init` makes one"
            raise InputError(cause, folder)
        return Workspace(folder.resolve(), named=True)
    here = Path.cwd()
    root = next(filter(is_workspace, (here, *here.parents)), None)
    return Workspace(root) if root else Workspace(bundled_root(), bundled=True)


def _fold(name: str) -> str:
    return re.sub("[-_ ]", "", name).casefold()


class Workspace:
    """Reads each problem once; open it again to see edits."""

    def __init__(self, root: Path, *, bundled: bool = False, named: bool = False) -> None:
        """One that the user `named` is trusted, and nothing from beside a solution joins it."""
        self.root, self.bundled, self.named = root, bundled, named
        files = filter(None, map(problem_file, _visible(root / "problems")))
        self._files = {path.parent.name: path for path in files}
        self._problems: dict[str, Problem] = {}
        self._loaded: dict[str, Loaded] = {}
        self._settings: dict[Path, Settings] = {}

    @cached_property
    def settings(self) -> Settings:
        """The user's, and the workspace's own."""
        path, below = settings_file(self.root), user_settings()
        return read_settings(path, below, trusted=self.named) if path else below

    def settings_for(self, folder: Path) -> Settings:
        """With those of each judge.yaml in this folder or above it."""
        if self.named or folder == folder.parent:
            return self.settings
        if folder not in self._settings:
            below, path = self.settings_for(folder.parent), settings_file(folder)
            found = folder != self.root or below is not self.settings  # else it has been read
            settings = read_settings(path, below, trusted=False) if path and found else below
            self._settings[folder] = settings
        return self._settings[folder]

    @property
    def problem_names(self) -> list[str]:
        return list(self._files)

    def problems(self) -> list[Problem]:
        return list(map(self._read, self._files))

    def _read(self, name: str) -> Problem:
        if name not in self._problems:
            self._problems[name] = read_problem(self._files[name], self.settings.languages)
        return self._problems[name]

    def names_starting(self, prefix: str) -> list[str]:
        return [name for name in self.problem_names if _fold(name).startswith(_fold(prefix))]

    def problem(self, query: str) -> Problem:
        """By folder or class name, in any case and spacing, or by a unique prefix."""
        if query in self._files:
            return self._read(query)
        wanted = _fold(query)
        by_folder = self.names_like(query)
        if len(by_folder) == 1:
            return self._read(by_folder[0])
        classes, unreadable = {}, None
        for name in self._files:
            try:
                classes[name] = _fold(self._read(name).class_name)
            except InputError as error:  # it should not stop work on the other problems
                unreadable = unreadable or error
        found = by_folder or [name for name in classes if wanted and classes[name] == wanted]
        found = found or [
            name
            for name in self._files
            if _fold(name).startswith(wanted) or classes.get(name, "").startswith(wanted)
        ]
        if len(found) == 1:
            return self._read(found[0])
        if found:
            raise InputError(f'"{query}" could be {" or ".join(found)}')
        raise unreadable or InputError(f'no problem "{query}"; {suggest(query, self._files)}')

    def problem_by_folder(self, path: Path) -> Problem | None:
        """The problem that a file under solutions/ or problems/ belongs to."""
        for folder in Path(os.path.abspath(path)).parents:
            if folder.parent.name in ("solutions", "problems") and folder.name in self._files:
                return self._read(folder.name)
        return None

    def problems_with_class(self, names: set[str]) -> list[Problem]:
        """Only a file that holds one of the names is parsed."""
        found = []
        for name in self._files if names else ():
            with suppress(InputError):
                words = re.findall(r"\w+", read_text(self._files[name]))
                if names.intersection(words) and self._read(name).class_name in names:
                    found.append(self._read(name))
        return found

    def names_like(self, stem: str) -> list[str]:
        return [name for name in self._files if _fold(name) == _fold(stem)]

    def holds(self, problem: Problem) -> bool:
        return problem.folder.parent == self.root / "problems"

    def cases_folder(self, problem: Problem) -> Path:
        return self.root / "testcases" / problem.name

    def entries(self, problem: Problem) -> list[Entry]:
        files = case_files(self.cases_folder(problem))
        self._require_own(files)
        entries = [entry for path in files for entry in read_entries(path, problem)]
        self._require_own(file for entry in entries for file in entry.case.files)
        require_upgraded(problem, self.cases_folder(problem), entries)
        return entries

    def _require_own(self, paths: Iterable[Path]) -> None:
        if not (self.named or self.bundled) and (foreign := first_foreign(paths, self.root)):
            raise InputError(_FOREIGN, foreign)

    def _solutions(self, problem: Problem) -> list[Solution]:
        own = self.settings.languages
        paths = solution_files(self.root / "solutions" / problem.name, own)
        require_unicode([*filter(None, [problem.reference]), *paths])
        return [declared_solution(path, own) for path in paths]

    def load(self, problem: Problem) -> Loaded:
        if problem.name not in self._loaded:
            statement = problem.folder / STATEMENT
            # A tester is a tool, which is run where it is installed and is never read.
            code = (x for x in problem.programs if x not in problem.interface.programs)
            self._require_own([statement, *code])
            self._loaded[problem.name] = Loaded(
                problem,
                Lazy(partial(self.entries, problem)),
                Lazy(partial(self._solutions, problem)),
                {STATEMENT: statement} if statement.exists() else {},
                cases_folder=None if self.bundled else self.cases_folder(problem),
            )
        return self._loaded[problem.name]

    def toolchain(self, settings: Settings | None = None) -> Toolchain:
        settings = settings or self.settings
        # A problem's folders may be links to somewhere else.
        own = [self.root / top / name for top in ("problems", "testcases") for name in self._files]
        linked = [path for path in own if path.is_symlink()]
        secret = [self.root / name for name in ("problems", "testcases", ".judge", ".git")]
        secret += [bundled_root() / name for name in ("problems", "testcases")]
        return Toolchain(
            protected=(*secret, *linked),
            private=(self.root, bundled_root()),
            tools=tuple(settings.tools.items()),
            languages=settings.languages,
            includes=settings.includes,
        )
