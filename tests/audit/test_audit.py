import os
import pty
import signal
import time

import pytest

# The number of values that are at least 5.
COUNT = {
    "py": "a = list(map(int, input().split()))\nprint(sum(x >= 5 for x in a))\n",
    "cpp": """#include <cstdio>
int main() {
    int x, count = 0;
    while (scanf("%d", &x) == 1) count += x >= 5;
    printf("%d", count);
}""",
    "java": """public class Main {
    public static void main(String[] args) throws Exception {
        int count = 0;
        for (byte digit : System.in.readAllBytes()) count += digit >= '5' ? 1 : 0;
        System.out.println(count);
    }
}""",
}
NUMBERS = "def generate(rng, size): return ' '.join(str(rng.randint(1, 9)) for _ in range(size))"
WEAK = "- {input: 1 9 7, expected: 2}\n- {input: 2 3 8, expected: 1}"
STRONG = f"{WEAK}\n- {{input: 4 5 5, expected: 2}}"


def counting(space, cases=WEAK, extra="", suffix="py", **hooks):
    hooks = {name: code for name, code in ({"generator": NUMBERS} | hooks).items() if code}
    space.problem(None, cases, name="count", extra=extra, **hooks)
    space.write(f"problems/count/reference.{suffix}", COUNT[suffix])


def audit(space, *flags):
    return space.judge("audit", "count", "--json", "--budget", "200", *flags)


def messages(outcome, kind):
    return [each["message"] for each in outcome.json["findings"] if each["kind"] == kind]


@pytest.mark.parametrize("suffix", COUNT)
def test_a_gap_is_proved_by_a_shrunk_input_and_closed_by_saving(space, suffix):
    counting(space, suffix=suffix)
    outcome = audit(space, "--save")
    (gap,) = outcome.json["findings"]
    assert (outcome.code, gap["kind"], gap["mistake"]) == (1, "weak-tests", "> for >=")
    assert COUNT[suffix].split("\n")[gap["line"] - 1].strip() == gap["before"]
    assert gap["failure"]["args"] == {"input": "5"}
    assert outcome.json["saved"] == [f"audit/{number}" for number in range(1, 6)]
    wrong = COUNT[suffix].replace(gap["before"], gap["after"])
    failed = space.submit(wrong, "--case", "audit/1", name=f"a.{suffix}", problem="count")
    assert failed.verdicts == ["WA"]


def test_good_tests_leave_nothing_to_find_or_save(space):
    counting(space, STRONG)
    outcome = audit(space, "--save")
    assert outcome.json["mutants"] == {"caught": 1, "exposed": 0, "unknown": 0}
    assert (outcome.code, outcome.json["findings"], outcome.json["saved"]) == (0, [], [])


NO_FIVES = """
    import judge
    def check_args(args):
        if "5" in args["input"]:
            raise judge.InvalidCase("a five")
"""


@pytest.mark.parametrize(
    "hooks", [{"generator": ""}, {"validator": NO_FIVES, "extra": "sizes: 25-50"}]
)
def test_a_mutant_that_no_valid_input_exposes_is_unknown_and_no_gap(space, hooks):
    counting(space, **hooks)
    outcome = audit(space)
    assert outcome.json["mutants"] == {"caught": 0, "exposed": 0, "unknown": 1}
    assert (outcome.code, outcome.json["findings"]) == (0, [])


def test_a_file_is_audited_on_the_tests_beside_it(folder):
    folder.write("a.py", COUNT["py"])
    folder.write("a.tests/1.in", "1 9\n")
    folder.write("a.tests/1.ans", "1\n")
    folder.write("gen.py", "import random\nprint(*(random.randint(1, 9) for _ in range(3)))")
    outcome = folder.judge("audit", "a.py", "--generator", "gen.py", "--save")
    assert outcome.code == 1
    assert "    - print(sum(x >= 5 for x in a))\n    + print(sum(x > 5 for x in a))" in outcome.out
    assert "5" in (folder.root / "a.tests/audit-1.in").read_text()
    assert folder.judge("audit", "a.py", "--generator", "gen.py").code == 0


