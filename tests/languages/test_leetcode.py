"""LeetCode's kinds of problem in each language, from the solutions in leetcode/."""

import json
import os
import shutil
from pathlib import Path

import pytest

LANGUAGES = pytest.mark.parametrize("suffix", ["py", "cpp", "java"])
CYCLE = "has a cycle: its nodes lead back to an earlier one"

# For each kind: its settings, and cases as arguments, the expected answer and the message.
METHODS = {
    "list": (
        "signature: ListNode flip(ListNode head, int how)",
        [
            ([[1, 2, -(2**31)], 0], [-(2**31), 2, 1], ""),
            ([[], 0], [], ""),
            ([[1, 2], 0], [1, 2], "answer[0] is 2, not 1"),
            ([[1, 2, 3], 1], [1], f"the answer {CYCLE}"),
        ],
    ),
    "void": (
        "signature: void turn(long times, String[][] grid)\nanswer: grid",
        [
            ([1, [["a", "b"], ["c", "d"]]], [["c", "d"], ["a", "b"]], ""),
            ([2, [["a"], ["b"]]], [["b"], ["b"]], 'answer[0][0] is "a", not "b"'),
        ],
    ),
    "first k": (
        "signature: int keepOdd(long[] nums, int extra)\nanswer: nums[:k]\nany_order: outer",
        [
            ([[1, 2, 3, 4], 0], [3, 1], ""),
            ([[2], 0], [], ""),
            ([[1, 3], -1], [1, 3], "the answer lacks 3"),
            ([[1], 1], [1], "it returned k = 2, but nums has no first 2 elements"),
            ([[1], -2], [1], "it returned k = -1, but nums has no first -1 elements"),
        ],
    ),
    "nodes by value": (
        "signature: TreeNode parentOf(TreeNode root, TreeNode[] nodes)\n"
        "nodes: {nodes: root, return: root}",
        [
            ([[5, 6, 7, None, 8, 9], [6, 9]], 7, ""),
            ([[5, 6, 7, None, 8, 9], [40, 8]], 6, ""),
            ([[5, 6], [40]], None, ""),
            ([[5, 6], [5]], 6, "the answer is null, not the node 6"),
        ],
    ),
    "a node of a hidden list": (
        "signature: void drop(ListNode node)\nnodes: {node: head}",
        [([[4, 5, 6], 5], [4, 6], ""), ([[4, 5, 6], 4], [5, 6], "")],
    ),
    "cycle": (
        "signature: ListNode entrance(ListNode head)\ncycle: pos",
        [
            ([[3, 3, 3, 3], 2], 2, ""),
            ([[3], 0], 0, ""),
            ([[3, 4], -1], -1, ""),
            ([[], -1], -1, ""),
            ([[99], 0], 0, "the answer is a node that is not in head"),
        ],
    ),
}

SHELF = """\
class: Shelf
limits: {time: 0.5}
operations:
  - Shelf(TreeNode root, String[] labels)
  - TreeNode tree()
  - void grow(long value)
  - void tangle()
  - String[][] letters()
  - double mean(long[] numbers)
  - ListNode[] split(ListNode[] lists)
  - boolean[][] signs(long[][] rows)
  - long misbehave(int how)
"""
# For each case: its operations after the constructor, each with arguments and an expected answer.
OPERATIONS = {
    "types": [
        ("letters", [], [["a", "b"], []]),
        ("mean", [[2**40, 1, 0]], 366503875925.66667),
        ("mean", [[1, 0, 0]], 0.33333),
        ("split", [[[1, 2], [], [3]]], [[3], [], [1, 2]]),
        ("signs", [[[1, -1], []]], [[True, False], []]),
    ],
    "shared-subtrees": [
        ("tree", [], [1, 2]),
        ("grow", [3], None),
        ("tree", [], [1, 3, None, 2, 2]),
    ],
    "wrong": [("grow", [3], None), ("tree", [], [1, 3, None, 2])],
    "cycle": [("grow", [3], None), ("tangle", [], None), ("tree", [], []), ("tangle", [], None)],
    "crash": [("misbehave", [0], 7), ("misbehave", [5], 7), ("tangle", [], None)],
    "hang": [("misbehave", [0], 7), ("misbehave", [1], 7)],
}
CHAINS = """
LIST = list(range(100_000))
TREE = [0] + [each for value in LIST[1:] for each in (None, value)]
def generate(rng, size):
    return {"operations": ["Shelf", "tree", "split"], "arguments": [[TREE, []], [], [[LIST]]]}
def validate(args, answer, expected):
    assert answer == [None, TREE, [LIST]]
"""


def solution(name, suffix):
    return (Path(__file__).with_name("leetcode") / f"{name}.{suffix}.txt").read_text()


