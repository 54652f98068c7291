"""A problem of Library Checker. Its tests are generated once, and checked against hash.json."""

import hashlib
import posixpath
import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

from judge.formats.building import code_folder, folder_name, new_problem
from judge.formats.rendering import shown_file
from judge.formats.request import Request
from judge.languages.cache import cached
from judge.languages.helpers import run_each
from judge.languages.parsing.braces import field_text, walk
from judge.languages.parsing.cpp import CppOutline
from judge.model.errors import InputError, JudgeError
from judge.model.problem import Limits, Solution
from judge.model.quantities import parse_count, parse_seconds
from judge.model.toolchain import Toolchain
from judge.model.verdict import Verdict
from judge.sandbox.policy import Invocation
from judge.workspace.case_files import Entry, pair_entry
from judge.workspace.loaded import STATEMENT, Lazy, Loaded
from judge.workspace.plain_data import parse_json
from judge.workspace.text import decode, encode, read_bytes, read_data, read_prose, read_text
from judge.workspace.tree import Tree, list_tree

_INFO, _HASHES, _MAIN, _TESTLIB = "info.toml", "hash.json", "sol/correct.cpp", "testlib.h"
_MEMORY_MIB, _MAX_TESTS = 1024, 1000
_MAKER_LIMITS = Limits(time=120, memory=4096)


class _Sources:
    """The problem's own, the params.h that it asks for, and the checkout's common/."""

    def __init__(self, tree: Tree, params: Mapping[str, Any]) -> None:
        above = (folder / "common" for folder in tree.files[_INFO].parents[1:3])
        if not (common := next((x for x in above if (x / _TESTLIB).is_file()), None)):
            raise tree.error(_INFO, "it needs the common/ of its Library Checker checkout")
        self._tree, self.common = tree, list_tree(common).files
        forms = {int: "(long long){}", str: '"{}"'}
        values = {key: forms.get(type(x), "{}").format(x) for key, x in params.items()}
        self._params = "".join(f"#define {key} {value}\n" for key, value in values.items())

    def program(self, name: str) -> Path:
        """A copy that builds by itself."""
        file, testlib = posixpath.basename(name), self.common[_TESTLIB]
        return code_folder({file: self.whole(name), _TESTLIB: testlib}) / file

    def whole(self, name: str, seen: set[str] | None = None) -> str:
        """With each header but testlib.h in place of its first #include."""
        if name in (seen := set() if seen is None else seen):
            return ""
        seen.add(name)
        if name == "params.h":
            return self._params
        is_common = name in self.common and name not in self._tree.files
        path = self.common[name] if is_common else _file(self._tree, name)
        outline = CppOutline(read_text(path))
        parts, at = [], 0
        for node in (x for x in walk(outline.tree) if x.type == "preproc_include"):
            header = field_text(node, "path").strip('"')
            beside = posixpath.normpath(posixpath.join(posixpath.dirname(name), header))
            found = beside if beside in ("params.h", *self._tree.files) else header
            if found is beside or (found in self.common and found != _TESTLIB):
                parts += [
                    outline.data[at : node.start_byte],
                    encode(f"{self.whole(found, seen)}\n"),
                ]
                at = node.end_byte
        return decode(b"".join([*parts, outline.data[at:]]), path)


