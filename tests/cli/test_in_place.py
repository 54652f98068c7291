"""The commands on tests and statements that lie in any folder, with no import."""

import json
import os
import termios
import zipfile
from pathlib import Path

import pytest

import judge
from tests.conftest import REPOSITORY, Space

DOUBLE = "print(2 * int(input()))\n"
SQUARE = "print(int(input()) ** 2)\n"
STATEMENT = """
    Definition
    Class: Twice
    Method: of
    Parameters: int
    Returns: int
    Method signature: int of(int n)
    Examples
    0)
    3
    Returns: 6
"""
TWICE = "class Twice:\n    def of(self, n):\n        return 2 * n\n"


@pytest.fixture
def folder(folder):
    """No workspace: a.py doubles a number, and has two tests."""
    folder.write("a.py", DOUBLE)
    for number in (2, 3):
        folder.write(f"a.tests/{number}.in", f"{number}\n")
        folder.write(f"a.tests/{number}.ans", f"{2 * number}\n")
    return folder


def files(root):
    return sorted(root.rglob("*"))


def test_tests_beside_a_file_judge_it_and_nothing_is_written(folder):
    before = files(folder.root)
    outcome = folder.judge("submit", "a.py")
    assert (outcome.code, outcome.err, files(folder.root)) == (0, "", before)
    assert "AC  2/2 passed" in outcome.out
    assert "\ncases from a.tests/   isolation" in outcome.out


def test_every_report_names_where_the_cases_came_from(folder):
    outcome = folder.judge("submit", "a.py", "--json", "--html", "r.html", "--junit", "r.xml")
    assert outcome.run["cases_from"] == [str(folder.root / "a.tests")]
    assert "cases from <code>a.tests/</code>" in (folder.root / "r.html").read_text()
    assert f'"cases_from" value="{folder.root}/a.tests"' in (folder.root / "r.xml").read_text()


def test_an_input_without_an_answer_is_shown_and_never_accepted(folder):
    folder.write("a.tests/mine.in", "617\n")
    outcome = folder.judge("submit", "a.py")
    assert outcome.code == 0
    assert "AC  2/2 passed, 1 unchecked" in outcome.out
    assert "tests/mine  SKIP" in outcome.out
    assert "1234" in outcome.out
    alone = folder.judge("submit", "a.py", "--case", "tests/mine", "--json")
    assert (alone.code, alone.run["verdict"], alone.case["answer"]) == (2, "SKIP", "1234\n")
    folder.write("a.tests/mine.in", "x\n")
    assert folder.judge("submit", "a.py", "--json").verdicts == ["AC", "AC", "RE"]


def test_a_problem_may_be_a_path_to_anything_that_import_reads(folder):
    folder.write("other/b.py", SQUARE)
    with zipfile.ZipFile(folder.root / "t.zip", "w") as archive:
        for path in (folder.root / "a.tests").iterdir():
            archive.write(path, path.name)
    tests = [{"input": "2", "output": "4"}, {"input": "3", "output": "6"}]
    folder.write("p.json", json.dumps({"name": "A", "tests": tests}))
    folder.write("page.txt", "input\n2\noutput\n4\ninput\n3\noutput\n6\n")
    for path in ("a.tests", "t.zip", "p.json", "page.txt", "a.py"):
        outcome = folder.judge("submit", "other/b.py", "--problem", path, "--json")
        assert outcome.verdicts == ["AC", "WA"], path


def test_a_package_is_judged_in_place_with_its_validator(folder):
    package = REPOSITORY / "tests" / "release" / "sources" / "factor"
    runs = folder.judge("matrix", package, "--json").json["runs"]
    assert [run["verdict"] for run in runs] == ["AC", "AC", "WA"]


def test_a_workspaces_name_wins_over_a_path(space):
    space.problem(None, '- {input: "1", expected: "2"}', name="sum")
    space.write("su/1.in", "1"), space.write("su/1.ans", "3")
    assert space.submit(DOUBLE, problem="su").verdicts == ["AC"]
    assert space.submit(DOUBLE, problem="./su").verdicts == ["WA"]


