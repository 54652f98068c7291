"""`judge profile`. In each solution here, the line marked HOT takes most of the time."""

import os
import shlex
import shutil

import pytest

SIGNATURE = "int count(int n)"
PYTHON_BODY = """
def distinct(n):
    seen = []
    for value in range(n):
        if value not in seen:  # HOT
            seen.append(value)
        value += 1
    return len(seen)
"""
CPP_BODY = """#include <algorithm>
#include <cstdio>
#include <vector>
int distinct(int n) {
    std::vector<int> seen;
    for (int value = 0; value < n; value++) {
        if (std::find(seen.begin(), seen.end(), value) == seen.end())  // HOT
            seen.push_back(value);
    }
    return seen.size();
}
"""
JAVA_BODY = """
    static int distinct(int n) {
        java.util.List<Integer> seen = new java.util.ArrayList<>();
        for (int value = 0; value < n; value++) {
            if (!seen.contains(value))  // HOT
                seen.add(value);
        }
        return seen.size();
    }
}"""
CLASSES = {
    "a.py": f"{PYTHON_BODY}class Sum:\n    def count(self, n): return distinct(n)",
    "a.cpp": f"{CPP_BODY}struct Sum {{ int count(int n) {{ return distinct(n); }} }};",
    "a.java": f"class Sum {{ int count(int n) {{ return distinct(n); }} {JAVA_BODY}",
}
PROGRAMS = {
    "thread é.py": f"{PYTHON_BODY}import threading\n"
    "threading.Thread(target=lambda: print(distinct(int(input())))).start()",
    "a.cpp": f'{CPP_BODY}int main() {{ int n; scanf("%d", &n); printf("%d", distinct(n)); }}',
    "a.c": """#include <stdio.h>
#include <string.h>
char text[1 << 23];
int main() {
    int n, length = 0;
    scanf("%d", &n);
    for (int step = 0; step < n; step++) {
        length = strlen(text);  // HOT
        text[length] = 'x';
    }
    printf("%d", length + 1);
}""",
    "a.java": "public class Main { public static void main(String[] words) {"
    f"System.out.print(distinct(new java.util.Scanner(System.in).nextInt())); }} {JAVA_BODY}",
}


def hot_line(path):
    return next(at for at, line in enumerate(path.read_text().split("\n"), 1) if "HOT" in line)


def profile(space, name, source, *flags, hot=None):
    path = space.write(name, source)
    hot = hot or path
    outcome = space.judge("profile", name, "--problem", "sum", "--json", *flags)
    assert outcome.code == 0, outcome.out
    lines = outcome.json["lines"]
    shares = [line["share"] for line in lines]
    assert (lines[0]["file"], lines[0]["line"]) == (hot.name, hot_line(hot)), lines
    assert shares[0] > 0.6 and shares == sorted(shares, reverse=True)
    assert sum(shares) == pytest.approx(1)
    assert set(outcome.json) == {"format", "case", "lines"}
    return outcome.json["case"]


def class_problem(space, *sizes, time=1):
    cases = "".join(f"- {{name: n{n}, args: [{n}], expected: {n}}}\n" for n in sizes)
    space.problem(SIGNATURE, cases, extra=f"limits: {{time: {time}}}")


@pytest.mark.parametrize("name", CLASSES)
def test_a_class_is_profiled_on_its_slowest_case(space, name):
    class_problem(space, 1, 6000, 2, time=20)
    assert profile(space, name, CLASSES[name]) == "cases/n6000"


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_is_profiled_on_a_case_that_times_out(space, name):
    cases = "- {input: '1', expected: '1'}\n- {input: '8000000', expected: '8000000'}"
    seconds = 1 if name == "a.java" else 0.5  # which loads its classes first
    space.problem(None, cases, extra=f"limits: {{time: {seconds}}}")
    assert profile(space, name, PROGRAMS[name]) == "cases/2"


