"""Adds a case to a problem's tests. What is already there stays, byte for byte."""

import os
import signal
import textwrap
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from judge.formats.building import as_bytes
from judge.model.errors import InputError
from judge.model.frozen import frozen
from judge.model.problem import Case, FileCase, Game, Problem
from judge.model.results import as_text
from judge.model.values import show
from judge.workspace.case_files import Entry, case_files, read_entries
from judge.workspace.loaded import Loaded
from judge.workspace.text import read_data
from judge.workspace.writing import case_entry, dump_yaml, locked, replace_files


@frozen
class Saved:
    id: str
    path: Path
    is_new: bool = True


def find_case(loaded: Loaded, case: Case) -> Saved | None:
    """One of the problem's that checks the same input."""
    written = (each for entry in loaded.entries for each in entry.cases())
    return next((Saved(x.id, x.path, False) for x in written if x.path and _covers(x, case)), None)


def _covers(other: Case, case: Case) -> bool:
    if isinstance(case, Game):
        same_options = isinstance(other, Game) and other.options == case.options
        return same_options and other.rng_seed == case.seed
    if isinstance(other, FileCase) and case.args:
        checks_as_much = other.expected_file or case.expected is None
        return bool(checks_as_much) and read_data(other.input_file) == as_bytes(case.args["input"])
    return bool(other.args == as_text(case.args))


def save_case(loaded: Loaded, case: Case, name: str = "") -> Saved:
    """With no name it gets a free one, after the first part of its id."""
    folder = loaded.cases_folder or loaded.pairs_folder
    assert folder
    taken = {each.id for entry in loaded.entries for each in entry.cases()}
    add = _add_entry if loaded.cases_folder else _add_pair
    try:
        with _undisturbed(folder):
            return add(loaded.problem, case, name, folder, taken)
    except OSError as error:
        raise InputError(f"cannot write there: {error.strerror}", folder) from None


@contextmanager
def _undisturbed(folder: Path) -> Iterator[None]:
    """Signals wait, and so does another judge that saves here."""
    folder.mkdir(parents=True, exist_ok=True)
    with locked(folder), ExitStack() as undo:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def _free(name: str, others: Iterable[str], group: str, taken: set[str]) -> str:
    folded = {each.casefold() for each in taken}
    for each in [name] if name else others:
        if f"{group}/{each}".casefold() not in folded:
            return each
    raise InputError(f"there is already a test called {name}, and nothing is overwritten")


def _add_pair(problem: Problem, case: Case, name: str, folder: Path, taken: set[str]) -> Saved:
    if case.args is None:
        raise InputError("a game is saved only in a workspace, which `judge init` makes")
    if problem.class_name:
        given = "".join(f"{show(value)}\n" for value in case.args.values())
        answer = None if case.expected is None else f"{show(case.expected)}\n"
    else:
        given, answer = case.args["input"], case.expected
    taken |= {f"tests/{path.stem}" for path in folder.iterdir()}
    name = _free(name, (f"{case.file_stem}-{number}" for number in count(1)), "tests", taken)
    texts = {folder / f"{name}.ans": answer, folder / f"{name}.in": given}  # the input makes a test
    replace_files({path: as_bytes(text) for path, text in texts.items() if text is not None})
    return Saved(f"tests/{name}", folder / f"{name}.in")


def _add_entry(problem: Problem, case: Case, name: str, folder: Path, taken: set[str]) -> Saved:
    """To its group's file, or to the next where that one is no longer laid out as we wrote it."""
    stems = {path.stem for path in case_files(folder)}
    path, numbers = folder / f"{case.file_stem}.yaml", count(2)
    while True:
        chosen = _free(name, _names(case), path.stem, taken)
        entry = _entry(problem, case, chosen)
        if path.stem not in stems and not os.path.lexists(path):
            replace_files({path: dump_yaml({"format": 1, "cases": [entry]}).encode()})
            return Saved(f"{path.stem}/{chosen}", path)
        if path.is_file() and _append(problem, path, entry):
            return Saved(f"{path.stem}/{chosen}", path)
        path = folder / f"{case.file_stem}-{next(numbers)}.yaml"


def _names(case: Case) -> Iterator[str]:
    seed = case.id.partition("/seed-")[2]
    return (f"seed{n if n > 1 else ''}-{seed}" if seed else str(n) for n in count(1))


def _entry(problem: Problem, case: Case, name: str) -> dict[str, Any]:
    if isinstance(case, Game):
        prefix, _, seed = name.rpartition("-")
        return {"name": prefix, "seeds": f"{seed}-{seed}", "play": dict(case.options)}
    return case_entry(problem, as_text(case.args or {}), as_text(case.expected), name)


def _append(problem: Problem, path: Path, entry: dict[str, Any]) -> bool:
    """Only if a copy with the addition reads as the same cases and one more."""
    before = path.read_bytes()
    item = dump_yaml({"cases": [entry]}).removeprefix("cases:\n")
    ending = "\r\n" if b"\r\n" in before else "\n"
    with TemporaryDirectory() as scratch:
        for text in (item, textwrap.dedent(item)):
            text = text if before.endswith(b"\n") else f"\n{text}"
            addition = text.replace("\n", ending).encode()
            copy = Path(scratch, path.name)
            copy.write_bytes(before + addition)
            if _has_one_more(problem, path, copy):
                replace_files({path.resolve(): before + addition})
                return True
    return False


def _has_one_more(problem: Problem, path: Path, copy: Path) -> bool:
    def contents(entries: list[Entry]) -> list[str]:
        return [repr((replace(each.case, path=None), each.seeds)) for each in entries]

    try:
        old, new = read_entries(path, problem), read_entries(copy, problem)
    except InputError:
        return False
    return len(new) == len(old) + 1 and contents(new[:-1]) == contents(old)