def write_problem(space, settings, cases):
    space.write("problems/sum/problem.yaml", settings)
    space.write("testcases/sum/cases.yaml", json.dumps(cases))


def judge_method(space, signature, cases, source, *flags, name="mine.py"):
    settings = f"style: leetcode\nclass: Solution\n{signature}"
    write_problem(space, settings, [{"args": args, "expected": want} for args, want, *_ in cases])
    return space.submit(source, *flags, name=name).run


def shelf_case(name, steps):
    names, arguments, expected = zip(("Shelf", [[1, 2], ["ab", ""]], None), *steps, strict=True)
    return {"name": name, "args": [names, arguments], "expected": expected}


@LANGUAGES
@pytest.mark.parametrize("kind", METHODS)
def test_a_method_gets_its_arguments_and_gives_its_answer_as_on_the_site(space, kind, suffix):
    settings, cases = METHODS[kind]
    run = judge_method(space, settings, cases, solution("methods", suffix), name=f"mine.{suffix}")
    wanted = [("WA" if message else "AC", message) for _, _, message in cases]
    assert [(case["verdict"], case["message"]) for case in run["cases"]] == wanted, run["message"]


@LANGUAGES
def test_a_design_class_is_called_in_sequence_and_a_failure_names_the_operation(space, suffix):
    cases = list(map(shelf_case, OPERATIONS, OPERATIONS.values()))
    write_problem(space, SHELF.replace("0.5", "5"), cases[:-1])
    run = space.submit(solution("shelf", suffix), name=f"mine.{suffix}").run
    results = [(case["verdict"], case["message"]) for case in run["cases"]]
    assert results[:-1] == [
        *[("AC", "")] * 2,
        ("WA", "operation 3, tree(): answer.left.right is the node 2, not null"),
        ("WA", f"operation 4, tree(): the answer {CYCLE}"),
    ], run["message"]
    assert results[-1][0] == "RE" and results[-1][1].startswith("operation 3, misbehave(5): ")


@LANGUAGES
def test_chains_of_100_000_nodes_come_back_whole(space, suffix):
    write_problem(space, SHELF.replace("0.5", "10"), [{"generate": {}}])
    space.write("problems/sum/generator.py", CHAINS)
    space.write("problems/sum/validator.py", CHAINS)
    run = space.submit(solution("shelf", suffix), name=f"mine.{suffix}").run
    assert (run["verdict"], run["message"]) == ("AC", "")


def test_a_timeout_names_the_operation(space):
    write_problem(space, SHELF, [shelf_case("hang", OPERATIONS["hang"])])
    case = space.submit(solution("shelf", "py")).case
    assert case["verdict"] == "TLE"
    assert case["message"] == "operation 3, misbehave(1): over the time limit of 0.5 s"


@pytest.mark.parametrize("suffix", ["cpp", "java"])
def test_an_argument_too_large_for_the_methods_type_is_reported_and_not_cut(space, suffix):
    cases = [([[2**32 + 1], 0], [1])]
    source = solution("methods", suffix)
    run = judge_method(space, METHODS["first k"][0], cases, source, name=f"mine.{suffix}")
    assert run["verdict"] == "RE"
    assert run["message"].startswith("the argument 4294967297 does not fit in the method's ")


@LANGUAGES
def test_a_class_without_the_method_is_shown_what_is_expected(space, suffix):
    signature = "signature: ListNode other(ListNode head)"
    source = solution("methods", suffix)
    run = judge_method(space, signature, [([[]], [])], source, name=f"mine.{suffix}")
    assert run["verdict"] == "CE"
    assert "other(" in run["message"].partition("; expected:\nclass Solution")[2]


@LANGUAGES
def test_a_stub_runs_and_is_wrong(space, suffix):
    write_problem(space, SHELF, [shelf_case("all", OPERATIONS["types"] + OPERATIONS["wrong"])])
    assert space.judge("new", "sum", "-o", f"mine.{suffix}").code == 0
    run = space.submit((space.root / f"mine.{suffix}").read_bytes(), name=f"mine.{suffix}").run
    assert run["message"] == "operation 2, letters(): the answer has length 0, not 2"


def test_what_only_the_sites_compiler_accepts_is_built_with_clang(space):
    if not (shutil.which("clang++") or os.environ.get("CI")):
        pytest.skip("clang++ is not installed")
    source = """struct Solution { int f(int n) {
        int memo[n][n];
        auto fill = [&](this auto&& fill, int i) -> int {
            return memo[i][i] = i ? i + fill(i - 1) : 0;
        };
        return fill(n - 1);
    } };"""
    run = judge_method(space, "signature: int f(int n)", [([4], 6)], source, name="mine.cpp")
    assert (run["verdict"], run["message"]) == ("AC", "")


