import os
import sys

import pytest

RIGHT = "class Sum:\n    def add(self, a, b): return a + b"
TWO_CASES = "- {args: [1, 2]}\n- {args: [5, 5]}"
COUNTER = """
    class Sum:
        total = 0
        def add(self, a, b):
            self.total += 6 // a + b
            return self.total
"""


def validator(body):
    return f"import judge, os\ndef validate(args, answer, expected):\n    if args['a'] == 1: {body}"


def test_a_broken_validator_is_je_and_costs_one_case(space):
    table = [
        ("1 / 0", "validator.py raised ZeroDivisionError", "validator.py:3 in validate"),
        ("exit(0)", "validator.py raised SystemExit", "validator.py:4"),
        ("raise judge.InvalidCase('x')", "InvalidCase", "validator.py:5"),
        ("return answer == 3", "should return a finite score or None", ""),
        ("return 10**400", "should return a finite score or None", ""),
        ("return float('nan')", "should return a finite score or None", ""),
        ("import time; time.sleep(30)", "validator.py did not finish in 0.5 s", "time.sleep(30)"),
        ("[None for _ in range(10**9) if not _]", "did not finish in 0.5 s", "validator.py:10"),
        ("os._exit(7)", "validator.py exited with status 7", ""),
        ("os.kill(os.getpid(), 9)", "killed by signal 9", ""),
    ]
    source = "import judge, os\ndef validate(args, answer, expected):\n"
    source += "".join(f"    if args['a'] == {n}: {row[0]}\n" for n, row in enumerate(table, 1))
    cases = "".join(f"- args: [{n + 1}, 2]\n- args: [0, 0]\n" for n in range(len(table)))
    space.problem(cases=cases, extra="limits: {hooks: 0.5}", validator=source)
    outcome = space.submit(RIGHT, "-j1")
    assert (outcome.code, outcome.verdicts) == (3, ["JE", "AC"] * len(table))
    assert table[0][1] in outcome.json["error"]
    for case, (body, message, place) in zip(outcome.run["cases"][::2], table, strict=True):
        assert (message in case["message"], place in case["traceback"]) == (True, True), body


def test_a_hook_that_swallows_its_timeout_is_still_stopped(space):
    stubborn = """
        import time
        def validate(args, answer, expected):
            for _ in range(300 * (args["a"] == 1)):
                try: time.sleep(0.1)
                except BaseException: pass
    """
    space.problem(cases=TWO_CASES, extra="limits: {hooks: 0.3}", validator=stubborn)
    outcome = space.submit(RIGHT, "-j1")
    assert outcome.verdicts == ["JE", "AC"]
    assert "did not finish" in outcome.case["message"]
    assert "validator.py" in outcome.case["message"]


def test_a_validator_rejects_scores_and_may_print(space):
    body = "print('noise'); raise judge.WrongAnswer('too small')\n    return answer / 4"
    space.problem(cases=TWO_CASES, extra="score: maximize", validator=validator(body))
    run = space.submit(RIGHT).run
    assert (run["verdict"], run["message"], run["score"]) == ("WA", "too small", 2.5)
    assert [case["score"] for case in run["cases"]] == [0, 2.5]
    space.problem(cases=TWO_CASES, extra="score: minimize", validator=validator(body))
    assert space.submit(RIGHT).run["score"] is None


def test_a_hook_cannot_change_what_the_next_solution_gets(space):
    clears = "import judge\ndef validate(args, answer, expected):\n    args['a'].clear()\n"
    clears += "    if answer != 2: raise judge.WrongAnswer('changed')"
    space.problem("int add(int[] a)", "- {args: [[1, 2]]}", validator=clears)
    for name in "xy":
        space.write(f"solutions/sum/{name}.py", "class Sum:\n    def add(self, a): return len(a)")
    assert space.judge("matrix", "-j1").code == 0


def test_two_problems_may_have_siblings_of_one_name(space):
    check = "import judge, rules\ndef validate(args, answer, expected):\n    return rules.SCORE"
    for name, score in (("one", 1), ("two", 2)):
        space.problem(name=name, extra="score: maximize", validator=check, rules=f"SCORE = {score}")
        space.write(f"solutions/{name}/mine.py", RIGHT)
    assert [run["score"] for run in space.judge("matrix", "-j1", "--json").json["runs"]] == [1, 2]


def test_the_reference_supplies_a_missing_answer(space):
    space.problem(cases=TWO_CASES, reference=RIGHT)
    outcome = space.submit("class Sum:\n    def add(self, a, b): return 3")
    assert outcome.verdicts == ["AC", "WA"]
    assert outcome.run["cases"][1]["expected"] == 10
    space.write("problems/sum/reference.py", "class Sum:\n    def add(self, a, b): return a // 0")
    outcome = space.submit(RIGHT)
    assert outcome.code == 3
    assert "the reference, reference.py, got RE" in outcome.json["error"]


def test_invalid_arguments_blame_the_test_file_or_the_generator(space):
    check = (
        "import judge\ndef check_args(args):\n    if args['a'] > 4: raise judge.InvalidCase('big')"
    )
    generator = "def generate(rng, size): return {'a': size, 'b': 0}"
    space.problem(cases=TWO_CASES, validator=check, generator=generator, reference=RIGHT)
    outcome = space.submit(RIGHT)
    assert outcome.code == 2
    assert outcome.json["error"] == "testcases/sum/cases.yaml:2: cases/2 is not a valid case: big"
    space.write("testcases/sum/cases.yaml", "- generate: {size: 4}\n- generate: {size: 5}")
    assert space.submit(RIGHT).verdicts == ["AC", "JE"]


