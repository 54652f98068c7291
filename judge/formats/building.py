"""Pieces from which readers build a problem."""

import re
import shutil
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from judge.model.errors import InputError
from judge.model.interfaces import Program
from judge.model.notes import Note, NoteKind
from judge.model.problem import Case, Limits, Problem
from judge.model.values import some
from judge.workspace.case_files import Entry
from judge.workspace.loaded import Content
from judge.workspace.text import encode

_NAMES_SHOWN = 10


def folder_name(title: str) -> str:
    """`TwoPlanks` and `Two planks` are both two_planks."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    spaced = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", plain)
    return "_".join(re.findall(r"[a-z0-9]+", spaced.lower()))[:100]


def new_problem(name: str, title: str, origin: Path, **fields: Any) -> Problem:
    """A whole program with no code of its own, unless the fields say otherwise."""
    problem = Problem(name or "problem", origin, title, Program(), origins=(origin,))
    return replace(problem, **fields)


def limits_of(**stated: Any) -> Limits:
    """One that is 0 or None was not stated."""
    return Limits(**{key: limit for key, limit in stated.items() if limit})


def sample_entries(samples: Iterable[tuple[str, str | None]], origin: Path) -> list[Entry]:
    return [
        Entry(Case(f"samples/{n}", {"input": given}, answer, path=origin, answer_optional=True))
        for n, (given, answer) in enumerate(samples, 1)
    ]


def naming(kind: NoteKind, heading: str, names: Sequence[str]) -> tuple[Note, ...]:
    """A note that lists these, if there are any."""
    return (Note(kind, f"{heading}: {some(names, _NAMES_SHOWN)}."),) if names else ()


def unreadable(number: int, why: str, advice: str, path: Path, line: int) -> Note:
    cause = f"example {number} is unclear: {why}\n{advice}"
    return Note(NoteKind.UNREADABLE_EXAMPLE, cause, path, line)


def refusal(unclear: Sequence[Note], *advice: str) -> InputError:
    first, *more = unclear[: _NAMES_SHOWN + 1]
    others = (str(note).partition("\n")[0] for note in more)
    return InputError("\n".join([first.message, *others, *advice]), first.file, first.line)


def code_folder(files: Mapping[str, Content]) -> Path:
    """A folder with programs that a reader had to fill in, gather or write. It is cached."""
    from judge.languages.cache import cached_files

    return cached_files("problem", {name: as_bytes(content) for name, content in files.items()})


def as_bytes(content: Content) -> bytes:
    if isinstance(content, Path):
        return content.read_bytes()
    return encode(content) if isinstance(content, str) else content


def write_content(path: Path, content: Content) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, Path):
        shutil.copyfile(content, path)
    else:
        path.write_bytes(as_bytes(content))
