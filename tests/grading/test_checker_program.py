"""--checker, in a plain folder, as a contestant would use it."""

import shutil

import pytest

from judge.sandbox.isolation import available_isolation
from tests.stress.test_generator_program import drawn
from tests.toolchains import missing

SPLIT = "n = int(input()); print(1, n - 1)"
CHECKER = """
    import sys
    n, pair = int(open(sys.argv[1]).read()), open(sys.argv[2]).read().split()
    if sum(map(int, pair)) != n:
        print("wrong answer the parts do not add up", file=sys.stderr)
        sys.exit(1)
"""
TRUNCATED = "message length exceeds 32000, the message is truncated"
COMPARES = "import sys; sys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())"


@pytest.fixture
def folder(folder):
    folder.write("a.py", SPLIT)
    folder.write("a.tests/1.in", "10\n")
    folder.write("a.tests/1.ans", "5 5\n")
    return folder


def check(folder, source, *flags, name="chk.py"):
    folder.write(name, source)
    return folder.judge("submit", "a.py", "--checker", name, "--json", *flags)


def test_a_checker_replaces_the_comparison(folder):
    assert folder.judge("submit", "a.py").code == 1
    assert check(folder, CHECKER).code == 0
    folder.write("a.py", "print(1, 1)")
    assert check(folder, CHECKER).run["message"] == "wrong answer the parts do not add up"
    assert "--checker chk.py" in folder.judge("submit", "a.py", "--checker", "chk.py").out


def test_each_way_that_a_checker_ends(folder):
    endings = [
        ("exit(0)", "AC", None, ""),
        ("say('wrong answer 3 != 4'); exit(1)", "WA", None, "wrong answer 3 != 4"),
        ("exit(2)", "WA", None, "chk.py rejected the output"),
        ("exit(4)", "WA", None, ""),
        ("exit(8)", "WA", None, ""),
        ("say('points 12.5 nearly'); exit(7)", "AC", 12.5, ""),
        ("say('partially correct (3) x'); exit(3)", "AC", 3, ""),
        ("say('points 5 checked\\n100 edges were fine'); exit(7)", "AC", 5, ""),
        ("say('log\\npoints 5 ' + 'x\\npoints 9' * 999); exit(7)", "AC", 5, ""),
        ("say('points points_info=2.5 x'); exit(7)", "AC", 2.5, ""),
        (f"say('points {TRUNCATED}: 4 x'); exit(7)", "AC", 4, ""),
        ("say('points points_info=g1 5'); exit(7)", "JE", None, "no number"),
        ("say('partially correct (300) ' + 'x' * 3000); exit(44)", "AC", 300, ""),
        ("say('wrong answer found\\npartially correct (1)'); exit(1)", "WA", None, ""),
        ("say('points 0 too long'); exit(7)", "WA", None, "points 0 too long"),
        ("say('partially correct (0) x'); exit(0)", "WA", None, ""),
        ("say('FAIL the jury is wrong'); exit(3)", "JE", None, "FAIL the jury is wrong"),
        ("exit(7)", "JE", None, "no number"),
        ("exit(42)", "JE", None, "exited with 42"),
        ("1 / 0", "JE", None, "ZeroDivisionError"),
        ("import os; os.abort()", "JE", None, "crashed"),
        ("say('Traceback (most recent call last):'); exit(1)", "WA", None, ""),
    ]
    for number, (code, *_) in enumerate(endings, 1):
        folder.write(f"a.tests/{number}.in", f"{number}\n{code}\n")
        folder.write(f"a.tests/{number}.ans", "0\n")
    obeys = "import sys\ndef say(x): print(x, file=sys.stderr)\nexec(open(sys.argv[1]).read())"
    outcome = check(folder, obeys)
    assert outcome.code == 3
    for case, (code, verdict, score, words) in zip(outcome.run["cases"], endings, strict=True):
        assert (case["verdict"], case["score"]) == (verdict, score), code
        assert words in case["message"], code


NOTHING = "import sys; print('points 0', file=sys.stderr); sys.exit(7)"


@pytest.mark.parametrize(
    ("setting", "verdict"),
    [
        ("score: maximize", "WA"),
        ("score: minimize", "AC"),
        ("groups: [{name: all, cases: '*', points: 30}]", "WA"),
        ("groups: [{name: all, cases: '*', points: 0}]", "AC"),
    ],
)
def test_no_points_are_a_wrong_answer_where_there_are_points_to_earn(space, setting, verdict):
    space.problem(None, '- {input: "1 2", expected: "3"}', extra=f"checker: chk.py\n{setting}")
    space.write("problems/sum/chk.py", NOTHING)
    space.write("a.py", "print(3)")
    assert space.judge("submit", "a.py", "--problem", "sum", "--json").verdicts == [verdict]


