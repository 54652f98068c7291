import re
import shlex
import signal

import pytest
import yaml

NUMBERS = """
    def generate(rng, size):
        return {"a": [rng.randint(-9, 9) for _ in range(size)]}
"""
LINES = """
    def generate(rng, size):
        return {"input": " ".join(str(rng.randint(1, 99)) for _ in range(size)) + "\\n"}
"""


def solution(*lines):
    return "class Sum:\n    def add(self, a):\n" + "".join(f"        {line}\n" for line in lines)


RIGHT = solution("return sum(a)")
WRONG = solution("return sum(x for x in a if x < 9 or len(a) < 3)")
CRASHES = solution("assert min(a) > -5", "return sum(a)")
SMALLEST_WRONG = [0, 0, 9]


def summing(space, extra="sizes: 1-12", **hooks):
    hooks = {"generator": NUMBERS, "reference": RIGHT} | hooks
    hooks = {name: code for name, code in hooks.items() if code}
    space.problem("int add(int[] a)", "- {args: [[1, 2]], expected: 3}", extra=extra, **hooks)


def stress(space, source, *flags, json=True):
    space.write("mine.py", source)
    return space.judge("stress", "mine.py", "--problem", "sum", *flags, *["--json"] * json)


@pytest.mark.parametrize(
    ("name", "verdict", "first_line"),
    [
        ("first_only", "WA", [1, 1]),
        ("last_unchecked", "WA", [0]),
        ("needs_two_cells", "RE", [0]),
        ("negative_mines", "WA", [0, 0]),
        ("wrong_order", "WA", [1, 1]),
    ],
)
def test_each_wrong_minesweeper_is_caught_on_a_tiny_board(bundled, name, verdict, first_line):
    path = f"solutions/two_line_minesweeper/{name}.py"
    done = bundled.judge("stress", path, "--seeds", "98-600", "--json")
    failure = done.json["failure"]
    assert (done.code, failure["verdict"]) == (1, verdict)
    assert failure["args"] == {"firstLine": first_line}


def test_a_slow_solution_keeps_an_input_that_breaks_the_real_limit(bundled):
    path = "solutions/two_line_minesweeper/all_rows.py"
    done = bundled.judge("stress", path, "--time-limit", "0.3", "--seeds", "98", "--json")
    assert done.json["failure"]["message"] == "over the time limit of 0.3 s"
    assert len(done.json["failure"]["args"]["firstLine"]) > 14


def test_an_endless_loop_is_shrunk(space):
    summing(space)
    source = solution("for _ in range(10**9 if max(a) > 0 else 0): pass", "return sum(a)")
    failure = stress(space, source, "--time-limit", "0.3", "--seeds", "97").json["failure"]
    assert (failure["verdict"], failure["args"]) == ("TLE", {"a": [1]})


def test_a_right_solution_passes_every_seed_that_is_asked_for(space):
    summing(space)
    done = stress(space, RIGHT, "--seeds", "1-40")
    assert (done.code, done.json["tried"], done.json["failure"], done.err) == (0, 40, None, "")


def test_the_budget_ends_the_search(space):
    summing(space)
    done = stress(space, RIGHT, "--budget", "200ms", json=False)
    assert done.code == 0
    assert "no failure" in done.out
    assert "answers checked with reference.py" in done.out


def test_the_result_is_the_same_on_any_number_of_workers_and_from_the_rerun_command(space):
    summing(space, extra="sizes: 3-12")
    results = [stress(space, WRONG, "-j", jobs).json for jobs in (1, 3)]
    assert results[0]["tried"] == results[1]["tried"]
    rerun = re.search(r"rerun +judge (.*)", stress(space, WRONG, json=False).out)[1]
    results.append(space.judge(*shlex.split(rerun), "--json").json)
    for failure in (result["failure"] for result in results):
        assert failure["args"] == {"a": SMALLEST_WRONG}
        assert (failure["expected"], failure["answer"]) == (9, 0)


def test_shrinking_keeps_the_input_valid(space):
    validator = """
        from judge import InvalidCase
        def check_args(args):
            if 0 in args["a"] or len(args["a"]) < 2:
                raise InvalidCase("too plain")
    """
    summing(space, validator=validator)
    done = stress(space, CRASHES)
    assert sorted(done.json["failure"]["args"]["a"]) == [-5, 1]
    assert re.search(r"skipped \d+ invalid inputs from the generator: too plain", done.err)


def test_shrinking_keeps_the_verdict(space):
    summing(space)
    source = solution("return sum(a) + (len(a) > 3) + 0 * a[1]")
    failure = stress(space, source, "--seeds", "97").json["failure"]
    assert (failure["verdict"], failure["args"]) == ("WA", {"a": [0] * 4})