def read(tree: Tree, request: Request) -> Loaded:
    try:
        info = tomllib.loads(read_text(tree.whole().files[_INFO], 1))
        limits = Limits(parse_seconds(str(info["timelimit"])), _MEMORY_MIB)
        counts = {str(x["name"]): parse_count(str(x["number"])) for x in info["tests"]}
        listed = {f"sol/{x['name']}": _verdicts(x) for x in info.get("solutions", ()) if _whole(x)}
        sources = _Sources(tree, info.get("params", {}))
        if sum(counts.values()) > _MAX_TESTS:
            raise ValueError(f"it has more than {_MAX_TESTS:,} tests")
    except (ValueError, TypeError, AttributeError, KeyError, RecursionError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error)
        raise tree.error(_INFO, f"this is no problem of Library Checker: {cause}") from None
    name = tree.files[_INFO].parent.name
    title, url = str(info.get("title", name)), f"https://judge.yosupo.jp/problem/{name}"
    loaded = Loaded(
        new_problem(folder_name(name), title, tree.origin, limits=limits, url=url),
        Lazy(partial(_entries, tree, sources, counts, request.toolchain)),
        documents={STATEMENT: f"# {title}\n\n{_statement(tree, info.get('params', {}))}"},
    )
    solutions = [
        Solution(tree.origin / x, sources.whole(x), "cpp", expect, filed_as=x.removeprefix("sol/"))
        for x, expect in ({_MAIN: (Verdict.AC,)} | listed).items()
    ]
    checker = sources.program(posixpath.normpath(str(info.get("checker", "checker.cpp"))))
    reference = code_folder({"reference.cpp": solutions[0].source}) / "reference.cpp"
    loaded = loaded.changed(folder=reference.parent, reference=reference, checker=checker)
    return replace(loaded, solutions=solutions)


def _file(tree: Tree, name: str) -> Path:
    if name not in tree.files:
        raise tree.error(name, "there is no such file")
    return tree.files[name]


def _whole(solution: Mapping[str, Any]) -> bool:
    """Not one that is a function for a grader to call."""
    return solution["name"].endswith(".cpp") and not solution.get("function")


def _verdicts(solution: Mapping[str, Any]) -> tuple[Verdict, ...]:
    allowed = (key[6:].upper() for key in solution if key.startswith("allow_") and solution[key])
    verdicts = dict.fromkeys([solution.get("expect", "AC"), *allowed])
    return tuple(map(Verdict, [*verdicts, *["MLE"] * ("RE" in verdicts)]))


def _statement(tree: Tree, params: Mapping[str, Any]) -> str:
    def filled(place: re.Match[str]) -> str:
        kind, name = place.groups()
        example = tree.files.get(f"gen/{name}.in")
        shown = {"param": params.get(name), "keyword": name.title()}.get(kind)
        return shown_file(example) if example else str(shown or "")

    text = read_prose(tree.files["task.md"]) if "task.md" in tree.files else ""
    return re.sub(
        r"@\{(\w+)\.(\w+)\}", filled, re.sub(r"(?s)@\{lang\.ja\}.*?(?=@\{lang)", "", text)
    )


def _entries(
    tree: Tree, sources: _Sources, counts: dict[str, int], toolchain: Toolchain
) -> list[Entry]:
    path = tree.origin / _HASHES
    hashes = parse_json(read_bytes(_file(tree, _HASHES), 1), path)
    names = {x: [f"{PurePosixPath(x).stem}_{n:02}" for n in range(counts[x])] for x in counts}

    def outputs(program: str, runs: Iterator[Invocation]) -> Iterator[bytes]:
        source = sources.program(program)
        try:
            yield from (x.stdout for x in run_each(source, runs, toolchain, _MAKER_LIMITS))
        except JudgeError as error:
            raise tree.error(program, str(error)) from None

    def keep(file: Path, content: bytes) -> None:
        stated = hashes.get(file.name) if isinstance(hashes, dict) else None
        if hashlib.sha256(content).hexdigest() != stated:
            raise InputError(f"{file.name} comes out with another hash on this machine", path)
        file.write_bytes(content)

    def generate(into: Path) -> None:
        for maker, own in names.items():
            made = outputs(f"gen/{maker}", (Invocation([str(n)]) for n in range(len(own))))
            if maker.endswith(".in"):
                made = (read_data(_file(tree, f"gen/{name}.in")) for name in own)
            for name, content in zip(own, made, strict=True):
                keep(into / f"{name}.in", content)
        inputs = sorted(into.glob("*.in"))
        answers = outputs(_MAIN, (Invocation(stdin=read_data(x)) for x in inputs))
        for given, content in zip(inputs, answers, strict=True):
            keep(given.with_suffix(".out"), content)

    folder = cached("tests", (hashes, names), generate)
    return [
        pair_entry(f"tests/{name}", folder / f"{name}.in", folder / f"{name}.out")
        for own in names.values()
        for name in own
    ]