def test_stress_takes_no_points_for_a_wrong_answer(folder):
    folder.write("chk.py", NOTHING)
    folder.write("gen.py", drawn("10"))
    flags = ("--checker", "chk.py", "--generator", "gen.py", "--budget", "5")
    outcome = folder.judge("stress", "a.py", *flags)
    assert (outcome.code, "points 0" in outcome.out) == (1, True)


def test_a_cpp_checker_gets_the_outputs_own_bytes(folder):
    folder.write("a.py", "import os; os.write(1, b'\\xff\\r\\n')")
    source = """
        #include <cstdio>
        #include <cstring>
        int main(int count, char **paths) {
            char got[9] = {}, answer[9] = {};
            fread(got, 1, 8, fopen(paths[2], "rb")), fread(answer, 1, 8, fopen(paths[3], "rb"));
            return count != 4 || strcmp(got, "\\xff\\r\\n") || strcmp(answer, "5 5\\n");
        }
    """
    assert check(folder, source, name="chk.cpp").verdicts == ["AC"]


def test_an_uncaught_exception_in_java_is_not_a_wrong_answer(folder):
    shutil.which("javac") or missing("JDK")
    source = "class C { public static void main(String[] a) { System.exit(a[7].length()); } }"
    case = check(folder, source, name="Check.java").case
    assert (case["verdict"], "ArrayIndexOutOfBounds" in case["message"]) == ("JE", True)


@pytest.mark.parametrize(
    ("source", "solution", "verdict"),
    [
        (CHECKER, SPLIT, "AC"),
        (CHECKER, "print(1, 1)", "WA"),
        (COMPARES, SPLIT, "SKIP"),
        (COMPARES, "pass", "SKIP"),
    ],
)
def test_without_an_answer_only_a_checker_that_needs_none_decides(
    folder, source, solution, verdict
):
    (folder.root / "a.tests/1.ans").unlink()
    folder.write("a.py", solution)
    assert check(folder, source).verdicts == [verdict]


@pytest.mark.parametrize(
    ("name", "source", "flags", "words"),
    [
        ("chk.py", CHECKER, ["--tolerance", "1e-6"], "which a checker replaces"),
        ("chk.py", CHECKER, ["--ignore-case"], "which a checker replaces"),
        ("chk.py", "def (", [], "chk.py:1"),
        ("chk.cpp", '#include "testlib.h"\nint main() {}', [], "chk.cpp needs testlib.h; put"),
        ("chk.cpp", '#include "lib/testlib.h"', [], "testlib.h:1:2: error: #error too old"),
    ],
)
def test_a_checker_that_cannot_be_used_is_bad_input(folder, name, source, flags, words):
    folder.write("lib/testlib.h", "#error too old")
    outcome = check(folder, source, *flags, name=name)
    assert outcome.code == 2
    assert words in outcome.json["error"]


@pytest.mark.skipif(available_isolation().level != "full", reason="needs the full sandbox")
def test_a_checker_is_confined_and_hidden(folder):
    secret = folder.write("secret.txt", "x")
    assert "PermissionError" in check(folder, f"open({str(secret)!r})").case["message"]
    folder.write("a.py", f"open({str(folder.root / 'chk.py')!r})")
    assert "PermissionError" in check(folder, CHECKER, "--include", ".").case["message"]


def test_the_keys_of_problem_yaml_do_as_the_flags_do(space):
    keys = "checker: chk.py\ngenerator: gen.py\nlimits: {hooks: 0.5}"
    hangs = CHECKER + "    import time; time.sleep(30 * (n == 13))"
    space.problem(
        None, "- {seeds: 11-13}", extra=keys, chk=hangs, gen="import sys; print(sys.argv[1])"
    )
    outcome = space.submit(SPLIT)
    assert outcome.verdicts == ["AC", "AC", "JE"]
    assert outcome.run["message"] == "chk.py did not finish in 0.5 s"


def test_a_class_problem_takes_no_checker(space):
    space.problem()
    outcome = space.submit("class Sum: pass", "--checker", space.write("chk.py", CHECKER))
    assert (outcome.code, "whole programs" in outcome.err) == (2, True)


@pytest.mark.parametrize(
    ("output", "answer", "flags"),
    [("yes", "YES", ["--ignore-case"]), ("0.3334", "0.333333", ["--tolerance", "1e-3"])],
)
def test_flags_loosen_the_token_check(folder, output, answer, flags):
    folder.write("a.py", f"print({output!r})")
    folder.write("a.tests/1.ans", answer)
    assert [folder.judge("submit", "a.py", *each).code for each in ([], flags)] == [1, 0]
