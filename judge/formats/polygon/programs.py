"""A package's checker, interactor, generators and solutions."""

from dataclasses import replace
from pathlib import Path, PurePosixPath

from judge.formats.examples import LeftOutError, file_name, package_solution, with_solutions
from judge.formats.polygon.descriptor import Element
from judge.model.expectations import Rule
from judge.model.toolchain import Toolchain
from judge.model.verdict import Verdict
from judge.workspace.loaded import Loaded
from judge.workspace.text import read_text
from judge.workspace.tree import Tree

_VERDICTS: dict[str, tuple[Verdict, ...]] = {
    "main": (Verdict.AC,),
    "accepted": (Verdict.AC,),
    "wrong-answer": (Verdict.WA,),
    "presentation-error": (Verdict.WA,),
    "time-limit-exceeded": (Verdict.TLE,),
    "time-limit-exceeded-or-accepted": (Verdict.AC, Verdict.TLE),
    "time-limit-exceeded-or-memory-limit-exceeded": (Verdict.TLE, Verdict.MLE),
    "memory-limit-exceeded": (Verdict.MLE,),
    "runtime-error": (Verdict.RE,),
    "rejected": (Verdict.WA, Verdict.TLE, Verdict.RE, Verdict.MLE, Verdict.OLE),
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


def with_programs(
    loaded: Loaded, root: Element, tree: Tree, toolchain: Toolchain, *, part_credit: bool
) -> Loaded:
    """An answer that earns `part_credit` is AC here, and still not right."""
    code, helpers = dict[str, Path](), {}
    for role in ("checker", "interactor"):
        if helper := root.first(f"assets/{role}"):
            files = program_files(helper.one("source"), root, tree, toolchain)
            code |= {f"{role}/{name}": path for name, path in files.items()}
            helpers[role] = f"{role}/{next(iter(files))}"
    solutions, models, left_out = [], [], []
    for element in root.all("assets/solutions/solution"):
        source, tag = element.one("source"), element.get("tag")
        try:
            if tag not in _VERDICTS:
                raise LeftOutError(f"its tag is {tag}")
            if source.get("path") not in tree.files:
                raise LeftOutError("not in the package")
            path, name = file_of(source, tree), _source_name(source, tree, toolchain)
            solution = package_solution(name, path, read_text(path), toolchain.languages)
        except LeftOutError as why:
            left_out.append(f"{source.get('path')} ({why})")
            continue
        solution = replace(solution, expect=_VERDICTS[tag])
        if part_credit and Verdict.WA in solution.expect:
            rule = Rule(required=solution.expect, not_score=loaded.problem.scoring.most)
            solution = replace(solution, expect=(*solution.expect, Verdict.AC), rules=(rule,))
        solutions.append(solution)
        models += [name] * (tag == "main")
    loaded = with_solutions(loaded, code, solutions, models, left_out)
    return loaded.changed(**{role: loaded.problem.folder / x for role, x in helpers.items()})


def _source_name(source: Element, tree: Tree, toolchain: Toolchain) -> str:
    name = PurePosixPath(source.get("path").replace("\\", "/")).name
    python_2 = source.get("type") in ("python.2", "python.pypy2")
    return file_name(name, read_text(file_of(source, tree)), toolchain.languages, python_2=python_2)