@pytest.mark.parametrize("where", ["twice.py", "twice.md", "README.md"])
def test_a_statement_in_the_comments_or_beside_the_file_is_its_problem(folder, where):
    folder.write("twice.py", TWICE)
    folder.write(where, f'"""{STATEMENT}"""\n{TWICE}' if where == "twice.py" else STATEMENT)
    run = folder.judge("submit", "twice.py", "--json").run
    assert (run["verdict"], run["cases_from"]) == ("AC", [str(folder.root / where)])


def test_another_classs_statement_is_passed_over(folder):
    folder.write("README.md", STATEMENT)
    folder.write("a.py", f"def main():\n    {DOUBLE}main()\n")
    assert folder.judge("submit", "a.py", "--json").verdicts == ["AC", "AC"]


def test_a_students_own_tests_never_grade_the_student(space, monkeypatch):
    space.problem(None, '- {input: "3", expected: "6"}', name="twice")
    space.write("ann/twice.py", SQUARE)
    space.write("ann/1.in", "2"), space.write("ann/1.out", "4")
    assert space.judge("submit", "ann/twice.py", "--json").verdicts == ["AC"]
    assert space.judge("submit", "ann/twice.py", "-C", ".", "--json").verdicts == ["WA"]
    assert space.judge("submit", "ann", "--json").verdicts == ["WA"]
    monkeypatch.chdir(space.root)
    assert judge.open_workspace().submit("ann/twice.py")["verdict"] == "AC"
    assert judge.open_workspace(".").submit("ann/twice.py")["verdict"] == "WA"
    assert judge.open_workspace(".").submit("ann/twice.py", Path("ann"))["verdict"] == "AC"
    assert "twice" in space.judge("history").out


def test_a_solution_cannot_read_its_cases_even_in_an_included_folder(folder):
    for name in ("b.tests/1.ans", "b_2.in", "b_2.out", "notes.txt"):
        folder.write(name, "hidden")
    folder.write("b.tests/1.in", "b.tests/1.ans")
    folder.write("linked/1.in", "linked/1.ans"), folder.write("linked/1.ans", "hidden")
    (folder.root / "b.tests" / "more").symlink_to("../linked")
    folder.write("b_2.in", "b_2.out")
    folder.write("b_3.in", "notes.txt"), folder.write("b_3.out", "hidden")
    folder.write("b.py", f"print(open('{folder.root}/' + input()).read())")
    outcome = folder.judge("submit", "b.py", "--include", ".", "--json")
    if outcome.json["isolation"] != "full":
        pytest.skip("files are not confined here")
    assert outcome.verdicts == ["RE", "RE", "AC", "RE"]
    assert folder.judge("submit", "b.py", "--include", "b.tests").code == 2


def test_run_needs_no_problem_and_takes_a_case(folder):
    folder.write("elsewhere/z.py", SQUARE)
    assert folder.judge("run", "elsewhere/z.py", stdin="7\n").out.startswith("49\n")
    assert folder.judge("run", "a.py", "--case", "tests/3").out.startswith("6\n")
    assert "matches 2 cases" in folder.judge("run", "a.py", "--case", "*").err
    folder.write("elsewhere/twice.py", TWICE)
    assert "found no problem" in folder.judge("run", "elsewhere/twice.py", "3").err


def test_run_shows_all_that_was_printed_before_a_crash(folder):
    loud = (
        "import sys\nfor i in range(9000): print('out', i); print('err', i, file=sys.stderr)\n1/0"
    )
    folder.write("a.py", loud)
    outcome = folder.judge("run", "a.py", "--case", "tests/3")
    assert (outcome.code, outcome.out.count("out "), outcome.err.count("err ")) == (1, 9000, 9000)
    assert "ZeroDivisionError" in outcome.err


def test_growth_without_a_workspace_names_no_folder_of_the_cache(folder):
    outcome = folder.judge("compare", "a.py", "a.py", "--growth")
    assert outcome.code == 2
    assert outcome.err.startswith("error: --growth needs inputs of chosen sizes")


