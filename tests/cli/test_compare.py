import json
import os
import signal
import time

import pytest

RIGHT = "class Sum:\n    def add(self, a, b):\n        return a + b\n"
WRONG = RIGHT.replace("a + b", "a - b")
QUICK = ("--budget", "10ms", "-j", "1")
DESIGN = "style: leetcode\nclass: Sum\noperations: ['Sum(int a)', 'int add(int b)']"
GAME = """
    import judge

    def play(call, rng):
        seed = rng.getrandbits(30)
        answer = call(a=SEEDS[seed], b=0)
        if answer < 0:
            raise judge.WrongAnswer("an illegal move")
        return answer

    from random import Random
    SEEDS = {Random(seed).getrandbits(30): seed for seed in range(100)}
"""


@pytest.fixture
def sums(space):
    space.problem(reference=RIGHT)
    for name, source in {"a.py": RIGHT, "b.py": RIGHT, "wrong.py": WRONG}.items():
        space.write(f"solutions/sum/{name}", source)
        space.write(name, source)
    return space


def compare(space, *arguments):
    outcome = space.judge("compare", "sum", *QUICK, "--json", *arguments)
    return outcome, {each["solution"]: each for each in outcome.json.get("ranking", ())}


def players(space, direction="maximize", seeds="1-20", **answers):
    cases = f"- {{name: deal, seeds: {seeds}, play: {{}}}}"
    space.problem(cases=cases, extra=f"score: {direction}", referee=GAME)
    for name, answer in answers.items():
        space.write(f"{name}.py", RIGHT.replace("a + b", answer))
    return [f"{name}.py" for name in answers]


@pytest.mark.parametrize(
    ("files", "baseline", "count", "code"),
    [
        ([], "problems/sum/reference.py", 4, 0),
        (["b.py"], "problems/sum/reference.py", 2, 0),
        (["problems/sum/reference.py"], "problems/sum/reference.py", 1, 0),
        (["b.py", "a.py"], "b.py", 2, 0),
        (["a.py", "a.py"], "a.py", 2, 0),
        (["solutions/sum"], "solutions/sum/a.py", 3, 1),
    ],
)
def test_the_baseline_is_the_first_of_several_files_or_the_reference(
    sums, files, baseline, count, code
):
    outcome, _ = compare(sums, *files)
    document = outcome.json
    assert (outcome.code, document["format"], document["problem"]) == (code, 1, "sum")
    assert (document["baseline"], len(document["ranking"])) == (baseline, count)
    timed = [each for each in document["ranking"] if each["verdict"] == "AC"]
    assert document["ranking"][: len(timed)] == sorted(timed, key=lambda each: each["time_s"])
    base = next(each for each in timed if each["ratio_ci"] == [1, 1])
    assert (base["solution"], base["ratio"], base["differs"]) == (baseline, 1, False)
    for each in timed:
        assert each["ratio"] == pytest.approx(each["time_s"] / base["time_s"])
        assert each["ratio_ci"][0] <= each["ratio"] <= each["ratio_ci"][1]
        assert (each["score"], each["growth"], each["growth_kind"]) == (None, None, "not measured")


def test_a_failing_baseline_stays_the_baseline_and_gives_no_ratios(sums):
    outcome, ranking = compare(sums, "wrong.py", "a.py")
    assert (outcome.code, outcome.json["baseline"]) == (1, "wrong.py")
    assert [(each["verdict"], each["ratio"]) for each in ranking.values()] == [
        ("AC", None),
        ("WA", None),
    ]
    assert ranking["a.py"]["time_s"] > 0
    assert ranking["wrong.py"]["time_s"] is None


def test_the_table_fits_and_keeps_names_and_messages_as_text(sums):
    name = "\x1b[31m" + "long" * 30 + ".py"
    sums.write(name, RIGHT)
    sums.write("raises.py", RIGHT.replace("return a + b", r"raise OSError('\x1b[2J' * 50)"))
    outcome = sums.judge("compare", "sum", "a.py", name, "raises.py", *QUICK)
    assert "\x1b" not in outcome.out
    assert max(map(len, outcome.out.splitlines())) <= 80
    for text in ("baseline", "95% interval", "memory", "load", "not ranked", "cases/1: OSError"):
        assert text in outcome.out


def test_a_solution_that_fails_while_it_is_timed_is_not_accepted(space):
    referee = """
        divisors = [1]  # only the timing plays twice in one process

        def play(call, rng):
            call(a=1, b=divisors.pop() if divisors else 0)
    """
    space.problem(cases="- {play: {}}", referee=referee)
    space.write("a.py", RIGHT.replace("a + b", "a // b"))
    outcome, ranking = compare(space, "a.py")
    only = ranking["a.py"]
    assert (outcome.code, only["verdict"], only["time_s"], only["place"]) == (1, "RE", None, None)
    assert only["message"].startswith("it passed once, and then: ZeroDivisionError")