def test_a_class_with_a_validator_is_audited(space):
    right = "class Sum:\n    def add(self, a):\n        return sum(x >= 5 for x in a)"
    generator = "def generate(rng, size): return {'a': [rng.randint(1, 9) for _ in range(size)]}"
    validator = """
        import judge
        def validate(args, answer, expected):
            if answer != len([x for x in args["a"] if x > 4]):
                raise judge.WrongAnswer("miscounted")
    """
    hooks = {"reference": right, "generator": generator, "validator": validator}
    space.problem("int add(int[] a)", "- {args: [[1, 9]]}\n- {args: [[7, 8]]}", **hooks)
    (gap,) = space.judge("audit", "sum", "--json").json["findings"]
    assert (gap["failure"]["args"], gap["failure"]["message"]) == ({"a": [5]}, "miscounted")


def test_a_wrong_solution_that_passes_is_itself_a_gap(space):
    counting(space)
    space.write("mine.py", COUNT["py"].replace(">= 5", ">= 7"))
    outcome = space.judge("audit", "mine.py", "--problem", "count", "--json")
    assert outcome.code == 1
    assert any("it passes the tests, but" in each for each in messages(outcome, "weak-tests"))


def test_invalid_and_repeated_cases_are_named_with_their_lines(space):
    counting(space, f"{STRONG}\n- {{input: 1 9 7}}", generator="", validator=NO_FIVES)
    outcome = audit(space)
    found = [(each["kind"], each["line"]) for each in outcome.json["findings"]]
    assert (outcome.code, found) == (1, [("invalid-input", 3), ("repeated-case", 4)])


VALIDATORS = {
    "validator.py": """
        def check_args(args):
            for value in map(int, args["input"].split()):
                assert 1 <= value <= 10**2 and value < 10
                if value > 1:
                    assert value != 0
        def unused(n):
            return n < 7
    """,
    "valid.py": """
        import sys
        MOST = 100
        sys.exit(any(x < 1 or x > MOST or x >= 10 for x in map(int, input().split())))
    """,
    "valid.cpp": """
        #include <cstdio>
        int x; bool readInt(int low, int high) { return low <= x && x <= high; }
        int main() { while (scanf("%d", &x) > 0) if (!readInt(1, 100) || x > 9) return 1; }
    """,
}


@pytest.mark.parametrize(
    ("name", "unreached"),
    [
        ("validator.py", "10**2 in `1 <= value <= 10**2`"),
        ("valid.py", "MOST in `x > MOST`"),
        ("valid.cpp", "100 in `readInt(1, 100)`"),
    ],
)
def test_a_bound_that_no_case_reaches_is_named(space, name, unreached):
    counting(space, STRONG, f"input_validator: {name}" * (name != "validator.py"), generator="")
    space.write(f"problems/count/{name}", VALIDATORS[name])
    outcome = audit(space)
    (finding,) = outcome.json["findings"]
    assert (outcome.code, finding["message"]) == (0, f"no case reaches the {unreached}")
    assert (finding["file"], finding["line"]) == (f"problems/count/{name}", 3)


def test_tests_that_are_all_small_get_large_cases(space):
    counting(space, STRONG, "sizes: 1-100")
    outcome = audit(space, "--save")
    assert "the largest size have 199" in messages(outcome, "unreached-bound")[0]
    assert (outcome.code, len(outcome.json["saved"])) == (0, 4)
    assert audit(space).json["findings"] == []