def test_compare_gives_each_timed_call_fresh_arguments(space):
    """A second call on the same list would crash, as the list gets shorter."""
    settings, _ = METHODS["a node of a hidden list"]
    judge_method(space, settings, [([[4, 5], 4], [5])], solution("methods", "py"))
    names = [space.write(f"a.{s}", solution("methods", s)).name for s in ("py", "cpp", "java")]
    outcome = space.judge("compare", "sum", *names, "--json", "--budget=0.3")
    assert outcome.code == 0, outcome.out + outcome.err
    assert [each["cold"] for each in outcome.json["ranking"]] == [False] * 3


IMPLICIT = """
class Solution:
    def check(self, nums: List[int], unknown: Optional[NoSuchName] = None) -> List[int]:
        nums.append(pow(2, 10, 1000))
        heapify(nums)
        ranks = SortedList(Counter(nums))
        add = cache(lambda n: reduce(xor, nums, n))
        return [heappop(nums), ranks[-1], add(0), int(min(inf, math.sqrt(9))),
                bisect.bisect(ranks, 3), len(ascii_lowercase), len(defaultdict(deque)[0]),
                randint(4, 4), len(List[int].__args__)]
"""


@pytest.mark.parametrize("python", ["", "pypy3"])
def test_python_has_the_sites_imports_and_the_built_in_pow(space, python):
    if python and not (shutil.which(python) or os.environ.get("CI")):
        pytest.skip("PyPy is not installed")
    cases = [([[5, 3]], [3, 24, 29, 3, 1, 26, 0, 4, 1])]
    space.write("judge.yaml", f"python: {{interpreter: {python}}}" if python else "format: 1")
    run = judge_method(space, "signature: int[] check(int[] nums)", cases, IMPLICIT)
    assert (run["verdict"], run["message"]) == ("AC", "")


@pytest.mark.parametrize(
    ("returns", "answer", "expected", "message"),
    [
        ("int[]", "None", [], ""),
        ("int[][]", "{1: (2, 3)}.values()", [[2, 3]], ""),
        ("boolean", "None", False, ""),
        ("boolean", "'no'", True, "the answer is the str 'no', but f returns boolean"),
        ("String[]", "'ab'", ["a", "b"], "the answer is the str 'ab', but f returns String[]"),
        ("ListNode", "[1]", [1], "the answer is the list [1], but f returns ListNode"),
        ("ListNode[]", "[ListNode(1, 2)]", [[1]], "answer[0] is a node that leads to the int 2"),
        ("ListNode", "ListNode(2**40)", [1], "the answer[0] is 1099511627776, but"),
        ("TreeNode", "TreeNode(1, TreeNode('x'))", [1], "answer[1] is the str 'x', but"),
    ],
)
def test_a_python_answer_may_take_any_form_that_fits(space, returns, answer, expected, message):
    source = f"class Solution:\n    def f(self, n): return {answer}"
    run = judge_method(space, f"signature: {returns} f(int n)", [([1], expected)], source)
    assert run["verdict"] == ("WA" if message else "AC")
    assert run["message"].startswith(f"wrong type: {message}" if message else "")


def test_a_generator_does_its_work_inside_the_timed_call(space):
    source = """
        import time
        class Solution:
            def f(self):
                end = time.process_time() + 0.03
                while time.process_time() < end: pass
                yield 1
    """
    (case,) = judge_method(space, "signature: int[] f()", [([], [1])], source)["cases"]
    assert case["verdict"] == "AC" and case["time_s"] > 0.02
    ranking = space.judge("compare", "sum", "mine.py", "--json", "--budget=0.2").json["ranking"]
    assert ranking[0]["time_s"] > 0.02


def test_a_topcoder_problem_keeps_its_tuples_and_has_no_implicit_imports(space):
    space.problem("boolean f(int[] a)", "- {args: [[1]], expected: true}", cls="Solution")
    source = "class Solution:\n    def f(self, a%s): return type(a) is tuple"
    assert space.submit(source % "").verdicts == ["AC"]
    assert "set `style: leetcode`" in space.submit(source % ": List[int]").run["message"]


def test_classes_that_are_all_named_solution_are_told_apart_by_their_methods(space):
    space.problem("int one()", "- expected: 1", cls="Solution", extra="style: leetcode")
    space.write("problems/pick/problem.yaml", "class: Solution\noperations: [int pick()]")
    case = "- {args: [[Solution, pick], [[], []]], expected: [null, 1]}"
    space.write("testcases/pick/a.yaml", case)
    for method, problem in (("one", "sum"), ("pick", "pick")):
        space.write("mine.py", f"class Solution:\n    def {method}(self): return 1")
        run = space.judge("submit", "mine.py", "--json").run
        assert (run["problem"], run["verdict"]) == (problem, "AC")
