"""Notices when a file that a submission's result depends on is saved."""

import os
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from judge.formats.loader import Loader
from judge.formats.neighbours import Neighbours
from judge.formats.request import Request
from judge.languages.imports import local_files
from judge.languages.rust.package import MANIFEST, package_of
from judge.model.errors import InputError
from judge.model.languages import LANGUAGE_BY_SUFFIX, Language, language_of
from judge.model.toolchain import Toolchain
from judge.workspace.folders import Workspace
from judge.workspace.settings_file import SETTINGS_NAMES, user_settings_paths
from judge.workspace.solutions import read_solution, solution_files

_CODE = (*LANGUAGE_BY_SUFFIX, ".h", ".hpp", ".yaml", ".yml")
_EDITORS_OWN = ("~", ".swp", ".swx", ".tmp", ".bak", "___", "4913")
_SETTLE_S = 0.04
_SHORTEST_PAUSE_S, _LONGEST_PAUSE_S = 0.05, 1.0
_PAUSE_IN_LOOKS = 40  # so that looking takes little of a core, however many files there are


class FileWatcher:
    """It compares the files' stamps, so it does not matter how an editor saves, nor whether the
    file system sends events, which network and WSL mounts do not.
    """

    def __init__(
        self, root: Path, paths: Sequence[Path], problem: str | None, includes: Sequence[Path]
    ) -> None:
        self._root, self._paths, self._problem, self._includes = root, paths, problem, includes
        self._next_look = 0.0

    def start(self) -> None:
        """Call it before the files are read."""
        names = self._problem_names()
        self._code = [self._root / "problems" / name for name in names]
        self._data = [*(self._root / "testcases" / name for name in names), *self._includes]
        above = {x for path in self._paths for x in (path.absolute(), *path.absolute().parents)}
        settings = [folder / name for folder in (self._root, *above) for name in SETTINGS_NAMES]
        self._others = [*self._imported(), *user_settings_paths(), *settings]
        self._stamps = self._look()

    def changed(self) -> bool:
        """It looks only once the pause since the last look is over."""
        if time.monotonic() < self._next_look:
            return False
        started, stamps = time.process_time(), self._look()
        pause_s = max(_PAUSE_IN_LOOKS * (time.process_time() - started), _SHORTEST_PAUSE_S)
        self._next_look = time.monotonic() + min(pause_s, _LONGEST_PAUSE_S)
        return stamps != self._stamps

    def wait(self) -> None:
        """Until a save is over: an editor may move the file away, or write it in pieces."""
        self._next_look = 0.0
        while not self.changed():
            time.sleep(max(0.0, self._next_look - time.monotonic()))
        before = None
        while (stamps := self._look()) != before:
            before = stamps
            time.sleep(_SETTLE_S)

    def _languages(self) -> Sequence[Language]:
        with suppress(InputError):
            return Workspace(self._root).settings_for(self._paths[0].absolute()).languages
        return ()

    def _solutions(self) -> list[Path]:
        own = self._languages()
        return [f for p in self._paths for f in (solution_files(p, own) if p.is_dir() else [p])]

    def _problem_names(self) -> set[str]:
        """While a file's problem cannot be told, an edit to any problem may be the cure."""
        with suppress(InputError, OSError):
            workspace = Workspace(self._root)
            if self._problem:
                return {workspace.problem(self._problem).name}
            loader, own = Loader(workspace), self._languages()
            requests = (Request(read_solution(x, own), beside=False) for x in self._solutions())
            return {loader.load(request).problem.name for request in requests}
        return {""}

    def _in_place(self) -> list[Path]:
        """What a problem outside the workspace may be read from, or may come to be."""
        named = Path(self._problem or "").absolute()
        found = [named] if self._problem and os.path.exists(named) else []
        listing = cache(lambda folder: Neighbours(folder, self._languages()))
        for path in filter(language_of, found) if self._problem else self._solutions():
            with suppress(InputError, OSError):
                found = [*found, *listing(path.absolute().parent).watched(path.absolute())]
                if path.suffix == ".rs" and (package := package_of(path.absolute())):
                    crates = filter(None, package.dependencies("dependencies").values())
                    found += [package.folder / x for x in (MANIFEST, "testcases", package.library)]
                    found += (crate.library.parent for crate in crates)
        return found

    def _imported(self) -> list[Path]:
        found: list[Path] = []
        for path in self._solutions():
            tools = Toolchain(named_alone=path in self._paths)
            with suppress(InputError):
                found += local_files(read_solution(path), tools)
        return found

    def _look(self) -> dict[Path, tuple[int, ...]]:
        # Of a problem's folder only the code counts, or a hook that kept a log would never rest.
        code = (path for path in _files(self._code) if path.suffix.lower() in _CODE)
        stamps: dict[Path, tuple[int, ...]] = {}
        data = _files(dict.fromkeys([*self._data, *self._in_place()]))
        for path in (*self._solutions(), *self._others, *code, *data):
            with suppress(OSError):
                status = path.stat()
                # A save may keep the size and set the time back, but not the time of the change.
                stamps[path] = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
        return stamps


def _files(tops: Iterable[Path]) -> Iterator[Path]:
    def counts(name: str) -> bool:
        return not name.startswith((".", "#", "__pycache__")) and not name.endswith(_EDITORS_OWN)

    for top in tops:
        if not top.is_dir():
            yield top
        for folder, subfolders, names in os.walk(top):
            subfolders[:] = filter(counts, subfolders)
            yield from (Path(folder, name) for name in names if counts(name))
