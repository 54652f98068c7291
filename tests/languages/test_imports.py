"""A solution's own bytes, and the files of its own that it uses."""

import shutil
import subprocess

import pytest

from tests.toolchains import missing

PUTS = 'extern "C" int printf(const char *, ...);\n'
# Each program prints 3, and would print 4 after a 3 in its last file was changed to that.
PROGRAMS = {
    "py": {
        "contest/a.py": "import heapq, tools.sums\nfrom loose import b\nprint(b.get())",
        "contest/heapq.py": "raise SystemExit(1)",
        "contest/tools/__init__.py": "",
        "contest/tools/sums.py": "from . import three\nN = three.N",
        "contest/loose/b.py": "def get():\n    from tools.sums import N\n    return N",
        "contest/tools/three.py": "N = 3",
    },
    "cpp": {
        "contest/a.cpp": f'{PUTS}#include "../lib/a b.hpp"\nint main() {{ printf("%d", n[0]); }}',
        "lib/a b.hpp": '#if __cplusplus\n# include "more/b.cpp"\n#endif',
        "lib/more/b.cpp": 'int n[] = {\n#include "../n.inc"\n};',
        "lib/n.inc": "3",
    },
    "java": {
        "contest/a.java": "class a { public static void main(String[] x) { A.print(); } }",
        "contest/A.java": "import lib.N;\npublic class A { public static void main(String[] x) {}\n"
        "static void print() { System.out.print(N.get()); } }",
        "contest/lib/N.java": "package lib; public class N {\n"
        "public static int get() { return 3; } }",
    },
    "rs": {
        "contest/a.rs": 'mod lib;\nfn main() { println!("{}", lib::n::N); }',
        "contest/lib/mod.rs": "pub mod n;",
        "contest/lib/n.rs": "pub const N: u8 = 3;",
    },
}


def write(folder, files):
    for name, text in {"contest/a.tests/1.in": "", "contest/a.tests/1.ans": "3", **files}.items():
        folder.write(name, text)
    main = next(iter(files))
    if main.endswith(".rs") and not shutil.which("rustc"):
        missing("rustc")
    return main


@pytest.mark.parametrize("language", PROGRAMS)
def test_a_file_named_by_itself_uses_what_a_plain_run_finds_and_follows_edits(folder, language):
    main = write(folder, files := PROGRAMS[language])
    run = folder.judge("submit", main, "--no-debug", "--json").run
    assert (run["verdict"], run["message"]) == ("AC", "")
    last, text = list(files.items())[-1]
    folder.write(last, text.replace("3", "4"))
    assert folder.judge("submit", main, "--no-debug", "--json").case["answer"].strip() == "4"


@pytest.mark.parametrize(("language", "verdict"), [("py", "RE"), ("cpp", "CE")])
def test_a_row_of_a_folder_reads_only_its_own_files(folder, language, verdict):
    main = write(folder, PROGRAMS[language])
    runs = folder.judge("submit", "contest", "--json").json["runs"]
    assert [run["verdict"] for run in runs if run["solution"].endswith(main)] == [verdict]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "from problems.sum.reference import Sum"),
        ("a.py", "from link import Sum"),
        ("a.cpp", '#include "problems/sum/right.hpp"'),
        ("a.cpp", '#include "answer.txt"'),
    ],
)
def test_it_never_gets_a_reference_or_a_file_that_is_no_source(space, name, source):
    space.problem(reference="class Sum:\n    def add(self, a, b): return a + b")
    for path in ("problems/sum/right.hpp", "answer.txt"):
        space.write(path, "struct Sum { int add(int a, int b) { return a + b; } };")
    (space.root / "link.py").symlink_to("problems/sum/reference.py")
    message = space.submit(source, name=name).run["message"]
    assert "No module named" in message or "Permission denied" in message


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.cpp", f'{PUTS}int main() {{ printf("%zu", sizeof "да"); }}'),
        ("a.py", "# coding: cp1251\nprint(ord('й') - ord('ж'))"),
    ],
)
def test_a_solution_and_a_helper_keep_their_bytes(folder, name, source):
    main = write(folder, {f"contest/{name}": source.encode("cp1251")})
    assert folder.judge("submit", main, "--no-debug", "--json").run["verdict"] == "AC"
    folder.write("contest/b.py", "print(3)")
    folder.write("contest/c.py", "print(input())")
    flags = ["--generator", main, "--against", "contest/b.py", "--seeds=1-2"]
    outcome = folder.judge("stress", "contest/c.py", *flags)
    assert outcome.code == 0, outcome.out + outcome.err


def test_a_build_follows_a_header_among_the_compilers_own(folder):
    compiler = folder.write(
        "tools/bin/cc",
        f'#!/bin/sh\nexec {shutil.which("cc")} -isystem {folder.root}/tools/include "$@"',
    )
    compiler.chmod(0o755)
    folder.write("config/judge.yaml", f"c: {{compiler: {compiler}}}")
    source = '#include <stdio.h>\n#include <n.h>\nint main() { printf("%d", N); }'
    main, env = write(folder, {"contest/a.c": source}), {"XDG_CONFIG_HOME": f"{folder.root}/config"}
    for number, verdict in ((3, "AC"), (4, "WA")):
        folder.write("tools/include/n.h", f"#define N {number}")
        assert (
            folder.judge("submit", main, "--no-debug", "--json", env=env).run["verdict"] == verdict
        )


def test_a_build_follows_its_crates(folder):
    main = write(folder, {"contest/a.rs": 'fn main() { println!("{}", n::get()); }'})
    flags = ["--include=lib", f"--flags=--extern n={folder.root}/lib/libn.rlib", "--json"]
    for number, verdict in ((3, "AC"), (4, "WA")):
        crate = folder.write("n.rs", f"pub fn get() -> u8 {{ {number} }}")
        command = ["rustc", "--crate-type=rlib", crate, "--out-dir", folder.root / "lib"]
        subprocess.run(command, check=True)
        assert folder.judge("submit", main, "--no-debug", *flags).run["verdict"] == verdict


@pytest.mark.parametrize(("module", "code"), [("three", 0), ("brute", 1)])
def test_a_named_brute_force_has_its_modules_and_is_none_of_the_solutions(folder, module, code):
    files = {"a.py": f"from {module} import N\nprint(N)", "three.py": "N = 3", "gen.py": "print(1)"}
    write(folder, files | {"brute.py": "from three import N\nprint(N)"})
    flags = ["--generator=gen.py", "--against=brute.py", "--seeds=1-2"]
    outcome = folder.judge("stress", "a.py", *flags)
    assert (outcome.code, "No module named 'brute'" in outcome.out) == (code, bool(code))