def test_a_chosen_case_that_is_very_short_is_repeated(space):
    class_problem(space, 300, 10**7)
    assert profile(space, "a.py", CLASSES["a.py"], "--case", "cases/n300") == "cases/n300"


def test_an_included_file_has_lines_of_its_own(space):
    class_problem(space, 10**7, time=0.5)
    helper = space.write("helper.py", PYTHON_BODY)
    source = "import helper\nclass Sum:\n    count = lambda _, n: helper.distinct(n)"
    assert profile(space, "a.py", source, "--include", helper, hot=helper) == "cases/n10000000"


@pytest.mark.skipif(not shutil.which("pypy3") and not os.environ.get("CI"), reason="no PyPy")
def test_pypy_is_profiled_to_the_loop(space):
    class_problem(space, 10**7)
    path = space.write("a.py", CLASSES["a.py"])
    top = space.judge("profile", "a.py", "--python=pypy3", "--json").json["lines"][0]
    assert hot_line(path) - 1 <= top["line"] <= hot_line(path) + 2


def test_a_leetcode_file_is_profiled_on_a_large_generated_input(space):
    space.write(
        "Solution.py",
        """class Solution:
    def countKinds(self, nums: List[int]) -> int:
        seen = []
        for value in nums:
            if value not in seen:  # HOT
                seen.append(value)
        return len(seen)
""",
    )
    statement = (
        "# 1. Count Kinds\n\nCount the kinds.\n\nExample 1:\n\nInput: nums = [4,4]\nOutput: 1"
    )
    limits = "- 1 <= nums.length <= 10^5\n- 1 <= nums[i] <= 10^9"
    space.write("README.md", f"{statement}\n\nConstraints:\n\n{limits}\n")
    document = space.judge("profile", "Solution.py", "--json").json
    assert document["case"].startswith("generated/")
    assert document["lines"][0]["line"] == hot_line(space.root / "Solution.py")


def test_a_timeout_leads_to_the_profile_and_its_page(space, open_page):
    class_problem(space, 1, 10**7)
    path = space.write("a.py", CLASSES["a.py"].replace("HOT", "HOT </pre><script>x()</script>"))
    submitted = space.judge("submit", "a.py", "--time-limit", "0.5").out
    (command,) = [line for line in submitted.splitlines() if "judge profile" in line]
    assert command.strip() == "judge profile a.py --case cases/n10000000 --time-limit 0.5"
    outcome = space.judge(*shlex.split(command)[1:], "--html", "profile.html")
    lines = outcome.out.splitlines()
    assert "TLE" in lines[0] and f"a.py:{hot_line(path)}  if value not in seen:" in lines[2]
    assert max(map(len, lines)) <= 80
    page = open_page(space.root / "profile.html")
    page.locator("a").first.click()
    assert "%" in page.locator("tr:target .share").inner_text()
    assert "HOT </pre><script>" in page.locator("tr:target").inner_text()
    assert page.locator(".source tr").count() == len(path.read_text().splitlines())


def test_a_long_file_name_fits_a_phone(folder, open_page):
    name = "long" * 20
    folder.write(f"{name}.py", "sum(n for n in range(10**6))"), folder.write(f"{name}.in", "")
    folder.judge("profile", f"{name}.py", "--html", "a.html")
    page = open_page(folder.root / "a.html", width=320)
    assert page.inner_text("a").endswith("long.py:1")
    assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize(
    ("name", "source", "flags", "code", "said"),
    [
        ("a.py", "def (", (), 1, "CE"),
        ("a.py", "print(1)", ("--case", "cases/*"), 2, "matches 2 cases"),
        ("a.rb", "puts 1", (), 2, "Ruby cannot be profiled, only Python, C++"),
    ],
)
def test_what_cannot_be_profiled_is_explained(space, name, source, flags, code, said):
    space.problem(None, "- {input: '', expected: '1'}\n" * 2)
    space.write(name, source)
    outcome = space.judge("profile", name, "--problem", "sum", *flags)
    assert outcome.code == code
    assert said in outcome.out + outcome.err
