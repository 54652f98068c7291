"""Each site's rules for building and running."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.toolchains import missing

MACROS_CPP = """
    extern "C" int puts(const char *);
    int main() {
    #ifdef ONLINE_JUDGE
        puts("online");
    #endif
    #ifdef ATCODER
        puts("atcoder");
    #endif
        puts(__cplusplus > 202002 ? "new" : "old");
    }
"""
JAVA = "public class {} {{ {} public static void main(String[] a) {{ System.out.print({}); }} }}"
DEEP = "static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; }"
KEEP = "static int f(int n) { return new byte[n << 4][65000].length >> 4; }"


def judged(space, source, expected, *flags, name="a.cpp"):
    space.problem(
        None, json.dumps([{"input": "", "expected": expected}]), extra="limits: {time: 9}"
    )
    if name.endswith(".rs") and not shutil.which("rustc"):
        missing("rustc")
    return space.submit(source, *flags, name=name).run


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ([], "online new"),
        (["--site=atcoder"], "online atcoder new"),
        (["--site=kattis"], "new"),
        (["--site=topcoder"], "online old"),
        (["--flags=-std=c++17"], "online old"),
    ],
)
def test_cpp_gets_the_sites_macros_and_standard(space, flags, expected):
    run = judged(space, MACROS_CPP, expected, *flags)
    assert (run["verdict"], run["message"]) == ("AC", "")


def test_flags_that_name_no_standard_keep_the_sites(space):
    space.write("judge.yaml", "cpp: {flags: -O1}")
    assert judged(space, MACROS_CPP, "online new")["verdict"] == "AC"


@pytest.mark.parametrize(("site", "verdict"), [("plain", "CE"), ("topcoder", "AC")])
def test_only_topcoder_tries_an_older_standard(space, site, verdict):
    source = "int big[] = {1e9, 2};\nint main() {}"
    assert judged(space, source, "", "--site", site)["verdict"] == verdict


@pytest.mark.parametrize(("site", "expected"), [("codeforces", "true 0"), ("kattis", "false 1")])
def test_rust_gets_the_sites_cfg_and_edition(space, site, expected):
    source = """
        macro_rules! edition { ($e:expr) => { 0 }; (_) => { 1 }; }
        fn main() { println!("{} {}", cfg!(ONLINE_JUDGE), edition!(_)); }
    """
    run = judged(space, source, expected, "--site", site, name="a.rs")
    assert (run["verdict"], run["message"]) == ("AC", "")


def test_python_recurses_as_deep_as_in_a_plain_run(space):
    source = """
        import sys
        def deepest(n=0):
            try: return deepest(n + 1)
            except RecursionError: return n
        print(sys.getrecursionlimit(), deepest())
        sys.setrecursionlimit(5000)
        print(sys.getrecursionlimit(), deepest())
    """
    plain = subprocess.check_output([sys.executable, space.write("a.py", source)], text=True)
    run = judged(space, source, "", name="a.py")
    ours, theirs = (list(map(int, text.split())) for text in (run["cases"][0]["answer"], plain))
    assert ours[::2] == theirs[::2] == [1000, 5000]
    assert all(0 <= a - b <= 2 for a, b in zip(ours[1::2], theirs[1::2], strict=True))


@pytest.mark.parametrize(
    ("source", "site", "cause"),
    [
        ("f = lambda n: n and f(n - 1)\nf(5000)", "atcoder", "sys.setrecursionlimit"),
        ("f = lambda n: n and f(n - 1)\nf(5000)", "topcoder", ""),
        ("str(10 ** 5000)", "codeforces", "sys.set_int_max_str_digits"),
        ("str(10 ** 5000)", "atcoder", ""),
    ],
)
def test_pythons_limits_are_the_sites_and_the_failure_says_how_to_raise_them(
    space, source, site, cause
):
    run = judged(space, source, "", "--site", site, name="a.py")
    assert run["verdict"] == ("RE" if cause else "AC")
    assert cause in run["message"]


@pytest.mark.parametrize(
    ("source", "flag", "verdict", "cause"),
    [
        (JAVA.format("Main", DEEP, "f(7_000_000)"), "--site=codeforces", "RE", "stack is 64 MiB"),
        (JAVA.format("Main", DEEP, "f(7_000_000)"), "--memory-limit=1024", "AC", ""),
        (JAVA.format("Main", KEEP, "f(70) * 100_000"), "--memory-limit=64", "MLE", "64 MiB"),
        (JAVA.format("Main", KEEP, "f(70) * 100_000"), "--memory-limit=74", "AC", ""),
        (
            JAVA.format("A", "", "").removeprefix("public").replace("()", "(1)"),
            "--site=atcoder",
            "CE",
            "class Main",
        ),
    ],
)
def test_java_has_the_sites_stack_and_class_and_keeps_to_the_memory_limit(
    space, source, flag, verdict, cause
):
    run = judged(space, source, "7000000", flag, name="a.java")
    assert run["verdict"] == verdict
    assert cause in run["message"]


def test_a_source_may_be_as_large_as_the_site_takes(space):
    source = "#" * 200_000
    assert "128 KiB" in judged(space, source, "", "--site=kattis", name="a.py")["message"]
    assert judged(space, source, "", "--site=atcoder", name="a.py")["verdict"] == "AC"


def test_a_failure_shows_the_warnings_that_could_explain_it_and_no_others(space):
    source = """
        #include <cstdio>
        int main() {
            long long n = 1LL << 40; int unused; unsigned size = 2;
            for (int i = 0; i < size; i++) n += i + 1 >> 9;
            printf("%d", n);
        }
    """
    _, warning = judged(space, source, "1099511627776")["message"].split("\n")
    assert warning.startswith("a.cpp:5: warning: format")
    assert judged(space, source, "0")["cases"][0]["message"] == ""


def leetcode(space, cases, extra="site: leetcode"):
    listed = json.dumps([{"args": [given], "expected": answer} for given, answer in cases])
    space.problem("int f(int n)", listed, cls="Solution", extra=f"style: leetcode\n{extra}")


ADDERS = {
    "py": """
        class Solution:
            total = 0
            def __init__(self): self.own = 0
            def f(self, n):
                print("adding", n)
                self.own += n
                Solution.total += self.own
                return Solution.total // (n != -1)
    """,
    "cpp": """
        int total;
        class Solution { int own = 0; public: int f(int n) {
            printf("adding %d\\n", n);
            if (n == -1) return vector<int>(1).data()[-n];
            return (total += own += n) + (n == -2 ? INT_MIN : 0) - (n == -2 ? INT_MIN : 0);
        } };
    """,
    "java": """
        class Solution { static int total; int own; int f(int n) {
            System.out.println("adding " + n);
            return (total += own += n) / (n == -1 ? 0 : 1);
        } }
    """,
}


@pytest.mark.parametrize("suffix", ADDERS)
def test_leetcodes_cases_share_a_process_in_order_and_a_leak_is_named(space, suffix):
    leetcode(space, [*((1, n) for n in range(1, 41)), (5, 5), (7, 0), (-1, 0), (3, 3), (1, 4)])
    outcome = space.submit(ADDERS[suffix], "-j4", name=f"a.{suffix}")
    assert outcome.verdicts == ["AC"] * 40 + ["WA", "WA", "RE", "AC", "AC"], outcome.run["message"]
    leaked, wrong = outcome.run["cases"][40:42]
    assert (leaked["answer"], leaked["output"]) == (45, "adding 5\n")
    assert "it passes alone" in leaked["message"]
    assert "it passes alone" not in wrong["message"]


def test_a_workspaces_class_in_that_style_keeps_its_fresh_processes(space):
    leetcode(space, [(1, 1), (2, 2)], extra="")
    assert space.submit(ADDERS["py"]).verdicts == ["AC", "AC"]


def test_stress_keeps_its_fresh_processes(space):
    leetcode(space, [(1, 1)])
    space.write("problems/sum/generator.py", "def generate(rng, size): return {'n': 5}")
    space.write("problems/sum/reference.py", "class Solution:\n    def f(self, n): return n")
    space.write("a.py", ADDERS["py"])
    outcome = space.judge("stress", "a.py", "--problem=sum", "-j1", "--seeds=1-5")
    assert outcome.code == 0, outcome.out + outcome.err


def test_each_case_in_a_shared_process_has_its_own_time_limit(space):
    leetcode(
        space, [(2, 0), (2, 0), (2, 0), (30, 0), (0, 0)], "site: leetcode\nlimits: {time: 0.5}"
    )
    source = """
        import time
        class Solution:
            def f(self, n):
                end = time.process_time() + n / 10
                while time.process_time() < end: pass
                return 0
    """
    assert space.submit(source).verdicts == ["AC", "AC", "AC", "TLE", "AC"]


def test_leetcodes_cpp_is_sanitized_but_timed_without(space):
    source = """
        class Solution { public: int f(int n) {
        #ifndef __SANITIZE_ADDRESS__
            puts("optimised"); if (n == 7) abort();
        #endif
            return n * n / n;
        } };
    """
    leetcode(space, [(7, 7), (100_000, 100_000)])
    good, overflow = space.submit(source, name="a.cpp").run["cases"]
    assert (good["verdict"], overflow["verdict"]) == ("AC", "RE")
    assert "a.cpp:5" in overflow["message"] and "signed integer overflow" in overflow["message"]
    leetcode(space, [(7, 7)])
    timed = space.judge("compare", "sum", "a.cpp", "--budget=0.2")
    assert "SIGABRT" in timed.out + timed.err


def test_a_missing_return_does_not_compile_on_leetcode(space):
    leetcode(space, [(1, 1)])
    run = space.submit("struct Solution { int f(int n) { if (n) return n; } };", name="a.cpp").run
    assert run["verdict"] == "CE" and "return-type" in run["message"]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "import sys\nsys.stderr.write('first' + ' ' * 10**7 + 'last')"),
        ("a.py", "import sys\nclass Sum:\n  def add(*_):\n"
         "    sys.stderr.write('first' + ' ' * 10**7 + 'last'); return 4"),
        ("a.java", "class Sum { int add(int a, int b) {\n"
         'System.err.print("first" + " ".repeat(10_000_000) + "last"); return 4; } }'),
    ],
)  # fmt: skip
def test_standard_error_is_never_too_much_and_keeps_its_start_and_its_end(space, name, source):
    space.problem() if "Sum" in source else space.problem(None, "- {input: '', expected: '3'}")
    case = space.submit(source, name=name).case
    assert (case["verdict"], case["output"].split()) == ("WA", ["first", "…", "last"])