def test_a_solution_that_cannot_run_twice_in_a_process_is_accepted_and_cold(sums):
    exits = "import os, sys; sys.warnoptions and os._exit(1); sys.warnoptions.append(1); return 3"
    sums.write("once.py", RIGHT.replace("return a + b", exits))
    outcome, ranking = compare(sums, "a.py", "once.py")
    assert (outcome.code, ranking["a.py"]["cold"], ranking["once.py"]["cold"]) == (0, False, True)
    said = " ".join(sums.judge("compare", "sum", "a.py", "once.py", *QUICK).out.split())
    assert "once.py passed when judged, but crashed" in said
    assert said.count("crashed") == 1


def test_a_wrong_answer_in_a_warm_call_is_never_timed(sums):
    lazy = "import sys; sys.warnoptions.append(1); return 3 * (len(sys.warnoptions) < 9)"
    sums.write("lazy.py", RIGHT.replace("return a + b", lazy))
    said = " ".join(sums.judge("compare", "sum", "a.py", "lazy.py", *QUICK).out.split())
    assert "lazy.py passed when judged, but gave a wrong answer" in said
    assert "Timed cold: lazy.py." in said


def test_a_program_that_is_wrong_while_it_is_timed_is_not_accepted(space):
    space.problem(None, '- {input: "1 2", expected: "3"}')
    space.write("a.py", "import os; print(3 + os.urandom(1)[0] % 2)")
    for _ in range(40):  # until it has been lucky when it was judged
        outcome, ranking = compare(space, "a.py", "--budget", "0.5")
        if ranking["a.py"]["message"].startswith("it passed once"):
            break
    assert (outcome.code, ranking["a.py"]["verdict"], ranking["a.py"]["place"]) == (1, "WA", None)
    assert ranking["a.py"]["message"] == 'it passed once, and then: line 1, token 1 is "4", not "3"'


def test_points_are_shown_for_accepted_solutions_too(space):
    credit = "def validate(args, answer, expected): return answer / 3"
    space.problem(extra="groups: [{name: all, cases: '*', points: 30}]", validator=credit)
    space.write("a.py", RIGHT)
    space.write("b.py", RIGHT.replace("a + b", "1"))
    said = " ".join(space.judge("compare", "sum", "a.py", "b.py", *QUICK).out.split())
    assert said.count("a.py 30/30") == said.count("b.py 10/30") == 2
    assert "their points differ" in said


def test_a_design_problem_is_timed_warm(space):
    space.write("problems/sum/problem.yaml", DESIGN)
    space.write(
        "testcases/sum/a.yaml",
        "- args: {operations: [Sum, add, add], arguments: [[1], [2], [3]]}\n"
        "  expected: [null, 3, 6]",
    )
    source = """
        class Sum:
            def __init__(self, a):
                self.total = a

            def add(self, b):
                self.total += b
                assert self.total <= 6
                return self.total
    """
    space.write("a.py", source)
    outcome, ranking = compare(space, "a.py")
    assert (outcome.code, ranking["a.py"]["cold"], ranking["a.py"]["place"]) == (0, False, 1)


def test_programs_are_timed_cold(space):
    space.problem(None, '- {input: "1 2", expected: "3"}', reference="print(3)")
    space.write("a.py", "print(sum(map(int, input().split())))")
    outcome, ranking = compare(space, "a.py")
    assert (outcome.code, [each["cold"] for each in ranking.values()]) == (0, [True, True])
    assert all(each["start_s"] > 0 for each in ranking.values())


def test_players_are_ranked_by_wins_on_the_same_seeds(space):
    files = players(
        space,
        half="a % 2",
        slips="-1 if a == 2 else 1",
        same="a % 2",
        broken="-1",
        near="a % 2 * (a > 1)",
    )
    outcome, ranking = compare(space, *files)
    assert (outcome.code, list(ranking)[::4]) == (1, ["slips.py", "broken.py"])
    slips, near = ranking["slips.py"], ranking["near.py"]
    assert (slips["verdict"], slips["failed"], slips["score"]) == ("WA", 1, 19)
    assert (slips["score_mean"], slips["score_difference"]) == (0.95, 0.45)
    assert slips["score_ci"][0] < 19 < slips["score_ci"][1] <= 20
    assert [name for name, each in ranking.items() if each["differs"]] == ["slips.py"]
    assert near["disagreements"] == [{"id": "cases/deal-1", "score": 0, "baseline_score": 1}]
    assert [each["place"] for each in ranking.values()] == [1, 2, 2, 2, None]
    assert (outcome.json["rounds"], slips["cold"], slips["time_s"] > 0) == (0, True, True)
    assert (near["undecided"], ranking["broken.py"]["ranked"]) == (True, False)


