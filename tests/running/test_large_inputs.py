"""What `compare` times when a LeetCode problem has only its examples."""

from tests.leetcode import pasted, python

STATEMENT = pasted(
    [("posts = [1,2]", "2")], constraints=["1 <= posts.length <= 300", "0 <= posts[i] <= 99"]
)


def compare(folder, other, *flags, statement=STATEMENT):
    folder.write("README.md", statement)
    for name, body in (("a.py", "return max(posts)"), ("b.py", other)):
        folder.write(name, python("top(self, posts: List[int]) -> int", body))
    outcome = folder.judge("compare", "a.py", "b.py", "--budget", "0.1", *flags)
    return outcome.code, outcome.out, " ".join(outcome.err.split())


def test_large_inputs_are_added_and_the_report_says_so(folder):
    code, out, err = compare(folder, "return sorted(posts)[-1]")
    assert (code, "4 cases" in out) == (0, True)
    assert "adds 3 generated inputs of size 300" in err
    assert "different answers" not in err


def test_inputs_stay_below_a_size_at_which_a_solution_fails(folder):
    short = STATEMENT.replace("300", "19")
    code, _, err = compare(folder, "assert len(posts) < 10; return max(posts)", statement=short)
    assert (code, "of size 9." in err) == (0, True)


def test_differing_answers_are_pointed_out_without_a_verdict(folder):
    code, out, err = compare(folder, "return 2 if len(posts) == 2 else -1")
    assert "not ranked" not in out
    assert (code, "judge stress b.py --against a.py" in err) == (0, True)


def test_chosen_cases_are_timed_alone(folder):
    code, out, err = compare(folder, "return max(posts)", "--case", "examples/1")
    assert (code, err, "1 case" in out) == (0, "", True)


def test_the_sizes_may_start_at_0(space):
    extra = "style: leetcode\nsizes: 0-3"
    space.problem(extra=extra)
    (space.root / "testcases/sum/cases.yaml").rename(space.root / "testcases/sum/examples.yaml")
    space.write("problems/sum/generator.py", "def generate(rng, size): return {'a': size, 'b': 1}")
    for name in ("a.py", "b.py"):
        space.write(name, "class Sum:\n    def add(self, a, b): return a + b")
    outcome = space.judge("compare", "sum", "a.py", "b.py", "--budget", "0.1")
    assert (outcome.code, "inputs of size 3." in " ".join(outcome.err.split())) == (0, True)
