"""A package's own solutions, each with the verdicts that it should get."""

import ast
import re
import warnings
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from judge.formats.building import code_folder, naming
from judge.model.languages import LANGUAGES, Language, language_of
from judge.model.notes import NoteKind
from judge.model.problem import Solution
from judge.model.verdict import Verdict
from judge.workspace.loaded import Content, Loaded

_FASTEST_FIRST = ("cpp", "c", "java", "python")


class LeftOutError(Exception):
    """Why a solution is not imported."""


def package_solution(
    name: str, path: Path, source: str, own: Iterable[Language], *, python_2: bool = False
) -> Solution:
    """`name` is its name among the others, such as accepted/fast.cpp."""
    name = file_name(name, source, own, python_2=python_2)
    path = path if path.suffix == PurePosixPath(name).suffix else path.with_name(Path(name).name)
    return Solution(path, source, language_of(PurePosixPath(name), own), filed_as=name)


def file_name(name: str, source: str, own: Iterable[Language], *, python_2: bool = False) -> str:
    """With the suffix by which the judge knows its language."""
    path = PurePosixPath(name)
    if path.suffix in (".C", ".c++"):
        path = path.with_suffix(".cpp")
    elif path.suffix == ".py" and (python_2 or _is_python_2(source)):
        path = path.with_suffix(".py2")
    if not language_of(path, own):
        raise LeftOutError("not in a language that the judge knows")
    return str(path)


def _is_python_2(source: str) -> bool:
    """By its #! line, or by a `print` statement."""
    if named := re.match(r"#!.*(?:python|pypy)([23])", source):
        return named[1] == "2"
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        if not re.search(r"(?m)\bprint +[^\s(=]", source):
            raise LeftOutError("not Python 3") from None
        return True
    return False


def with_solutions(
    loaded: Loaded,
    code: Mapping[str, Content],
    solutions: Sequence[Solution],
    models: Collection[str],
    left_out: Sequence[str],
) -> Loaded:
    """A model solution, or else the accepted one that is likely fastest, joins the problem's
    `code` as its reference."""
    by_name = {solution.filed_as: solution for solution in reversed(solutions)}
    kept = [solution for solution in solutions if by_name[solution.filed_as] is solution]
    twins = [f"{x.filed_as} (another has this name)" for x in solutions if x not in kept]
    accepted = [x for x in kept if x.expect == (Verdict.AC,) and x.language in LANGUAGES]
    best = min(
        accepted,
        key=lambda x: (x.filed_as not in models, (*_FASTEST_FIRST, x.language).index(x.language)),
        default=None,
    )
    reference = {f"reference{best.path.suffix.lower()}": best.source} if best else {}
    folder = code_folder({**code, **reference})
    remarks = naming(NoteKind.LEFT_OUT, "These submissions are left out", [*left_out, *twins])
    return replace(loaded, solutions=kept, remarks=(*loaded.remarks, *remarks)).changed(
        folder=folder, reference=next((folder / name for name in reference), None)
    )
