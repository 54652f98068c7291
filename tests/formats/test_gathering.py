"""A solution is judged on all that is its own, and what is not run is named."""

import json

import pytest

ADD = "print(sum(map(int, input().split())))\n"
TIMES = "a, b = map(int, input().split())\nprint(a * b)\n"
EXAMPLE = "# Example 1:\n# Input: nums = [2,2]\n# Output: 4\n"
CLASS = "class Solution:\n    def total(self, nums):\n        return nums[0] * nums[1]\n"
SAMPLE = {"a.py": TIMES, "a.tests/1.in": "2 2\n", "a.tests/1.ans": "4"}
LOOSE = {"2.in": "1 2", "2.out": "3"}
OJ = {"test/1.in": "1 2", "test/1.out": "3"}
PAGE = "time limit 1 s\nExamples\nInput\n2 2\nOutput\n4\nInput\n1 2\nOutput\n3\n"
ANY_SUM = """
    import sys
    given, output = (sum(map(int, open(name).read().split())) for name in sys.argv[1:3])
    sys.exit(given != output)
"""
PACKAGE = {"problem.yaml": "limits: {time_limit: 1}", "data/secret/1.in": "1 2"}
PACKAGE["data/secret/1.ans"] = "3"

# The files, the first of which is submitted; its cases' verdicts; the exit code; part of a note.
LAYOUTS = {
    "its folder and a loose pair": (SAMPLE | LOOSE, "AC WA", 1, ""),
    "its folder and oj's": (SAMPLE | OJ, "AC WA", 1, ""),
    "a brute force has no tests of its own": (SAMPLE | OJ | {"brute.py": ""}, "AC WA", 1, ""),
    "another source has its own too": (
        SAMPLE | OJ | {"other.py": "", "other.tests/1.in": ""},
        "AC",
        0,
        "may be for other.py: test/1.in",
    ),
    "another problem's folder": (SAMPLE | {"b.py": "", "b.tests/1.in": "x"}, "AC", 0, ""),
    "a redirect": (SAMPLE | {"in.txt": "1 2", "out.txt": "9"}, "AC", 0, "out.txt beside in.txt"),
    "an answer beside a redirect": (
        SAMPLE | {"in.txt": "1 2", "out.txt": "2", "ans.txt": "3"},
        "AC WA",
        1,
        "",
    ),
    "other suffixes of answers": (
        SAMPLE | {f"a.tests/{x}.{y}": "1 2" for x in ("exp", "sol", "res") for y in ("in", x)},
        "AC WA WA WA",
        1,
        "",
    ),
    "a program's tests beside a class": (
        {"s.py": EXAMPLE + CLASS, "s.testcases": ""},
        "AC",
        0,
        "for a whole program: s.testcases",
    ),
    "a pasted page": (SAMPLE | {"a.md": PAGE}, "AC WA", 1, ""),
    "a pasted page alone": ({"a.py": f"def f(): pass\n{TIMES}", "a.txt": PAGE}, "AC WA", 1, ""),
    "notes below a page": (SAMPLE | {"a.md": f"{PAGE}\nMy idea"}, "AC", 0, "no plain copy"),
    "notes alone": (SAMPLE | {"a.md": "# Input\nn\n# Output\nits sum"}, "AC", 0, "no plain copy"),
    "a page cut short": (SAMPLE | {"a.md": f"{PAGE}Input\n1 1"}, "AC", 0, "one is missing"),
    "an archive": (SAMPLE | {"a.tests/more.zip": ""}, "AC", 0, "1.ans: a.tests/more.zip"),
    "an unknown name in oj's": (SAMPLE | OJ | {"test/2.txt": "1"}, "AC WA", 1, "1.ans: test/2.txt"),
    "a program's comment": (
        SAMPLE | {"a.py": f"# Input:\n# 1 2\n# Output:\n# 3\n{TIMES}"},
        "AC",
        0,
        "since it is in a comment",
    ),
    "null settings": (SAMPLE | {"a.tests/judge.json": '{"checker": null}'}, "AC", 0, ""),
    "half a pair": (SAMPLE | {"a.tests/2.ans": "3"}, "AC", 0, "has no input: a.tests/2.ans"),
    "half a loose pair": (SAMPLE | {"a_2.ans": "3"}, "AC", 0, "has no input: a_2.ans"),
    "an unknown name": (SAMPLE | {"a.tests/big.txt": "1"}, "AC", 0, "1.ans: a.tests/big.txt"),
    "spaces in names": (
        SAMPLE | {f"a.tests/{x} {n}.txt": "1 2" for x in ("input", "output") for n in ("2", "(1)")},
        "AC WA WA",
        1,
        "",
    ),
    "a checker": (SAMPLE | {"a.py": "print(1, 3)", "a.tests/checker.py": ANY_SUM}, "AC", 0, ""),
    "a checker in oj's folder": (
        {"a.py": "print(1, 2)", "test/check.py": ANY_SUM} | OJ,
        "AC",
        0,
        "",
    ),
    "a checker that judge.json names": (
        SAMPLE
        | {"a.py": "print(1, 3)", "c.py": ANY_SUM, "a.tests/judge.json": '{"checker": "../c.py"}'},
        "AC",
        0,
        "",
    ),
    "a checker in its part of tests/": (
        {"a.py": "print(1, 3)", "tests/a/check.py": ANY_SUM}
        | {"tests/a/1.in": "2 2", "tests/a/1.out": "4"},
        "AC",
        0,
        "",
    ),
    "a checker in Pascal": (
        SAMPLE | {"a.tests/check.pas": ""},
        "AC",
        0,
        "no source that the judge",
    ),
    "a test called check": (SAMPLE | {"a.tests/check.in": "1 1"}, "AC SKIP", 0, ""),
    "a workspace's problem of that name": (
        SAMPLE | {"problems/a/problem.yaml": "stdio: true"},
        "AC",
        0,
        "pass --problem a",
    ),
    "a loose checker": ({"a.py": TIMES, "check.py": ""} | LOOSE, "WA", 1, "only with --checker"),
    "a brute force": (SAMPLE | {"a.tests/2.in": "1 2", "a.tests/brute.py": ADD}, "AC WA", 1, ""),
    "an interactor": (
        SAMPLE | {"a.tests/interactor.py": "print(3, 3, flush=True)\nexit(input() != '9')"},
        "AC",
        0,
        "",
    ),
    "a class's pair": (
        {"s.py": EXAMPLE + CLASS, "s.tests/1.in": "[1,2]\n", "s.tests/1.ans": "3\n"},
        "AC WA",
        1,
        "",
    ),
    "a class's pair with names": (
        {"s.py": EXAMPLE + CLASS, "s.tests/1.in": "nums =\n[3,2]\n", "s.tests/1.ans": "6"},
        "AC AC",
        0,
        "",
    ),
    "a class with pairs alone": (
        {"s.py": CLASS, "s.tests/1.in": "[3,2]", "s.tests/1.ans": "6"},
        "AC",
        0,
        "",
    ),
    "a class's unreadable pair": (
        {"s.py": EXAMPLE + CLASS, "s.tests/1.in": "\n[1,x]\n", "s.tests/1.ans": "3"},
        "AC",
        2,
        'nums[1] is "x"',
    ),
    "comments and a statement": (
        {"s.py": EXAMPLE + CLASS, "s.md": "Example 1:\nInput: nums = [1,2]\nOutput: 3\n"},
        "WA AC",
        1,
        "",
    ),
    "an unreadable example": (
        {"s.py": f"{EXAMPLE}# Example 2:\n# Input: nums = [1 2]\n# Output: 3\n{CLASS}"},
        "AC",
        2,
        "example 2 is unclear",
    ),
    "a package and its own folder": (SAMPLE | PACKAGE, "WA AC", 1, ""),
    "a repository of packages": (
        {"problems/p/submissions/accepted/a.py": ADD}
        | {f"problems/p/{name}": text for name, text in PACKAGE.items()},
        "AC",
        0,
        "",
    ),
}


