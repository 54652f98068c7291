import os
import shutil

import pytest

SIGNATURE = "long total(int[] values, String name)"
CASES = '- {args: [[2000000000, 2000000000], "ab"], expected: 4000000002}\n' * 2
HEAD = "#include <vector>\n#include <string>\nusing namespace std;\n"
METHOD = "long long total(vector<int> v, string s) { return 0LL + v[0] + v[1] + s.size(); }"
CLASS = f"class Sum {{ public: {METHOD} }};\n"

REAL_FILES = {
    "own main and cut blocks": f"""{HEAD}class Sum {{ public: {METHOD}
        // BEGIN CUT HERE
        this is not C++
        // END CUT HERE
        }};
        int main() {{ return Sum().total({{1, 2}}, "x"); }}
        <%:testing-code%>""",
    "a comparator without const": f"""{HEAD}#include <set>
        struct By {{ bool operator()(int a, int b) {{ return a < b; }} }};
        set<int, By> seen = {{1, 2}};
        {CLASS}""",
    "what C++98 allowed": f"""{HEAD}
        struct Old {{ static const double EPS = 1e-9; }};
        int big[] = {{1e9, 2}}, x, y;
        pair<int, int> both = make_pair<int, int>(x, y), other = make_pair<int, int>(x, 1);
        void mark(bool &seen) {{ seen++; }}
        {CLASS}""",
    "no includes": CLASS,
    "a missing include": f"#include <cstdio>\n{CLASS}",
    "macros with common names": f"""{HEAD}
        #define int long long
        #define rep(i, n) for (int i = 0; i < (n); i++)
        #define min(a, b) a
        #define size() length()
        #define read 1
        #define write 2
        #define T 3
        #define first second
        #define host 4
        struct Sum {{ int total(const vector<int> &v, string &s) {{
            int sum = s.size(); rep(i, 2) sum += v[i]; return sum; }} }};
        #define total(v, x) 0
        #undef int
        int main() {{}}""",
    "globals with libc's names": f"""{HEAD}
        int y1, read, write, index_, fork = 1;
        struct Sum {{ long long total(vector<int> &v, const string &s) {{
            return 0LL + v[0] + v[1] + s.size() + y1 + read + write + fork++ - 1; }} }};""",
    "globals that the headers also declare": """#include <bits/stdc++.h>
        using namespace std;
        int y1, time, byte, data, next;
        struct Sum { long long total(vector<int> v, string s) {
            register int r = y1 + time + byte + data + next;
            return 0LL + r + v[0] + v[1] + s.size(); } };""",
    "big members, overloads and deep recursion": f"""{HEAD}
        struct Sum {{
            int memo[5000][5000];
            long long total(int depth) {{ volatile char pad[64] = {{}};
                return depth ? total(depth - 1) + pad[0] : memo[4999][4999]; }}
            int64_t total(vector<int> v, string s, int depth = 1000000) {{
                return total(depth) + v[0] + v[1] + s.size(); }}
        }};""",
}


@pytest.mark.parametrize("name", REAL_FILES)
def test_files_that_the_arena_took_run_unchanged(space, name):
    space.problem(SIGNATURE, CASES)
    run = space.submit(REAL_FILES[name], name="mine.cpp").run
    assert (run["verdict"], run["message"]) == ("AC", "")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (f"{HEAD}// BEGIN CUT HERE\n// END CUT HERE\nint broken = ;\n{CLASS}", "my file.cpp:6:"),
        (f"{HEAD}class Sum {{ public: {METHOD}", "my file.cpp:"),
        (HEAD + CLASS.replace("Sum", "Other"), "there is no class Sum"),
        (HEAD + CLASS.replace("total", "sum"), "long long total(vector<int> values, string name)"),
        (HEAD + CLASS.replace("public:", ""), "my file.cpp:4: Sum lacks a public method"),
        (HEAD + CLASS.replace("long long", "int"), "lacks a public method that fits"),
        ('#include "/dev/zero"', "Permission denied"),
        ('#include "testcases/sum/cases.yaml"', "Permission denied"),
        (
            'asm(".incbin \\"{root}/testcases/sum/cases.yaml\\"");' + "\n" + HEAD + CLASS,
            "cases.yaml",
        ),
    ],
)
def test_compile_errors_name_the_users_file_or_what_was_expected(space, source, message):
    space.problem(SIGNATURE, CASES)
    outcome = space.submit(source.replace("{root}", str(space.root)), name="my file.cpp")
    assert (outcome.code, outcome.run["verdict"]) == (1, "CE")
    assert message in outcome.run["message"]
    assert "judge_glue" not in outcome.run["message"]
    assert "4000000002" not in outcome.run["message"]


