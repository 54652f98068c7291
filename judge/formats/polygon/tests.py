"""A package's tests. A standard package lacks the generated ones, so they are made here."""

import re
import shlex
from collections import defaultdict
from dataclasses import replace
from pathlib import Path, PurePosixPath

from judge.formats.building import code_folder
from judge.formats.polygon.descriptor import Element
from judge.formats.polygon.programs import program_files
from judge.languages.cache import cached
from judge.languages.helpers import run_each
from judge.model.errors import JudgeError
from judge.model.frozen import frozen
from judge.model.problem import Limits
from judge.model.toolchain import Toolchain
from judge.sandbox.policy import Facts, Invocation
from judge.workspace.tree import Tree

_MAX_TESTS = 10_000
_GENERATOR_LIMITS = Limits(time=30, memory=2048)


@frozen
class Test:
    number: int
    name: str  # as "01"
    element: Element
    input: Path | None
    answer: Path | None


_Commands = dict[tuple[str, ...], list[Test]]  # the tests that each list of arguments makes


def read_tests(testset: Element, tree: Tree) -> list[Test]:
    elements = list(testset.all("tests/test"))
    count = testset.first("test-count")
    if count and count.parsed(int) != len(elements):
        raise count.error(f"test-count is {count.parsed(int)}, but {len(elements)} are listed")
    if not 0 < len(elements) <= _MAX_TESTS:
        raise testset.error(f"a testset has 1 to {_MAX_TESTS:,} tests, not {len(elements):,}")
    patterns = [testset.one(f"{x}-path-pattern").parsed(_pattern) for x in ("input", "answer")]
    tests = []
    for number, element in enumerate(elements, 1):
        given, answer = (pattern % number for pattern in patterns)
        for name in filter(tree.bad_links.__contains__, (given, answer)):
            raise tree.error(name, tree.bad_links[name])
        if given not in tree.files and not element.get("cmd"):
            raise element.error(f"the package has no {given}, and no command that makes it")
        files = tree.files.get(given), tree.files.get(answer)
        tests.append(Test(number, f"{number:02}", element, *files))
    return tests


def _pattern(text: str) -> str:
    if not re.fullmatch(r"[^%]*%(?:0?[1-9])?d[^%]*", text):
        raise ValueError(f'"{text}" is not a pattern like tests/%02d')
    return text.replace("\\", "/")


def with_inputs(tests: list[Test], root: Element, tree: Tree, toolchain: Toolchain) -> list[Test]:
    """Generated inputs are kept in the build cache, for a package that is judged in place."""
    sources = {
        PurePosixPath(source.get("path")).stem: source
        for source in root.all("files/executables/executable/source")
    }
    by_generator: dict[str, _Commands] = defaultdict(dict)
    for test in (test for test in tests if test.input is None):
        name, *arguments = test.element.parsed(shlex.split, "cmd")
        if (name := PurePosixPath(name).stem if name not in sources else name) not in sources:
            raise test.element.error(f'the package has no generator "{name}"')
        by_generator[name].setdefault(tuple(arguments), []).append(test)
    made: dict[int, Path] = {}
    for name, commands in by_generator.items():
        files = program_files(sources[name], root, tree, toolchain)
        folder = _generated(code_folder(files) / next(iter(files)), commands, toolchain)
        made |= {test.number: folder / test.name for each in commands.values() for test in each}
    return [replace(test, input=test.input or made[test.number]) for test in tests]


def _generated(source: Path, commands: _Commands, toolchain: Toolchain) -> Path:
    """A generator prints its test, or writes several into files named by their numbers."""
    wanted = {words: [y for x in commands[words] for y in _file_names(x)] for words in commands}

    def generate(into: Path) -> None:
        runs = (Invocation(words, wanted=names) for words, names in wanted.items())
        waiting = list(commands.values())
        try:
            for facts in run_each(source, runs, toolchain, _GENERATOR_LIMITS):
                for test in waiting[0]:
                    (into / test.name).write_bytes(_made_input(test, facts))
                waiting.pop(0)
        except JudgeError as error:
            failed = waiting[0][0]
            raise failed.element.error(f"cannot make test {failed.number}: {error}") from None

    names = [test.name for tests in commands.values() for test in tests]
    return cached("tests", (source, wanted, names), generate)


def _made_input(test: Test, facts: Facts) -> bytes:
    for name in filter(facts.files.__contains__, _file_names(test)):
        return facts.files[name]
    if test.element.get("from-file") or not facts.stdout:
        raise JudgeError(f"its generator gave no output, and no file {_file_names(test)[0]}")
    return facts.stdout


def _file_names(test: Test) -> list[str]:
    number = test.element.get("from-file") or str(test.number)
    if "/" in number:
        raise test.element.error("from-file names a file, not a path")
    return [number, f"0{number}", f"00{number}"]
