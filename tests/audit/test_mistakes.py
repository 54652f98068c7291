import ast
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.audit.mistakes import mutants_of
from judge.audit.switching import choosing, sources_of
from judge.grading.grader import Grader
from judge.grading.parts import unchecked
from judge.languages.runner import Submission
from judge.model.interfaces import Program
from judge.model.problem import Case, Limits, Problem, Solution
from judge.model.toolchain import Toolchain
from judge.running.worker import in_worker
from judge.workspace.text import encode
from tests.conftest import REPOSITORY

WRAPPED = {
    "python": "x = 5\n{}\n",
    "cpp": "typedef long long ll;\nint x;\nint main() {{\n{}\n}}\n",
    "java": "class Main {{\nint x;\nvoid f() {{\n{}\n}}\n}}\n",
}


def changed_lines(source, language):
    found = mutants_of(Solution(Path("a"), source, language))
    return {(each.mistake, each.diff(encode(source))[2]) for each in found}


@pytest.mark.parametrize(
    ("language", "line", "mistake", "changed"),
    [
        ("python", "y = 0 < x <= 9", "< for <=", "y = 0 < x < 9"),
        ("python", "y = range(x)", "a bound off by one", "y = range(1, x)"),
        ("python", "y = range(x, -1, -1)", "a bound off by one", "y = range(x, 0, -1)"),
        ("python", "y = (x * x) % M", "a dropped modulus", "y = (x * x)"),
        ("python", "x %= M", "a dropped modulus", "pass"),
        ("python", "y = min(x, 'é')", "max for min", "y = max(x, 'é')"),
        ("python", "y = 1 if x else 2", "a missing special case", "y = 1 if False else 2"),
        ("python", "y = x and z", "a missing special case", "y = z"),
        ("python", "x = 0", "a reset left out", "pass"),
        ("python", "y = [0] * x", "an array one too small", "y = [0] * (x - 1)"),
        ("python", "y = z[1:]", "an index off by one", "y = z[2:]"),
        ("cpp", "for (int i = 0; i < x; i++);", "<= for <", "for (int i = 0; i <= x; i++);"),
        ("cpp", "for (int i = x; i; i--);", "a bound off by one", "for (int i = x - 1; i; i--);"),
        ("cpp", "ll y = 1LL * x;", "int for long long", "int y = 1 * x;"),
        ("cpp", 'long y; scanf("%lld", &y);', "int for long long", 'int y; scanf("%d", &y);'),
        ("cpp", "x = std::max<int>(x, 2);", "min for max", "x = std::min<int>(x, 2);"),
        ("cpp", "if (x) return 1;", "a missing special case", "if (false) return 1;"),
        ("cpp", "memset(a, 0, sizeof a);", "a reset left out", ";"),
        ("cpp", "int a[100];", "an array one too small", "int a[99];"),
        ("java", "long y = in.nextLong();", "int for long", "int y = in.nextInt();"),
        ("java", "x = x * 2 % M;", "a dropped modulus", "x = x * 2;"),
        ("java", "x = Math.min(x, 2);", "max for min", "x = Math.max(x, 2);"),
        ("java", "seen.clear();", "a reset left out", ";"),
        ("java", "int[] a = new int[x];", "an array one too small", "int[] a = new int[x - 1];"),
    ],
)
def test_each_kind_of_mistake_is_made(language, line, mistake, changed):
    assert (mistake, changed) in changed_lines(WRAPPED[language].format(line), language)


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("python", "# a < b\ny = 0\nprint('min(a, b) %d' % y)\nif __name__ == '__main__': main()"),
        ("cpp", '// long long a[5]\nlong double y;\nint main() { puts("too long < 3"); }'),
    ],
)
def test_comments_strings_and_first_assignments_are_left_alone(language, source):
    assert changed_lines(source, language) == set()


def test_every_mutant_of_real_python_compiles_and_changes_one_line():
    source = (REPOSITORY / "solutions/klondike/greedy.py").read_text()
    mutants = mutants_of(Solution(Path("a.py"), source, "python"))
    assert len(mutants) > 30
    for mutant in mutants:
        ast.parse(changed := mutant.applied(encode(source)))
        pairs = zip(source.split("\n"), changed.split("\n"), strict=True)
        assert sum(old != new for old, new in pairs) == 1


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(["py", "cpp", "java"]), st.integers(0, 3000), st.integers(0, 60))
def test_a_source_that_the_parser_cannot_read_is_no_error(suffix, start, length):
    whole = (REPOSITORY / f"solutions/klondike/greedy.{suffix}").read_text()
    source = whole[:start] + whole[start + length : start + 400]
    solution = Solution(Path("a"), source, suffix.replace("py", "python"))
    assert source not in [mutant.applied(encode(source)) for mutant in mutants_of(solution)]


PROGRAM = """#include <stdio.h>
int main() {
    int a[5] = {3, 1, 4, 1, 5}, total = 0;
    for (int i = 0; i < 4; i++)
        if (a[i] > 1 && total % 3 <= 1) total += a[i + 1] % 4; else continue;
    const int size = 1 + 1; switch (total) { case size: total = 0; }
    printf("%d", total);
}
"""


def test_a_mutant_in_a_shared_build_does_what_it_does_alone(tmp_path):
    solution = Solution(tmp_path / "a.cpp", PROGRAM, "cpp")
    original = Submission(Problem("a", tmp_path, "", Program()), solution, Limits(), Toolchain())
    mutants = mutants_of(solution)

    def outputs():
        with Grader() as grader:
            for at, source in enumerate(sources_of(grader, original, mutants)):
                if source != (alone := mutants[at].applied(encode(PROGRAM))):
                    built = choosing(at, original.with_source(source)), original.with_source(alone)
                    results = [grader.grade(x, Case("1", {"input": ""}), unchecked) for x in built]
                    yield mutants[at].diff(encode(PROGRAM))[0], *(x.answer for x in results)

    lines, shared, alone = zip(*in_worker(outputs), strict=True)
    assert set(lines) == {4, 5}  # a size and a case's label have to be constants
    assert shared == alone
    assert len(set(shared)) > 2
