"""Reads the test suite that cargo-compete keeps for a program, as testcases/a.yml."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from judge.formats.building import folder_name, limits_of, new_problem
from judge.languages.rust.package import package_of
from judge.model.interfaces import Interactive, Program
from judge.model.notes import Note, NoteKind
from judge.model.problem import Case
from judge.model.quantities import parse_seconds
from judge.workspace.case_files import Entry, pair_entry
from judge.workspace.fields import Fields
from judge.workspace.loaded import STATEMENT, Loaded
from judge.workspace.pairs import natural_order
from judge.workspace.problem_file import parse_tolerance, read_fields
from judge.workspace.tree import first_foreign
from judge.workspace.yaml_tree import Quoted

_OVERRIDES = ("timelimit", "match")


def read(source: Path) -> Loaded | None:
    if not (package := package_of(source)):
        return None
    kind, name = package.programs[source]
    about = package.manifest["package"]["metadata"]["cargo-compete"][kind][name]
    stems = filter(None, (str(about["alias"]), source.stem, source.stem.replace("_", "-"), name))
    paths = (package.folder / "testcases" / f"{Path(stem).name}.yml" for stem in stems)
    if not (path := next(filter(os.path.isfile, paths), None)):
        return None
    suite = read_fields(path, ("type", "cases", "extend", *_OVERRIDES))
    entries, notes = list[Entry](), []
    for number, case in enumerate(_items(suite, "cases", "name", "in", "out"), 1):
        if (given := _text(case, "in")) is None:
            raise case.error("this case has no `in`")
        case_id = f"samples/{_text(case, 'name') or number}"
        if not case_id.isprintable() or case_id in (entry.case.id for entry in entries):
            case_id = f"samples/{number}"
        one = Case(case_id, {"input": given}, _text(case, "out"), path=path, line=case.line)
        entries.append(Entry(replace(one, answer_optional=True)))
    for more in _items(suite, "extend", "type", "path", "in", "out", "problem"):
        if more.get("type", str) == "Text":
            given_files, answers = (_files(more, key, package.folder) for key in ("in", "out"))
            entries += (pair_entry(f"tests/{k}", x, answers.get(k)) for k, x in given_files.items())
        else:
            notes.append(Note(NoteKind.TEST_LEFT_OUT, "system tests are not run", path, more.line))
    if isinstance(suite.nodes.get("match"), str):  # one of the exact kinds
        del suite.nodes["match"]
    match = suite.inner("match", ("Float", "Checker"))
    errors = match.inner("Float", ("relative_error", "absolute_error"))
    stated = [errors.get(key, parse_tolerance) for key in errors.nodes if _text(errors, key)]
    files = tuple(file for entry in entries for file in entry.case.files)
    if "Checker" in match:
        cause = "its checker is a shell command, which is not run; name a program with --checker"
        notes.append(Note(NoteKind.UNUSED_HELPER, cause, path, match.line))
        cases = (replace(x.case, expected=None, expected_file=None) for x in entries)
        entries = list(map(Entry, cases))  # another answer may be right too
    url = str(about["problem"]) or str(about["problem"]["url"])
    problem = new_problem(
        folder_name(name),
        name,
        path,
        interface=Interactive() if suite.get("type", str) == "Interactive" else Program(),
        limits=limits_of(time=_text(suite, "timelimit") and suite.get("timelimit", _duration)),
        tolerance=min(filter(None, stated), default=None),
        url=url,
        notes=tuple(notes),
    )
    return Loaded(problem, entries, documents={STATEMENT: f"# {name}\n\n{url}\n"}, secrets=files)


def _items(suite: Fields, key: str, *keys: str) -> Iterator[Fields]:
    for item in suite.each(key, (*keys, *_OVERRIDES), key, f"{keys[0]}: …"):
        if own := next((x for x in _OVERRIDES if item.nodes.get(x, "~") != "~"), None):
            raise item.error(f"only the whole suite can have a {own}; move this to the top", own)
        yield item


def _text(fields: Fields, key: str) -> str | None:
    text = fields.get(key, str)
    return None if text in ("", "~", "null") and type(fields.nodes[key]) is not Quoted else text


def _duration(text: str) -> float:
    """Such as `2s 500ms`."""
    return sum(parse_seconds(x + "in" * x.endswith("m")) for x in re.split(r"(?<=[a-z]) +", text))


def _files(fields: Fields, key: str, package: Path) -> dict[str, Path]:
    """By their stems. A suite that was merely found may show nothing from outside its package."""
    folder = (fields.path.parent / (fields.get("path", str) or "")).resolve()
    pattern = (fields.get(key, str) or "").lstrip("/")
    if not folder.is_relative_to(package.resolve()) or ".." in pattern:
        raise fields.error("these tests lie outside the package", "path")
    try:
        found = [x for x in folder.glob(pattern) if x.is_file()]
    except ValueError as error:
        raise fields.error(f"{key}: {error}", key) from None
    if foreign := first_foreign(found, package):
        raise fields.error(f"{foreign.name} lies outside the package, or is hidden", key)
    return {x.stem: x for x in sorted(found, key=lambda x: natural_order(x.stem))}
