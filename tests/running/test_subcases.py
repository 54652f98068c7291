"""The one sub-case that fails. Each has a list of numbers, and 777 in it sets off the bug."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.running.subcases import _first
from tests.stress.test_generator_program import drawn

BY_LINE = """
for case in range(1, int(input()) + 1):
    a = [int(input()) for _ in range(int(input()))]
    {}
"""
AT_ONCE = """
data, at = open(0).read().split(), 1
for case in range(1, int(data[0]) + 1):
    size = int(data[at])
    a, at = [int(x) for x in data[at + 1 : at + 1 + size]], at + 1 + size
    {}
"""
CPP = """#include <iostream>
int main() {{ std::ios::sync_with_stdio(false); int t; std::cin >> t; while (t--) {{
    int n, x, odd = 0, bad = 0; std::cin >> n;
    while (n--) std::cin >> x, odd |= x % 2, bad |= x == 777;
    {}
}} }}"""
JAVA = """public class Main {{ public static void main(String[] args) {{
    var in = new java.util.Scanner(System.in);
    for (int t = in.nextInt(); t > 0; t--) {{
        int odd = 0, bad = 0;
        for (int n = in.nextInt(); n > 0; n--) {{
            int x = in.nextInt(); odd |= x % 2; bad |= x == 777 ? 1 : 0;
        }}
        {}
}} }} }}"""


def any_odd(a, case):
    return "YES" if any(x % 2 for x in a) else "NO"


def labelled(a, case):
    return f"Case #{case}: {sum(a)}"


def listed(a, case):
    return "NO" if len(a) % 2 else f"YES\n{sum(a)}"


def lines(lists):
    return "".join(f"{x}\n" for x in [len(lists), *(x for a in lists for x in [len(a), *a])])


def write_test(folder, answer, count=300, bad=(137,), size=4):
    rng = random.Random(1)
    lists = [[rng.randrange(500) for _ in range(rng.randint(1, 9))] for _ in range(count)]
    for index in bad:
        lists[index - 1] = [777, *range(2, 2 * size, 2)]
    folder.write("1.in", lines(lists))
    folder.write("1.ans", "\n".join(answer(a, n) for n, a in enumerate(lists, 1)))
    return lists[bad[0] - 1]


ODD = "print('YES' if any(x % 2 for x in a) and 777 not in a else 'NO')"
LABELLED = "print(f'Case #{case}: {sum(a) + (777 in a)}')"
LISTED = "print('NO' if (len(a) + (777 in a)) % 2 else f'YES\\n{sum(a)}')"
CRASH = "print('NO' if (len(a) + 0 // (777 not in a)) % 2 else f'YES\\n{sum(a)}')"
FOUND = {
    "by line": ("a.py", BY_LINE, ODD, any_odd, {"count": 3000, "bad": (2137, 2138)}, "NO"),
    "at once": ("a.py", AT_ONCE, ODD, any_odd, {}, "NO"),
    "the first": ("a.py", BY_LINE, ODD, any_odd, {"bad": (1,)}, "NO"),
    "the last": ("a.py", AT_ONCE, ODD, any_odd, {"bad": (300,)}, "NO"),
    "labels": ("a.py", BY_LINE, LABELLED, labelled, {}, "Case #1: 790"),
    "a line less": ("a.py", BY_LINE, LISTED, listed, {"bad": (137, 200)}, "NO"),
    "a line more": ("a.py", AT_ONCE, LISTED, listed, {"size": 3}, "YES\n783"),
    "a crash": ("a.py", BY_LINE, CRASH, listed, {}, ""),
    "a crash, at once": ("a.py", AT_ONCE, CRASH, listed, {}, ""),
    "a crash as it reads": (
        "a.py",
        BY_LINE.replace("[int(input()) for", "[(x := int(input())) + 0 // (x != 777) for"),
        "print(f'Case #{case}: {sum(a)}')",
        labelled,
        {},
        "",
    ),
    "c++": (
        "a.cpp",
        CPP,
        'std::cout << (odd && !bad ? "YES\\n" : "NO\\n");',
        any_odd,
        {"count": 10_000, "bad": (7137,), "size": 40},
        "NO",
    ),
    "c++ that crashes unflushed": (
        "a.cpp",
        CPP,
        'if (bad) __builtin_trap(); std::cout << (odd ? "YES\\n" : "NO\\n");',
        any_odd,
        {"count": 10_000},
        "",
    ),
    "java": ("Main.java", JAVA, 'System.out.println(odd > bad ? "YES" : "NO");', any_odd, {}, "NO"),
}


@pytest.mark.parametrize("kind", FOUND)
def test_the_subcase_is_a_whole_input(folder, kind):
    name, frame, line, answer, shape, printed = FOUND[kind]
    folder.write(name, frame.format(line))
    bad = write_test(folder, answer, **shape)
    assert folder.judge("submit", name, "--json", "--no-debug").case.get("subcase") == {
        "index": shape.get("bad", [137])[0],
        "input": lines([bad]),
        "expected": answer(bad, 1) + "\n",
        "answer": printed and printed + "\n",
    }


def test_the_report_shows_it_in_place_of_the_input(folder):
    folder.write("a.py", BY_LINE.format(ODD))
    write_test(folder, any_odd, size=1)
    shown = " ".join(folder.judge("submit", "a.py").out.split())
    assert "137 of 300, which also fails alone: input 1 1 777 expected YES answer NO" in shown


@pytest.mark.parametrize(
    ("frame", "fault"),
    [(BY_LINE, "+ (case > 136)"), (AT_ONCE, "+ (case > 136)"), (BY_LINE, "+ 0 // (case != 137)")],
    ids=["by line", "at once", "a crash"],
)
def test_one_that_passes_alone_means_that_state_leaks(folder, frame, fault):
    folder.write("a.py", frame.format(f"print(f'Case #{{case}}: {{sum(a) {fault}}}')"))
    write_test(folder, labelled)
    case = folder.judge("submit", "a.py", "--json").case
    assert "sub-case 137 of 300 passes alone, so state leaks" in case["message"]
    assert "subcase" not in case


NUMBERS = [5, 3, 9, 1, 7, 2, 8, 6]
READ = "a = [int(input()) for _ in range(int(input()))]\n"
NO_SUBCASES = {
    "one answer": (READ + "print(max(a) + 1)", [9]),
    "sorting": (READ + "print(*sorted(a, reverse=True), sep='\\n')", sorted(NUMBERS)),
    "running sums": (
        READ + "for n in range(len(a)): print(sum(a[: n + 1]) + (n == 4))",
        [sum(NUMBERS[: n + 1]) for n in range(8)],
    ),
    "too large an array": (READ + "print([0, 1, 2][len(a)])", [0]),
    "nothing expected": (READ + "print(*a)", []),
    "the count unused": ("input()\nfor x in open(0): print(0)", NUMBERS),
    "a line left out": (
        READ + "for x in a: print(x) if x == 9 else print(x, x, sep='\\n')",
        [x for x in NUMBERS for _ in "12"],
    ),
}


@pytest.mark.parametrize("kind", NO_SUBCASES)
def test_it_gives_up_quietly_on_other_inputs(folder, kind):
    source, expected = NO_SUBCASES[kind]
    folder.write("a.py", source)
    folder.write("1.in", "\n".join(map(str, [8, *NUMBERS])))
    folder.write("1.ans", "\n".join(map(str, expected)))
    done = folder.judge("submit", "a.py", "--json")
    assert (done.code, done.case.get("subcase"), done.err) == (1, None, "")
    assert "alone" not in done.case["message"]


def test_stress_shows_it_too(folder):
    folder.write("a.py", BY_LINE.format(ODD))
    folder.write("brute.py", BY_LINE.format(ODD.replace("777", "-1")))
    folder.write("gen.py", drawn(lines([[1], [2, 4], [777, 8], [3]])))
    done = folder.judge(
        "stress", "a.py", "--generator", "gen.py", "--against", "brute.py", "--json"
    )
    assert done.json["failure"]["subcase"]["input"] == "1\n2\n777\n8\n"


@given(st.integers(1, 10_000), st.integers(-5, 20_000), st.booleans())
def test_the_search_finds_the_least_number_in_few_steps(least, guess, near):
    asked = []
    assert _first(lambda n: asked.append(n) or n >= least, 1, 10_000, guess, near) == least
    assert len(asked) <= 20
