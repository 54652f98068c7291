"""--interactor: a game of guessing the number in the input file."""

import shutil

import pytest

from tests.toolchains import missing

INTERACTOR = """
    import sys
    secret = int(open(sys.argv[1]).read())
    print(100, flush=True)
    for count, line in enumerate(sys.stdin, 1):
        kind, number = line.split()
        if kind == "!":
            open(sys.argv[2], "w").write(str(count))
            if int(number) != secret:
                sys.exit(f"it is {secret}, not {number}")
            sys.exit(0)
        print("<" if secret < int(number) else ">=", flush=True)
    sys.exit("the solution stopped early")
"""
SEARCH = """
    low, high = 0, int(input())
    while high - low > 1:
        middle = (low + high) // 2
        print("?", middle, flush=True)
        low, high = (low, middle) if input() == "<" else (middle, high)
    print("!", low, flush=True)
"""
CHATTER = "input()\nfor _ in range(400): print('? 1', flush=True); input()\n"


@pytest.fixture
def folder(folder):
    folder.write("int.py", INTERACTOR)
    folder.write("a.tests/1.in", "37\n")
    return folder


def play(folder, source, *flags, name="a.py"):
    folder.write(name, source)
    return folder.judge("submit", name, "--interactor", "int.py", "--json", "--no-debug", *flags)


ENDINGS = [
    ("print('! 37')", "AC", ""),
    ("print('! 37', flush=True); print('x' * 10**6)", "AC", ""),
    ("print('! 5', flush=True); input()", "WA", "it is 37, not 5"),
    ("print('! 5', flush=True); 1 / 0", "WA", "it is 37, not 5"),
    ("print('! 5', flush=True)\nfor _ in range(10**9): pass", "WA", "it is 37, not 5"),
    ("print('? 5', flush=True); 1 / 0", "RE", "ZeroDivisionError"),
    ("print('! 37', flush=True); input()", "RE", "EOFError"),
    ("pass", "WA", "stopped early"),
    ("print('what', flush=True); input()", "JE", "int.py raised ValueError"),
]


@pytest.mark.parametrize("chatter", ["", CHATTER.removeprefix("input()")], ids=["short", "long"])
def test_the_side_that_fails_first_decides(folder, chatter):
    """The interactor's first line tells the solution which ending to take."""
    telling = INTERACTOR.replace("int(open(sys.argv[1]).read())", "37")
    folder.write("int.py", telling.replace("(100,", "(100, open(sys.argv[1]).read(),"))
    for number in range(len(ENDINGS)):
        folder.write(f"a.tests/{number + 1}.in", str(number))
    source = f"n = int(input()[4:]){chatter}\nexec({[row[0] for row in ENDINGS]}[n])"
    cases = play(folder, source).run["cases"]
    for case, (ending, verdict, words) in zip(cases, ENDINGS, strict=True):
        assert (case["verdict"], words in case["message"]) == (verdict, True), ending
        assert verdict == "AC" or ("< >=" if chatter else "< 100") in case["conversation"]


def test_when_both_wait_it_is_a_timeout_with_a_hint(folder):
    source = "import sys\ninput(); sys.stdout.write('! 5\\n'); sys.stdin.readline()"
    case = play(folder, source, "--time-limit", "0.2").case
    assert (case["verdict"], case["conversation"]) == ("TLE", "< 100")
    assert "flush" in case["message"]


@pytest.mark.parametrize(
    ("first", "verdict"),
    [
        ("while time.process_time() < 0.7: pass", "AC"),
        ("while time.process_time() < 30: pass", "JE"),
        ("time.sleep(30)", "JE"),
    ],
)
def test_an_interactors_time_is_not_the_solutions(space, first, verdict):
    keys = "interactor: int.py\nlimits: {wall: 0.3, hooks: 1.2}"
    space.problem(
        None, "- {input: '37'}", extra=keys, int=f"    import time\n    {first}{INTERACTOR}"
    )
    assert space.submit(SEARCH).verdicts == [verdict]


def test_a_checker_reads_the_interactors_result(folder):
    folder.write("chk.py", "import sys; sys.exit(int(open(sys.argv[2]).read()) > 9 and 'too many')")
    assert play(folder, SEARCH, "--checker", "chk.py").code == 0
    assert (
        play(folder, CHATTER + "print('! 37')", "--checker", "chk.py").run["message"] == "too many"
    )


CPP = """
    #include <cstdio>
    int main() { int n; char r[9]; scanf("%d", &n); puts("? 37"); fflush(stdout);
                 scanf("%s", r); printf("! %d\\n", r[0] == '>' ? 37 : 0); }
"""
JAVA = """
    public class Main { public static void main(String[] a) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        in.next(); System.out.println("? 37");
        System.out.println(in.next().equals(">=") ? "! 37" : "! 0");
    } }
"""


@pytest.mark.parametrize(
    ("name", "source"), [("a.cpp", CPP), ("a.java", JAVA)], ids=["cpp", "java"]
)
def test_compiled_solutions_talk_too(folder, name, source):
    name == "a.cpp" or shutil.which("javac") or missing("JDK")
    folder.write("a.tests/2.in", "38\n")
    folder.write("a.tests/3.in", "37\n")
    assert play(folder, source, "-j1", name=name).verdicts == ["AC", "WA", "AC"]


def test_a_failure_shows_the_end_of_the_conversation_and_a_page_all_of_it(folder, open_page):
    folder.write("a.py", CHATTER + "print('! 5')")
    text = folder.judge("submit", "a.py", "--interactor", "int.py").out
    assert "> ! 5" in text
    assert "< 100" not in text
    flags = ["--interactor", "int.py", "--case", "tests/1", "-o", "page.html"]
    assert folder.judge("view", "a.py", *flags).code == 0
    page = open_page(folder.root / "page.html")
    given, *_, transcript = (x.strip() for x in page.locator("dd pre").all_inner_texts())
    lines = transcript.split("\n")
    assert (given, lines[0], lines[-1], len(lines)) == ("37", "< 100", "> ! 5", 802)


def test_an_interactive_problem_is_never_judged_as_plain_input_and_output(space):
    space.problem(None, "- {input: '37', expected: '37'}", extra="interactive: true")
    outcome = space.submit("print(input())")
    assert (outcome.code, "--interactor FILE" in outcome.err) == (2, True)


def test_a_solution_sees_the_end_of_what_a_waiting_interactor_has_closed(folder):
    folder.write("int.py", "import os\nos.write(1, b'1 2 3')\nos.close(1)\nexit(input() != '6')")
    assert play(folder, "print(sum(map(int, open(0).read().split())))").verdicts == ["AC"]