def lay_out(folder, files):
    for name, text in files.items():
        folder.write(name, text.encode() if text.startswith("\n[") else text)
    return next(iter(files))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_tests_are_gathered_from_every_place(folder, layout):
    files, verdicts, code, noted = LAYOUTS[layout]
    outcome = folder.judge("submit", lay_out(folder, files), "--json")
    assert (outcome.verdicts, outcome.code) == (verdicts.split(), code)
    assert outcome.run["verdict"] == ["AC", "WA", "SKIP"][code]
    assert [noted in note["message"] for note in outcome.run["notes"]] == [True] * bool(noted)


@pytest.mark.parametrize(("problem", "notes"), [("b.py", 1), ("test", 1), ("a.tests", 0)])
def test_a_named_problem_leaves_no_test_out_in_silence(folder, problem, notes):
    lay_out(folder, SAMPLE | OJ | {"b.py": "", "b.tests/1.in": "1 1", "b.tests/1.ans": "1"})
    run = folder.judge("submit", "a.py", "--problem", problem, "--json").run
    assert sum(note["message"].endswith(": a.tests.") for note in run["notes"]) == notes


def test_a_helper_among_the_tests_gets_no_row(folder):
    lay_out(folder, LAYOUTS["a checker in oj's folder"][0])
    assert [run["solution"] for run in folder.judge("submit", ".", "--json").json["runs"]] == [
        "a.py"
    ]