@pytest.mark.parametrize(
    ("wrong_if", "faults"),
    [
        ("answer.split() != expected.split()", []),
        ("not expected.startswith(answer.strip())", ["an empty output", "its end cut off"]),
        ("len(answer.split()) != 2", ["the output of cases/1 on all 2"]),
        ("[*map(int, answer.split())] != [*map(int, expected.split())]", ["ValueError"]),
    ],
)
def test_a_checker_is_tried_on_wrong_outputs(space, wrong_if, faults):
    validator = f"""
        import judge
        def validate(args, answer, expected):
            if {wrong_if}:
                raise judge.WrongAnswer
    """
    cases = "- {input: 1 2, expected: 1 2}\n- {input: 3 4, expected: 3 4}"
    space.problem(None, cases, name="count", validator=validator, reference="print(input())")
    outcome = audit(space)
    found = messages(outcome, "weak-checker")
    assert outcome.code == bool(faults)
    assert all(fault in message for fault, message in zip(faults, found, strict=True))


def spinning(seconds):
    return f"import time\nwhile time.process_time() < {seconds}: pass\n{COUNT['py']}"


@pytest.mark.parametrize(
    ("accepted_s", "slow_s", "kinds", "suggested"),
    [(0, 2, [], 0.3), (0.17, 2, ["time-limit"], 0.4), (0, 0.13, ["weak-tests"], 0.08)],
)
def test_the_time_limit_lies_well_between_the_solutions(
    space, accepted_s, slow_s, kinds, suggested
):
    counting(space, "- {input: 4 5, expected: 1}", "limits: {time: 0.3}")
    space.write("solutions/count/fair.py", spinning(accepted_s))
    space.write("solutions/count/slow.py", f"# expect: TLE\n{spinning(slow_s)}")
    document = audit(space).json
    assert [each["kind"] for each in document["findings"]] == kinds
    assert document["time_limit"]["suggested_s"] == pytest.approx(suggested, rel=0.15)


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("a.py", "print(0)", "needs an accepted solution, and this gets WA on cases/1"),
        ("a.py", "print(", "this gets CE"),
        ("a.rb", "puts 0", "in Python, C, C++ or Java"),
    ],
)
def test_only_an_accepted_solution_in_a_known_language_is_audited(space, name, source, cause):
    counting(space)
    space.write(name, source)
    outcome = space.judge("audit", name, "--problem", "count")
    assert (outcome.code, cause in outcome.err) == (2, True), outcome.err


def with_many_slow_mutants(space):
    counting(space, "- {input: 4 5, expected: 1}", generator="")
    steps = "".join(f"y = {number} < 0\n" for number in range(300))
    space.write(
        "problems/count/reference.py", f"import time\ntime.sleep(0.3)\n{steps}{COUNT['py']}"
    )


def test_the_budget_ends_an_audit_and_the_report_says_so(space):
    with_many_slow_mutants(space)
    document = audit(space, "--budget", "6").json
    assert document["unfinished"] == ["testing mutants"]
    assert 0 < sum(document["mutants"].values()) == 601 - document["untried"] < 100
    assert audit(space, "--budget", "0.1").code == 2


def test_progress_is_shown_and_ctrl_c_gives_the_results_so_far(space):
    with_many_slow_mutants(space)
    ours, theirs = pty.openpty()
    with space.start("audit", "count", stderr=theirs) as process:
        os.close(theirs)
        shown, deadline = b"", time.monotonic() + 60
        while b"testing mutants" not in shown and time.monotonic() < deadline:
            shown += os.read(ours, 4096)
        process.send_signal(signal.SIGINT)
        out, _ = process.communicate(timeout=60)
    os.close(ours)
    assert (process.returncode, b"testing mutants" in shown) == (130, True)
    assert "more mutants were not judged" in out


def test_the_page_shows_each_gap_as_text(space, open_page):
    counting(space)
    marked = COUNT["py"].replace("in a))", "in a))  # <script>alert(1)</script>")
    space.write("problems/count/reference.py", marked)
    assert audit(space, "--html", "audit.html").code == 1
    page = open_page(space.root / "audit.html")
    assert "+ print(sum(x > 5 for x in a))  # <script>" in page.inner_text(".gap")
    assert "0 caught, 1 exposed, 0 unknown" in page.inner_text("body")