def test_compare_finds_the_problem_from_its_files(folder):
    folder.write("a2.py", SQUARE)
    assert "pass --problem a.py" in folder.judge("submit", "a2.py").err
    assert folder.judge("compare", "a2.py", "a.py", "--budget", "0.1", "--html", "c.html").code == 1
    page = (folder.root / "c.html").read_text()
    assert "judge submit a2.py --case tests/3 --problem a.py" in page
    named = folder.judge("compare", "a.py", "--problem", "a.tests", "--budget", "0.1", "--json")
    assert (named.code, named.json["cases_from"]) == (0, [str(folder.root / "a.tests")])


def test_view_replays_a_case_beside_the_file(folder):
    assert folder.judge("view", "a.py", "--case", "tests/2", "-o", "case.html").code == 0
    assert "tests/2" in (folder.root / "case.html").read_text()


def test_an_import_follows_its_folder(space):
    space.write("../twice/1.in", "1"), space.write("../twice/1.out", "2")
    assert space.judge("import", "../twice").code == 0
    space.write("testcases/twice/tests/in2.txt", "2")
    space.write("testcases/twice/tests/out2.txt", "5")
    followed = space.submit(DOUBLE, problem="twice")
    assert (followed.verdicts, followed.err) == (["AC", "WA"], "")
    listed = "cases:\n  - {name: '1', input_file: tests/1.in, expected_file: tests/1.ans}\n"
    space.write("testcases/twice/tests.yaml", f"folder: tests\n{listed}")
    assert space.submit(DOUBLE, problem="twice").verdicts == ["AC", "WA"]


def test_an_empty_workspace_takes_a_paste(folder):
    assert folder.judge("init", "--empty", "mine").code == 0
    space = Space(folder.root / "mine")
    assert space.judge("import", "-", "--name", "t", stdin="input\n2\noutput\n4\n").code == 0
    assert [each["name"] for each in space.judge("list", "--json").json["problems"]] == ["t"]
    assert space.submit(DOUBLE, problem="t").verdicts == ["AC"]


def test_a_repeated_failure_is_shown_once_and_a_flag_is_named(folder):
    for number in range(4, 8):
        folder.write(f"a.tests/{number}.in", f"{number}\n")
        folder.write(f"a.tests/{number}.ans", "YES\n")
    folder.write("a.py", "n = int(input())\nprint({}[n] if n < 4 else 'Yes')\n")
    out = folder.judge("submit", "a.py").out
    assert (out.count("  RE  "), out.count("\n  tests/")) == (2, 2)
    assert "1 more like it: tests/3\n" in out
    assert "3 more like it: tests/5, tests/6, tests/7\n" in out
    assert out.count("--ignore-case") == 1


@pytest.mark.parametrize(("tests", "saved"), [("", "z.tests/"), ("test/", "test/"), ("z/", "z/")])
def test_stress_saves_a_pair_among_the_tests_and_needs_none(folder, tests, saved):
    folder.write("z/z.py", SQUARE), folder.write("z/brute.py", DOUBLE)
    folder.write("z/gen.py", "import random\nprint(random.randint(3, 3))")
    if tests:
        folder.write(f"z/{tests}1.in", "2"), folder.write(f"z/{tests}1.out", "4")
    flags = "--generator", "z/gen.py", "--against", "z/brute.py", "--save", "--budget", "0.2"
    assert folder.judge("stress", "z/z.py", *flags, "--json").json["saved"] == "tests/stress-1"
    assert (folder.root / f"z/{saved}stress-1.ans").read_text() == "6\n"
    outcome = folder.judge("submit", "z/z.py", "--json")
    assert outcome.verdicts == ["AC"] * bool(tests) + ["WA"]
    assert outcome.run["cases"][-1]["id"] == "tests/stress-1"


def test_on_a_terminal_an_error_is_wrapped_between_words(folder):
    folder.write("lost.py", DOUBLE)
    whole = folder.judge("submit", "lost.py").err
    near, far = os.openpty()
    termios.tcsetwinsize(far, (24, 40))
    with folder.start("submit", "lost.py", stderr=far) as process, open(near) as screen:
        process.wait(60)
        shown = os.read(screen.fileno(), 10_000).decode()
    os.close(far)
    assert shown.split() == whole.split()
    assert max(map(len, shown.splitlines())) <= 40 < max(map(len, whole.splitlines()))