def test_without_a_reference_it_finds_crashes_and_says_that_answers_go_unchecked(space):
    generator = NUMBERS + '    UNCHECKED_CONSTRAINTS = ["a is \\x1b[2Ja tree."]\n'
    summing(space, reference=None, generator=generator)
    done = stress(space, WRONG, "--seeds", "90-110", json=False)
    assert done.code == 0
    assert "cannot check answers" in done.err
    assert "may break these constraints:\n  - a is \\x1b[2Ja tree." in done.err
    assert "the answers were not checked" in done.out

    done = stress(space, CRASHES, "--save")
    assert (done.code, done.json["failure"]["args"]) == (1, {"a": [-5]})
    assert "not saved: its right answer is not known" in done.err
    assert not (space.root / "testcases/sum/stress.yaml").exists()


def test_against_gives_the_expected_answers(space):
    summing(space, reference=None)
    space.write("brute.py", RIGHT)
    done = stress(space, WRONG, "--against", "brute.py", "--sizes", "3-3")
    assert (done.json["failure"]["expected"], done.json["checked_with"]) == (9, ["brute.py"])


def test_a_brute_force_that_is_too_slow_is_left_out_at_large_sizes(space):
    summing(space, extra="sizes: 1-20\nlimits: {time: 0.2}", reference=None)
    space.write("brute.py", solution("for _ in range(10**9 * (len(a) > 9)): pass", "return sum(a)"))
    source = solution("assert len(a) < 20", "return sum(a)")
    done = stress(space, source, "--against", "brute.py", "--seeds", "90-99", "-j", "1")
    assert done.json["failure"]["args"] == {"a": [0] * 20}
    assert "nothing checked the answers to 2 inputs" in " ".join(done.err.split())


@pytest.mark.parametrize(
    ("hooks", "flags", "code", "message"),
    [
        ({"generator": None}, [], 2, "generator.py: stress needs this file"),
        ({}, ["--sizes", "40-60"], 2, "outside sum's sizes, 1-12"),
        ({}, ["--against", "gone.py"], 2, "gone.py: cannot read it"),
        ({}, ["--against", "crashes.py"], 2, "crashes.py: it should give the right answer"),
        ({}, ["--against", "broken.py"], 2, "broken.py: it cannot be built"),
        ({"reference": CRASHES}, [], 3, "reference.py: it should give the right answer"),
        ({"generator": "def generate(rng, size): 1 / 0"}, [], 3, "ZeroDivisionError"),
        ({"generator": "def generate("}, [], 3, "generator.py raised SyntaxError"),
        ({"generator": "import os\ndef generate(*_): os._exit(7)"}, [], 3, "status 7"),
        ({"validator": "def validate(*_): 1 / 0"}, [], 3, "validator.py raised"),
        (
            {"validator": "import judge\ndef check_args(_): raise judge.InvalidCase('never')"},
            [],
            3,
            "made only invalid cases: never",
        ),
    ],
)
def test_what_is_not_the_solutions_fault_is_an_error(space, hooks, flags, code, message):
    summing(space, **hooks)
    space.write("crashes.py", CRASHES)
    space.write("broken.py", "def (")
    done = stress(space, RIGHT, *flags)
    assert done.code == code
    assert message in done.json["error"]


@pytest.mark.parametrize("source", ["def (", "class Other: pass"])
def test_a_solution_that_does_not_build_is_ce(space, source):
    summing(space)
    done = stress(space, source, "--save")
    assert (done.code, done.json["failure"]["verdict"], done.json["saved"]) == (1, "CE", None)


def test_a_whole_program_is_shrunk_and_saved(space):
    right = "print(sum(map(int, input().split())))"
    space.problem(None, '- {input: "1", expected: "1"}', generator=LINES, reference=right)
    done = stress(space, "print(sum(set(map(int, input().split()))))", "--save")
    assert done.json["failure"]["args"] == {"input": "1 1\n"}
    saved = yaml.safe_load((space.root / "testcases/sum/stress.yaml").read_text())
    assert [(case["input"], case["expected"]) for case in saved["cases"]] == [("1 1\n", "2\n")]


@pytest.mark.parametrize(
    "right",
    [
        "print(sum(map(int, open(0).read().split())))",
        "import os; os.write(1, b'%d' % sum(map(int, os.read(0, 999).split())))",
        "import sys; a = sys.stdin.buffer.read().split()\n"
        "out = open(1, 'w'); out.write(str(sum(map(int, a))))",
        "import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.buffer)\n"
        "print(sum(map(int, input().split()))); sys.exit()",
        "import threading\n"
        "threading.Thread(target=lambda: print(sum(map(int, input().split())))).start()",
        "import os; print(sum(map(int, input().split())), flush=True); os._exit(0)",
        "import sys; sys.n = getattr(sys, 'n', 0) + sum(map(int, input().split())); print(sys.n)",
    ],
)
def test_a_reference_program_may_read_write_and_end_in_any_way(space, right):
    space.problem(None, '- {input: "1", expected: "1"}', generator=LINES, reference=right)
    wrong_once_long = "a = input().split(); print(sum(map(int, a[:2])))"
    done = stress(space, wrong_once_long, "--seeds", "1-96", "-j", "1")
    assert done.json["tried"] > 10
    assert done.json["failure"]["args"] == {"input": "1 1 1\n"}


