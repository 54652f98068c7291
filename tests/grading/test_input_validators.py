"""An input validator runs wherever `check_args` does."""

import pytest

SUM = "print(sum(map(int, input().split())))"
SMALL = "import sys\nsys.exit({good} if max(map(int, input().split())) <= 100 else {bad})"
CASES = "- {input: 1 2, expected: 3}\n- {name: big, input: 1000 2, expected: 1002}"
KATTIS = {"input_validators/v.py": SMALL.format(good=42, bad=43)}
PACKAGE = {"problem.yaml": "name: Sum", "data/secret/1.in": "1 2", "data/secret/1.ans": "3"}


def package(folder, files):
    for name, text in (PACKAGE | files).items():
        folder.write(f"pkg/{name}", text)
    return folder.submit(SUM, problem="pkg")


@pytest.mark.parametrize(("good", "bad"), [(0, 3), (42, 43), (42, 1)])
def test_a_written_case_that_it_rejects_is_bad_input(space, good, bad):
    space.problem(None, CASES, extra="input_validator: v.py", v=SMALL.format(good=good, bad=bad))
    outcome = space.submit(SUM)
    assert outcome.code == 2
    assert "cases.yaml:2: cases/big is not a valid case: v.py exited with" in outcome.json["error"]
    assert space.submit(SUM, "--case", "cases/1").verdicts == ["AC"]


def test_a_generated_case_that_it_rejects_is_the_problems_fault_and_stress_passes_it_over(space):
    settings = "input_validator: v.py\ngenerator: gen.py"
    files = {"gen": "import sys\nprint(sys.argv[1], 1)", "reference": SUM}
    cases = "- {seeds: 100-101}"
    space.problem(None, cases, extra=settings, v=SMALL.format(good=0, bad=3), **files)
    outcome = space.submit(SUM)
    assert (outcome.code, outcome.verdicts) == (3, ["AC", "JE"])
    assert "gen.py made an invalid case" in outcome.run["cases"][1]["message"]
    space.write("mine.py", "a, b = map(int, input().split())\nprint(min(a, 100) + b)")
    stressed = space.judge("stress", "mine.py", "--problem", "sum", "--seeds", "98-103")
    assert stressed.code == 0
    assert "skipped 3 invalid inputs" in stressed.err


def test_it_is_no_check_of_answers(space):
    space.problem(None, "- {input: 1 2}", extra="input_validator: v.py", v="")
    assert "nothing to check this case against" in space.submit(SUM).json["error"]


@pytest.mark.parametrize(
    ("files", "code"),
    [
        (KATTIS, 0),
        ({"input_validators/v.py": SMALL.format(good=0, bad=43)}, 2),  # only 42 accepts there
        (
            {"input_validators/v.py": SMALL.format(good=42, bad=43), "data/secret/1.in": "101 -98"},
            2,
        ),
        (
            {
                "input_validators/v/v.py": "exit(42 if input() == open('ok.txt').read() else 1)",
                "input_validators/v/ok.txt": "1 2",
            },
            0,
        ),
    ],
)
def test_a_packages_validators_run_in_place(folder, files, code):
    assert package(folder, files).code == code


def test_a_run_says_once_that_a_packages_validator_does_not_build(folder):
    second = {"data/secret/2.in": "2 2", "data/secret/2.ans": "4"}
    outcome = package(folder, second | {"input_validators/v.py": "this does not build"})
    (note,) = (each for each in outcome.run["notes"] if each["kind"] == "left-out")
    assert (outcome.code, outcome.verdicts) == (0, ["AC", "AC"])
    assert note["message"].startswith("An input validator is not run: cannot build v.py")


def test_check_args_alone_asks_no_answers_of_an_interactive_problem(space):
    files = {"validator": "def check_args(args): pass", "talk": "exit(input() != '3')"}
    space.problem(None, "- {input: 1 2}", extra="interactor: talk.py", **files)
    assert space.submit("print(3)").verdicts == ["AC"]


def test_an_input_that_passed_is_tried_again_once_it_or_the_validator_changes(folder):
    assert package(folder, KATTIS).code == 0
    assert package(folder, KATTIS | {"data/secret/1.in": "101 -98"}).code == 2
    assert package(folder, {"input_validators/v.py": "exit(43)"}).code == 2
