"""A package's checker, interactor, generators and solutions."""

from dataclasses import replace
from pathlib import Path, PurePosixPath

from judge.formats.draft import Draft
from judge.formats.examples import ANY_FAILURE, Example, LeftOutError, add_examples, file_name
from judge.formats.polygon.descriptor import Element
from judge.formats.tree import Tree
from judge.model.scoring import tidy_points
from judge.model.toolchain import Toolchain
from judge.workspace.text import read_text

_VERDICTS = {
    "main": ("AC",),
    "accepted": ("AC",),
    "wrong-answer": ("WA",),
    "presentation-error": ("WA",),
    "time-limit-exceeded": ("TLE",),
    "time-limit-exceeded-or-accepted": ("AC", "TLE"),
    "time-limit-exceeded-or-memory-limit-exceeded": ("TLE", "MLE"),
    "memory-limit-exceeded": ("MLE",),
    "runtime-error": ("RE",),
    "rejected": ANY_FAILURE,
}
_STATEMENT_RESOURCES = (".sty", ".tex", ".ftl")


def file_of(element: Element, tree: Tree) -> Path:
    """Only a file of the package, whatever the path says."""
    name = element.get("path").replace("\\", "/")
    if name in tree.bad_links:
        raise tree.error(name, tree.bad_links[name])
    if name not in tree.files:
        raise element.error(f'the package has no file "{name}"')
    return tree.files[name]


def program_files(
    source: Element, root: Element, tree: Tree, toolchain: Toolchain
) -> dict[str, Path]:
    """Its source, then the package's resources, such as testlib.h."""
    try:
        files = {_source_name(source, tree, toolchain): file_of(source, tree)}
    except LeftOutError as why:
        raise source.error(f"{source.get('path')} is {why}, so this package is refused") from None
    listed = [each.get("path") for each in root.all("files/resources/file")]
    for name in filter(tree.files.__contains__, [*listed, "files/testlib.h"]):
        if not name.endswith(_STATEMENT_RESOURCES):
            files.setdefault(PurePosixPath(name).name, tree.files[name])
    return files


def add_helpers(draft: Draft, root: Element, tree: Tree, toolchain: Toolchain) -> None:
    for role in ("checker", "interactor"):
        if helper := root.first(f"assets/{role}"):
            files = program_files(helper.one("source"), root, tree, toolchain)
            draft.problem |= {f"{role}/{name}": path for name, path in files.items()}
            draft.settings[role] = f"{role}/{next(iter(files))}"
            draft.programs.append(draft.settings[role])


def add_solutions(draft: Draft, root: Element, tree: Tree, toolchain: Toolchain) -> None:
    examples, left_out = [], []
    for solution in root.all("assets/solutions/solution"):
        source, tag = solution.one("source"), solution.get("tag")
        try:
            if tag not in _VERDICTS:
                raise LeftOutError(f"its tag is {tag}")
            if source.get("path") not in tree.files:
                raise LeftOutError("not in the package")
            text = read_text(file_of(source, tree))
            name = _source_name(source, tree, toolchain)
            example = Example(name, text, _VERDICTS[tag], tag == "main")
            examples.append(_or_part_credit(example, draft) if "WA" in example.expect else example)
        except LeftOutError as why:
            left_out.append(f"{source.get('path')} ({why})")
    add_examples(draft, examples, left_out)


def _or_part_credit(example: Example, draft: Draft) -> Example:
    """An answer that earns part of a test's points is AC here, and still not right."""
    groups = draft.settings.get("groups", [])
    if not any("out_of" in group for group in groups):
        return example
    most = tidy_points(sum(group["points"] for group in groups))
    rule = {"required": list(example.expect), "not_score": most}
    return replace(example, expect=(*example.expect, "AC"), rules=[rule])


def _source_name(source: Element, tree: Tree, toolchain: Toolchain) -> str:
    name = PurePosixPath(source.get("path").replace("\\", "/")).name
    python_2 = source.get("type") in ("python.2", "python.pypy2")
    return file_name(name, read_text(file_of(source, tree)), toolchain.languages, python_2=python_2)