def test_a_game_is_found_and_saved_by_its_seed(space):
    referee = """
        from judge import WrongAnswer
        def play(call, rng, most):
            a = [rng.randrange(most)]
            if call(a=a) != a[0]:
                raise WrongAnswer(f"lost at {a[0]}")
    """
    space.problem("int add(int[] a)", "- {seeds: 1-1, play: {most: 30}}", referee=referee)
    source = solution("return a[0] + (a[0] == 29)")
    done = stress(space, source, "--save")
    assert done.json["failure"]["message"] == "lost at 29"
    again = space.submit(source, "--case", done.json["saved"])
    assert again.case["message"] == "lost at 29"


@pytest.mark.parametrize(
    ("before", "stem"),
    [
        (b"# mine\ncases:\n  - {args: [[5]], expected: 5}  # no newline", "stress"),
        (b"\xef\xbb\xbf- args: [[5]]\r\n  expected: 5\r\n", "stress"),
        (b"cases:\n", "stress"),
        (b"cases: [{args: [[5]], expected: 5}]\n", "stress-2"),
        (b"cases:\n  - {args: [[5]], expected: 5}\nformat: 1\n", "stress-2"),
        ("- {args: [[5]], expected: 5}\n".encode("utf-16"), "stress-2"),
    ],
)
def test_saving_leaves_what_is_there(space, before, stem):
    summing(space)
    path = space.write("testcases/sum/stress.yaml", before)
    saved = stress(space, CRASHES, "--save", "--sizes", "1-1").json["saved"]
    assert saved.startswith(f"{stem}/seed-")
    assert path.read_bytes().startswith(before)
    assert stem == "stress" or path.read_bytes() == before
    assert space.submit(CRASHES, "--case", saved).case["args"] == {"a": [-5]}


def test_a_failure_is_saved_once_and_another_from_the_same_seed_gets_its_own_name(space):
    summing(space)
    sources = [solution("return 1000")] * 2 + [solution("return sum(a) + (len(a) > 1)")]
    ids = [stress(space, source, "--seeds", "97", "--save").json["saved"] for source in sources]
    assert ids == ["stress/seed-97", "stress/seed-97", "stress/seed2-97"]
    assert space.submit(RIGHT).verdicts == ["AC"] * 3


def test_a_class_failure_on_a_bundled_problem_is_saved_beside_the_solution(folder):
    folder.write("any.py", "class TwoLineMinesweeper:\n    def solve(self, line): return []")
    named = folder.judge("stress", "any.py", "--save", "--problem", "two_line")
    assert (named.code, "read-only" in named.err) == (2, True)
    found = folder.judge("stress", "any.py", "--save", "--sizes", "37-37", "--json").json
    assert (folder.root / "any.tests/stress-1.in").read_text().count("\n") == 1
    again = folder.judge("submit", "any.py", "--case", found["saved"], "--json")
    assert (again.case["verdict"], again.case["args"]) == ("WA", found["failure"]["args"])


def test_ctrl_c_prints_what_was_tried(space):
    summing(space, generator=NUMBERS.replace("return", "print('asked'); return"))
    space.write("mine.py", RIGHT)
    with space.start("stress", "mine.py", "--budget", "30") as process:
        process.stderr.readline()
        process.send_signal(signal.SIGINT)
        out, _ = process.communicate(timeout=20)
    assert process.returncode == 130
    assert "interrupted" in out


def test_a_reference_that_keeps_state_between_calls_blames_no_right_solution(space):
    keeps_total = solution("self.total = getattr(self, 'total', 0) + sum(a)", "return self.total")
    summing(space, reference=keeps_total)
    outcome = stress(space, RIGHT, "--seeds", "1-40")
    assert (outcome.code, outcome.json["tried"], outcome.json["failure"]) == (0, 40, None)


def test_a_hook_that_dies_leaves_its_seed(space):
    summing(space)
    space.write(
        "problems/sum/validator.py",
        "import os\ndef validate(args, *_):\n if args['a'][1:]: os._exit(9)",
    )
    outcome = stress(space, RIGHT)
    failure = outcome.json["failure"]
    assert (outcome.code, failure["verdict"], failure["seed"]) == (3, "JE", 13)
    assert "judge stress mine.py --seeds 13" in stress(space, RIGHT, json=False).out