FAULTY = """
    #include <cstdio>
    #include <cstdlib>
    #include <cstring>
    #include <ctime>
    #include <stdexcept>
    #include <thread>
    char *volatile held;
    int calls;
    int deep(int n) { volatile char pad[99] = {}; return n ? deep(n - 1) + pad[1] : 0; }
    struct Sum { long long add(int a, int b) {
        puts("before");
        switch (a) {
        case 1: return *held;
        case 2: throw std::out_of_range("too far");
        case 3: held = new char[1LL << 45]; break;
        case 4: held = new char[300 << 20]; memset(held, 1, 300 << 20); break;
        case 5: return deep(50000000);
        case 6: while (clock() < 9 * CLOCKS_PER_SEC) {} break;
        case 7: exit(0);
        case 8: return 1LL << 32;
        case 9: return a / b;
        case 11: std::thread([] { calls = deep(50000000); }).join(); break;
        case 10: std::thread([] { calls += 0; }).join();
        }
        return calls++;
    } };
"""


def test_faults_get_their_verdicts_and_keep_their_prints(space):
    cases = "".join(f"- {{args: [{a}, 0], expected: 0}}\n" for a in [*range(12), 0])
    space.problem(cases=cases, extra="limits: {time: 0.5, memory: 64}")
    outcome = space.submit(FAULTY, "-j1", name="mine.cpp")
    results = outcome.run["cases"]
    assert " ".join(outcome.verdicts) == "AC RE RE MLE MLE MLE TLE RE WA RE AC MLE AC"
    assert "SIGSEGV (invalid memory access) at mine.cpp:13" in results[1]["message"]
    assert "at mine.cpp:14" in results[2]["message"]
    assert "'std::out_of_range' what(): too far" in results[2]["message"]
    assert "out of range" in results[8]["message"]
    assert results[1]["output"] == results[6]["output"] == "before\n"
    assert results[0]["memory_mb"] < 5


def test_a_class_gets_its_own_operator_new_even_inside_the_library(space):
    space.problem(cases="- {args: [100, 0], expected: 2}\n" * 2)
    source = """
        #include <string>
        static char arena[1 << 20];
        static int used, calls;
        void *operator new(std::size_t size) { return calls++, arena + (used += 4096); }
        void operator delete(void *) noexcept {}
        void operator delete(void *, std::size_t) noexcept {}
        struct Sum { int add(int a, int b) {
            int *volatile one = new int;
            std::string text;
            text.reserve(a);
            return calls;
        } };
    """
    assert space.submit(source, name="mine.cpp").verdicts == ["AC", "AC"]


def test_debug_shows_the_sanitizers_report(space):
    cases = "".join(f"- {{args: [{a}, 2147483647], expected: 0}}\n" for a in range(3))
    space.problem(cases=cases)
    source = """
        #include <cstdlib>
        struct Sum { int add(int a, int b) {
            int *volatile cells = (int *)calloc(2, 4);
            return a == 1 ? a + b : cells[a];
        } };
    """
    fine, overflow, beyond = space.submit(source, "--debug", name="mine.cpp").run["cases"]
    assert fine["verdict"] == "AC"
    assert "mine.cpp:4" in overflow["message"] and "signed integer overflow" in overflow["message"]
    assert "heap-buffer-overflow" in beyond["message"] and "mine.cpp:4" in beyond["output"]