def test_generated_cases_depend_on_their_seed_alone(space):
    import random

    generator = (
        "def generate(rng, size, shift=0): return {'a': rng.randrange(999), 'b': size + shift}"
    )
    cases = "- {name: r, seeds: 3-4, generate: {shift: 1}, expected: -1}"
    space.problem(cases=cases, extra="sizes: 1-7", generator=generator)
    for flags, seeds in (([], [3, 4]), (["--seeds=9-9"], [9]), (["--case=cases/r-77"], [77])):
        results = space.submit(RIGHT, *flags).run["cases"]
        assert [(case["id"], case["args"]) for case in results] == [
            (f"cases/r-{seed}", {"a": random.Random(seed).randrange(999), "b": 8}) for seed in seeds
        ]
    first = space.submit(RIGHT, "--seeds=random:3")
    again = space.submit(RIGHT, "--seeds", first.json["seeds"])
    assert [c["args"] for c in first.run["cases"]] == [c["args"] for c in again.run["cases"]]


@pytest.mark.parametrize(
    ("play", "verdict", "message"),
    [
        ("return call(a=1, b=0) + call(a=2, b=0)", "AC", ""),
        ("call(a=1, b=0); raise judge.WrongAnswer('bad move')", "WA", "bad move"),
        ("call(a=1, b=0); call(a=0, b=0)", "RE", "ZeroDivisionError"),
        ("try: call(a=0, b=0)\n    except BaseException: return 5", "RE", "ZeroDivisionError"),
        ("call(a='1', b=0)", "JE", "a is '1', but a is int"),
        ("call(a=1, b=0); 1 / 0", "JE", "referee.py raised ZeroDivisionError"),
    ],
)
def test_a_referee_talks_to_one_instance(space, play, verdict, message):
    referee = f"import judge\ndef play(call, rng):\n    {play}"
    space.problem(cases="- {seeds: 1-2, play: {}}", extra="score: maximize", referee=referee)
    outcome = space.submit(COUNTER, "-j1")
    assert outcome.verdicts == [verdict] * 2
    assert message in outcome.run["message"]
    assert outcome.run["score"] == (30 if verdict == "AC" else 0)


def test_a_games_seed_never_reaches_the_solution(space):
    referee = "def play(call, rng): return call(a=0, b=0)"
    space.problem(cases="- {seeds: 987654321, play: {}}", referee=referee)
    source = """
        import sys
        class Sum:
            def add(self, a, b):
                return repr([sys._getframe(n).f_locals for n in (1, 2, 3)]).count("987654321")
    """
    run = space.submit(source).run
    assert (run["message"], run["score"]) == ("", 0)


def test_a_games_calls_share_its_limits(space):
    referee = "def play(call, rng):\n    for _ in range(1500): call(a=1, b=1)"
    space.problem(cases="- play: {}", extra="limits: {time: 0.5, wall: 0.6}", referee=referee)
    source = "import time\nclass Sum:\n    def add(self, a, b): return time.sleep(0.004) or 1"
    assert space.submit(source).verdicts == ["TLE"]


def test_a_generator_may_return_numpys_arrays_and_numbers(space):
    generator = """
        import numpy
        def generate(rng, size): return {"a": numpy.arange(3), "b": numpy.int64(4)}
    """
    space.problem("int add(int[] a, int b)", "- {generate: {}, expected: 7}", generator=generator)
    assert space.submit("class Sum:\n    def add(self, a, b): return sum(a) + b").verdicts == ["AC"]


def test_only_a_real_hang_counts_towards_skipping(space):
    failing = "def validate(args, answer, expected): raise ValueError('it did not finish')"
    space.problem(cases="- {args: [1, 2]}\n" * 5, validator=failing)
    assert space.submit(RIGHT).verdicts == ["JE"] * 5


SPIN = "import time\nend = time.process_time() + 0.15\nwhile time.process_time() < end: pass"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells of waits for a core")
def test_a_hook_is_not_charged_for_waiting_for_a_core(space):
    spinning = f"def validate(args, answer, expected): exec({SPIN!r}, {{}})"
    space.problem(cases="- {args: [1, 2]}\n" * 8, extra="limits: {hooks: 0.6}", validator=spinning)
    core = {min(os.sched_getaffinity(0))}
    outcome = space.submit(RIGHT, "-j8", preexec_fn=lambda: os.sched_setaffinity(0, core))
    assert outcome.verdicts == ["AC"] * 8


@pytest.mark.parametrize("command", ["submit", "stress"])
def test_a_referee_for_a_whole_program_is_the_problems_mistake(space, command):
    space.problem(None, "- {seeds: 1-2}", referee="def play(call, rng): call(input='')")
    space.write("mine.py", "print(1)")
    outcome = space.judge(command, "mine.py", "--problem", "sum")
    assert outcome.code == 2
    assert "problems/sum/referee.py: a referee calls a class's method" in outcome.err