def test_an_import_needs_no_answer_from_a_brute_force(space):
    space.write("a.py", ADD), space.write("a.tests/big.in", "1 2")
    space.write("a.tests/brute.py", "bytearray(1 << 29)")
    assert space.judge("import", "a.py").code == 0
    assert space.judge("submit", "a.py", "--problem", "a", "--json").verdicts == ["SKIP"]


def test_every_report_shows_a_note(folder):
    lay_out(folder, LAYOUTS["a class's unreadable pair"][0])
    reports = "--html", "r.html", "--junit", "r.xml", "--csv", "r.csv"
    shown = folder.judge("submit", "s.py", *reports).out
    for text in (shown, *((folder.root / name).read_text() for name in reports[1::2])):
        assert "s.tests/1.in:2: not run" in text
    (note,) = folder.judge("submit", "s.py", "--json").run["notes"]
    assert (note["kind"], note["file"], note["line"]) == ("unreadable-example", "s.tests/1.in", 2)


def test_a_workspaces_class_takes_its_own_pairs_unless_the_workspace_is_named(space):
    space.problem()
    space.write("mine.py", "class Sum:\n    def add(self, a, b): return 3")
    lay_out(space, {"mine.tests/1.in": "2\n2", "mine.tests/1.ans": "4"})
    assert space.judge("submit", "mine.py", "--json").verdicts == ["AC", "WA"]
    assert space.judge("submit", "mine.py", "-C", ".", "--json").verdicts == ["AC"]


@pytest.mark.parametrize("brute", ["a.tests/brute.py", "slow.py"])
def test_stress_needs_no_flag_for_what_the_tests_folder_holds(folder, brute):
    lay_out(folder, {"a.py": TIMES, "a.tests/gen.py": "print(1, 2)", brute: ADD})
    if brute == "slow.py":
        folder.write("a.tests/judge.json", json.dumps({"against": "../slow.py"}))
    outcome = folder.judge("stress", "a.py", "--budget", "0.2", "--json")
    assert (outcome.code, outcome.json["failure"]["expected"]) == (1, "3\n")


def test_two_checkers_are_refused_and_none_is_a_solution(folder):
    lay_out(folder, SAMPLE | {"a.tests/check.py": ANY_SUM})
    assert len(folder.judge("submit", ".", "--json").json["runs"]) == 1
    folder.write("a.tests/checker.py", "")
    assert 'name one as "checker"' in folder.judge("submit", "a.py").err


@pytest.mark.parametrize(
    "secret", ["1.out", "other/b.tests/1.ans", "other/in/1.txt", ".cph/x", "b.testcases"]
)
def test_no_include_exposes_a_test(folder, secret):
    files = {"a.py": f"print(open('{folder.root / secret}').read())", "1.in": "", "1.ans": "7"}
    lay_out(folder, files | {secret: "7", "other/out/1.txt": "7"})
    outcome = folder.judge("submit", "a.py", "--include", ".", "--json")
    if outcome.json["isolation"] != "full":
        pytest.skip("files are not confined here")
    assert "PermissionError" in outcome.case["message"]


def test_a_checker_among_its_tests_does_not_overrule_the_problems_validator(space):
    validator = "import judge\ndef validate(*_): raise judge.WrongAnswer('no')"
    space.problem(None, "- {input: 1 2}", validator=validator)
    files = {"a.py": TIMES, "a.tests/1.in": "1 2", "a.tests/1.ans": "2", "a.tests/checker.py": ""}
    for name, text in files.items():
        space.write(f"solutions/sum/{name}", text)
    outcome = space.judge("submit", "solutions/sum/a.py", "--json")
    assert outcome.verdicts == ["WA", "WA"]
    assert [note["kind"] for note in outcome.run["notes"]] == ["unused-helper"]


def test_settings_that_are_nested_too_deeply_are_refused(folder):
    for name, text in (SAMPLE | {"a.tests/judge.json": '{"a":' * 600 + "1" + "}" * 600}).items():
        folder.write(name, text)
    outcome = folder.judge("submit", "a.py")
    assert (outcome.code, "judge.json: " in outcome.err) == (2, True)
