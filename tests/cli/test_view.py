import pytest

from judge.reports.page import render_page
from tests.browser import in_view

ADDS = "class Sum:\n    def add(self, a, b):\n        return a + b\n"
TWO_CASES = "- {args: [1, 2], expected: 3}\n- {args: [2, 2], expected: 5}\n"


def view(space, source=ADDS, case="cases/1", *flags, page="page.html"):
    space.write("mine.py", source)
    return space.judge("view", "mine.py", "--problem", "sum", "--case", case, "-o", page, *flags)


def test_a_problem_without_a_viewer_gets_its_calls_with_exact_longs(space, open_page):
    space.problem("long add(long a, long b)", "- {args: [9007199254740992, 1], expected: 1}")
    outcome = view(space, ADDS.replace("return", "print('<b>sum</b>'); return"), page="new/a.html")
    assert outcome.code == 0
    assert "Wrote new/a.html" in outcome.out
    page = open_page(space.root / "new" / "a.html")
    assert page.inner_text("#replay-verdict") == "WA"
    assert page.locator("dd").all_inner_texts() == [
        "9007199254740992",
        "1",
        "1",
        "9007199254740993",
    ]
    assert "<b>sum</b>" in page.inner_text("footer")


def test_a_whole_programs_input_and_output_are_shown(space, open_page):
    space.problem(None, '- {input: "1 2\\n", expected: "3\\n"}')
    assert view(space, "print(sum(map(int, input().split())))").code == 0
    page = open_page(space.root / "page.html")
    assert page.locator("dd pre").all_text_contents() == ["1 2\n", "3\n", "3\n"]


@pytest.mark.parametrize(("end", "line"), [("\n", "250001"), (" ", "1")])
def test_a_long_output_opens_at_its_first_wrong_token(folder, open_page, end, line):
    numbers = "-7 if n == 250000 else n for n in range(250100)"
    folder.write("a.py", f"print(*({numbers}), sep={' ' + end!r})")
    folder.write("a.tests/1.in", "")
    folder.write("a.tests/1.ans", end.join(map(str, range(250100))))
    folder.judge("view", "a.py", "--case", "tests/1", "-o", "a.html")
    for width in (1100, 360):
        page = open_page(folder.root / "a.html", width=width, height=640)
        assert page.locator("mark").all_inner_texts() == ["250000", "-7"]
        assert in_view(page.locator("mark"))
    numbers = page.text_content(".pane-answer dd div").split()
    assert numbers[page.text_content(".pane-answer span").count("\n")] == line


def test_a_reports_excerpt_is_at_the_wrong_token_and_has_no_colour_codes(folder, open_page):
    lines = "for n in range(5000): print(-7 if n == 4000 else n, '')"
    folder.write("a.py", f"import sys\nprint('\\033[1;31mhere\\033[0m', file=sys.stderr)\n{lines}")
    folder.write("a.tests/1.in", "")
    folder.write("a.tests/1.ans", "\n".join(map(str, range(5000))))
    assert "output    here\n" in folder.judge("submit", "a.py", "--html", "a.html").out
    shown = open_page(folder.root / "a.html").locator(".surprise dd pre").all_text_contents()
    assert [text.split("\n")[2].strip() for text in shown[1:3]] == ["4000", "-7"]
    assert "here" in shown


def test_an_interactive_case_shows_its_input_and_what_was_said(folder, open_page):
    folder.write("a.py", "input(); print('? 1', flush=True); input(); print('! 5')")
    folder.write("a.tests/interactor.py", "print(9); input(); print('up'); input(); exit(1)")
    folder.write("a.tests/1.in", "9 7"), folder.write("a.tests/1.ans", "hidden")
    folder.judge("view", "a.py", "--case", "tests/1", "-o", "a.html")
    shown = open_page(folder.root / "a.html").locator("dd pre").all_text_contents()
    assert shown == ["9 7", "< 9\n> ? 1\n< up\n> ! 5\n"]


def test_describe_gets_the_referees_rng_and_options(space, open_page):
    space.problem(
        cases="- {name: game, seeds: 1-2, play: {b: 5}}",
        referee="def play(call, rng, b):\n    call(a=rng.randrange(10**6), b=b)",
        viewer="def describe(calls, rng, b):\n    return rng.randrange(10**6) + b",
    )
    script = "function view(root, r) { root.append(String(r.data === r.calls[0].answer)); }"
    space.write("problems/sum/viewer.js", script)
    outcome = view(space, ADDS, "game-77", "--json")
    assert outcome.case["id"] == "cases/game-77"
    assert open_page(space.root / "page.html").inner_text("main") == "true"


@pytest.mark.parametrize(
    ("source", "case", "hooks", "code", "words"),
    [
        (ADDS, "cases/*", {}, 2, 'matches 2 cases; name one, such as "cases/1"'),
        (ADDS, "cases/3", {}, 2, 'no case matches "cases/3"'),
        ("class Sum(", "cases/1", {}, 1, "CE"),
        (ADDS, "cases/1", {"viewer": "def describe(c, r): 1 / 0"}, 3, "viewer.py raised Zero"),
        (ADDS, "cases/1", {"viewer": "def describe(c, r): return {1}"}, 3, "must return JSON"),
    ],
)
def test_with_nothing_to_replay_an_old_page_is_kept(space, source, case, hooks, code, words):
    space.problem(cases=TWO_CASES, **hooks)
    old = space.write("page.html", render_page("page.html") + "old")
    outcome = view(space, source, case)
    assert outcome.code == code
    assert words in outcome.out + outcome.err
    assert old.read_text() == render_page("page.html") + "old"


def test_the_page_never_overwrites_the_solution(space):
    space.problem()
    outcome = view(space, page="./mine.py")
    assert (outcome.code, (space.root / "mine.py").read_text()) == (2, ADDS)
    assert "named like a solution" in outcome.err