@pytest.mark.parametrize("name", ["mine.c", "mine.cpp"])
def test_debug_passes_a_right_program_that_never_frees(space, name):
    space.problem(None, "- {input: '', expected: '3'}")
    source = """
        #include <stdio.h>
        #include <stdlib.h>
        int main() { void *volatile lost = malloc(9); lost = 0; puts("3"); }
    """
    run = space.submit(source, "--debug", name=name).run
    assert (run["verdict"], run["message"]) == ("AC", "")


def test_debug_names_the_users_lines_behind_a_librarys_failure(space):
    space.problem(cases="".join(f"- {{args: [{a}, 0], expected: 0}}\n" for a in range(2)))
    source = """
        #include <vector>
        struct Sum { int add(int a, int b) {
            std::vector<int> v(1);
            int &first = v[a];
            v.resize(99);
            return first;
        } };
    """
    freed, beyond = space.submit(source, "--debug", name="mine.cpp").run["cases"]
    assert "mine.cpp:5" in freed["output"].partition("freed by")[2]
    assert "mine.cpp:4" in beyond["output"]
    assert "WARNING" not in freed["output"] + beyond["output"]


def test_the_cache_follows_headers_and_flags(space):
    space.problem()
    source = '#include "lib/a.h"\nstruct Sum { int add(int a, int b) { return a + b + X + Y; } };'
    space.write("lib/a.h", '#include "b.h"\n#ifndef Y\n#define Y 0\n#endif')

    def answer():
        return space.submit(source, name="mine.cpp").case.get("answer", 3)

    space.write("lib/b.h", "#define X 0")
    assert answer() == 3
    space.write("lib/b.h", "#define X 1")
    assert answer() == 4
    space.write("judge.yaml", "cpp: {compiler: g++, flags: -O1 -DY=10}")
    assert answer() == 14


def test_a_bad_flag_blames_the_settings(space):
    space.problem(None, "- {input: '', expected: ''}")
    space.write("judge.yaml", "cpp: {flags: -fno-such-flag}")
    outcome = space.submit("#include <bits/stdc++.h>\nint main() {}", name="mine.cpp")
    assert outcome.code == 2
    assert outcome.err.startswith("error: judge.yaml: the c++ flags do not work")


def test_a_standard_too_old_for_classes_blames_the_settings(space):
    space.problem(SIGNATURE, CASES)
    space.write("judge.yaml", "cpp: {flags: -std=c++98}")
    outcome = space.submit(HEAD + CLASS, name="mine.cpp")
    assert outcome.code == 2
    assert "a class needs C++11 or later" in outcome.err


def test_a_missing_compiler_is_skipped_by_matrix_and_refused_by_submit(space, tmp_path):
    space.problem(reference="class Sum:\n    def add(self, a, b): return a + b")
    space.write("solutions/sum/a.cpp", "")
    space.write("solutions/sum/b.java", "")
    bare = {"PATH": str(tmp_path)}
    matrix = space.judge("matrix", env=bare)
    assert matrix.code == 0
    assert "Skipped a.cpp: g++ is not installed; get it with" in matrix.out
    assert "Skipped b.java: javac is not installed" in matrix.out
    assert space.judge("submit", "solutions/sum/a.cpp", env=bare).code == 2


@pytest.mark.skipif(not shutil.which("clang++") and not os.environ.get("CI"), reason="no Clang")
@pytest.mark.parametrize(
    "source", [REAL_FILES["macros with common names"], f"#include <cmath>\n{HEAD}int y1;\n{CLASS}"]
)
def test_clang_works_too(space, source):
    space.problem(SIGNATURE, CASES)
    space.write("judge.yaml", "cpp: {compiler: clang++}")
    run = space.submit(source, name="mine.cpp").run
    assert (run["verdict"], run["message"]) == ("AC", "")
