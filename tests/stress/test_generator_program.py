"""`stress --generator`, in a folder with no problem and no tests."""

import shlex

import pytest

RIGHT = "input(); print(sum(map(int, input().split())))"
WRONG = "input(); print(sum(x for x in map(int, input().split()) if x < 90))"
BODY = "\nn = {0}randint(1, 9); print(n); print(*[{0}randint(1, 99) for _ in range(n)])"
CPP = """
    #include <cstdio>
    #include <cstdlib>
    int main(int, char **arguments) {
        srand(atoi(arguments[1]));
        int n = 1 + rand() % 20;
        printf("%d\\n", n);
        while (n--) printf("%d ", 80 + rand() % 20);
    }
"""


def drawn(text):
    """A generator of this one input. It draws, so that shrinking does not try 1,000 more seeds."""
    return f"import random\nprint(random.choice([{text!r}]))"


@pytest.fixture
def stress(folder):
    folder.write("a.py", WRONG)
    folder.write("brute.py", RIGHT)

    def run(generator, *flags, name="gen.py", against=("--against", "brute.py")):
        folder.write(name, generator)
        return folder.judge("stress", "a.py", "--generator", name, *against, *flags)

    run.folder = folder
    return run


@pytest.mark.parametrize(
    ("start", "prefix"),
    [
        ("import random, sys; random.seed(int(sys.argv[1]))", "random."),
        ("from random import *; import sys; seed(sys.argv[1])", ""),
        ("import random, sys; rng = random.Random(int(sys.argv[1]))", "rng."),
        ("import random", "random."),
        ("import random, time; random.seed(time.time_ns())", "random."),
    ],
)
def test_a_python_generator_shrinks_however_it_is_seeded(stress, start, prefix):
    outcome = stress(start + BODY.format(prefix), "--json")
    assert (outcome.code, outcome.json["failure"]["args"]) == (1, {"input": "1\n90\n"})


def test_any_other_gives_the_shortest_failure_found_and_its_seed_repeats_it(stress):
    outcome = stress(CPP, name="gen.cpp")
    rerun = next(line for line in outcome.out.splitlines() if "rerun" in line)
    again = stress.folder.judge(*shlex.split(rerun)[2:], "--json").json
    assert (again["tried"], again["failure"]["args"]["input"].split()[0]) == (1, "1")


def test_a_saved_failure_is_a_test_from_then_on(stress):
    assert stress("import random" + BODY.format("random."), "--save").code == 1
    case = stress.folder.judge("submit", "a.py", "--json").case
    assert (case["verdict"], case["args"], case["expected"]) == ("WA", {"input": "1\n90\n"}, "90\n")


def test_a_checker_can_stand_in_for_a_right_solution_only_if_it_needs_no_answer(stress):
    flags = ["--checker", "chk.py", "--json"]
    stress.folder.write("chk.py", "import sys; sys.exit(open(sys.argv[2]).read() == '0\\n')")
    assert stress(drawn("1\n95"), *flags, against=()).json["failure"]["verdict"] == "WA"
    stress.folder.write(
        "chk.py", "import sys; sys.exit(len({open(x).read() for x in sys.argv[2:]}) - 1)"
    )
    outcome = stress(drawn("1\n95"), *flags, against=())
    assert (outcome.code, "--against" in outcome.err) == (2, True)


@pytest.mark.parametrize(
    ("generator", "words"),
    [("1 / 0", "gen.py raised ZeroDivisionError"), ("pass", "no input"), ("exit(5)", "with 5")],
)
def test_a_broken_generator_is_not_the_solutions_fault(stress, generator, words):
    outcome = stress(generator, "--json")
    assert (outcome.code, outcome.json["failure"]["seed"]) == (3, 1)
    assert words in outcome.json["error"]


def test_a_generator_hook_may_return_plain_text(space):
    hook = "def generate(rng, size): return f'1\\n{rng.randint(1, 99)}\\n'"
    space.problem(None, "- {seeds: 1-2}", generator=hook, reference=RIGHT)
    space.write("a.py", WRONG)
    outcome = space.judge("stress", "a.py", "--problem", "sum", "--json")
    assert outcome.json["failure"]["args"] == {"input": "1\n90\n"}