def test_under_minimize_the_lowest_comes_first_and_a_failure_unranks(space):
    files = players(space, "minimize", high="3 * a", low="a", slips="-1 if a == 2 else 0")
    _, ranking = compare(space, *files)
    scores = [(name, each["score"], each["differs"]) for name, each in ranking.items()]
    assert scores == [("low.py", 210, True), ("high.py", 630, False), ("slips.py", None, False)]


def test_a_player_plays_on_after_three_timeouts(space):
    files = players(space, seeds="1-8", slow="sum(range(10**9)) if 1 < a < 5 else 1")
    _, ranking = compare(space, *files, "--time-limit", "50ms")
    assert (ranking["slow.py"]["score"], ranking["slow.py"]["failed"]) == (5, 3)


def test_growth_keeps_to_the_problems_sizes(space):
    generator = "def generate(rng, size):\n    return {'a': size, 'b': 0}"
    space.problem(extra="sizes: 5-7", reference=RIGHT, generator=generator)
    _, ranking = compare(space, "--growth")
    (only,) = ranking.values()
    assert [point["size"] for point in only["growth_points"]] == [5, 6, 7]
    assert (only["growth"], only["growth_kind"]) == (None, "range too small")


def test_sizes_may_go_past_the_problems_own_until_a_solution_fails(space):
    generator = "def generate(rng, size):\n    return {'a': size, 'b': 0}"
    validator = """
        import judge

        def check_args(args):
            if args["a"] > 7:
                raise judge.InvalidCase("a is too large")
    """
    fails = RIGHT.replace("a + b", "a + b if a < 10 else None + 1")
    space.problem(extra="sizes: 5-7", reference=fails, generator=generator, validator=validator)
    _, ranking = compare(space, "--sizes", "6-11", "--budget", "1")
    (only,) = ranking.values()
    assert [point["size"] for point in only["growth_points"]] == [6, 7, 8, 9]
    assert (only["verdict"], only["cold"]) == ("AC", False)


@pytest.mark.parametrize(
    ("hooks", "arguments", "code", "error"),
    [
        ({}, ["a.py", "--growth"], 2, "give the problem a generator.py"),
        ({}, ["a.py", "missing.py"], 2, "missing.py"),
        ({}, [], 2, "sum has no solutions yet"),
        ({}, ["a.py", "--budget", "soon"], 2, '"soon" is not a time'),
        ({}, ["a.py", "--html", "a.py/page.html"], 2, "cannot write it"),
        ({"validator": "def validate(*_): 1 / 0"}, ["a.py"], 3, "ZeroDivisionError"),
        ({"generator": "def generate(*_): 1 / 0"}, ["a.py", "--growth"], 3, "failed at size 1"),
    ],
)
def test_bad_input_gets_a_clear_error(space, hooks, arguments, code, error):
    space.problem(extra="sizes: 1-9", **hooks)
    space.write("a.py", RIGHT)
    outcome, _ = compare(space, *arguments)
    assert outcome.code == code
    assert error in outcome.json["error"]


def test_ctrl_c_while_timing_reports_what_there_is(space, tmp_path_factory):
    referee = """
        games = []

        def play(call, rng):
            games.append(call(a=1, b=2))
            open(f"game-{len(games)}", "w").close()
    """
    space.problem(cases="- {play: {}}", referee=referee, reference=RIGHT)
    scratch = tmp_path_factory.mktemp("scratch")
    env = os.environ | {"TMPDIR": str(scratch)}
    with space.start("compare", "sum", "--budget", "30", "--json", env=env) as process:
        while not any("game-3" in x for *_, x in os.walk(scratch)) and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        document = json.loads(process.communicate()[0])
    assert (process.returncode, document["interrupted"]) == (130, True)
    assert document["ranking"][0]["verdict"] == "AC"


def test_a_report_says_whose_judged_times_include_start_up(folder):
    folder.write("a.py", "print(3)")
    folder.write("a.c", '#include <stdio.h>\nint main() { puts("3"); }')
    folder.write("a.tests/1.in", "")
    folder.write("a.tests/1.ans", "3")
    runs = folder.judge("submit", "a.py", "a.c", "--json").json["runs"]
    assert [run["with_start_up"] for run in runs] == [False, True]
    assert "A judged time includes start-up in C." in folder.judge("submit", "a.py", "a.c").out
    assert "with start-up" in folder.judge("submit", "a.c", "--no-debug").out
    assert "start-up" not in folder.judge("submit", "a.py").out
