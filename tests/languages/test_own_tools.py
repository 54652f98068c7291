"""Executables, the active environment, and libraries that are missing."""

import subprocess
import sys

import pytest

ADDS = '#include <stdio.h>\nint main() { int a, b; scanf("%d%d", &a, &b); printf("%d", a + b); }'


@pytest.fixture
def tested(folder):
    folder.write("a.tests/1.in", "1 2\n")
    folder.write("a.tests/1.ans", "3\n")
    return folder


def build(folder, source, name):
    command = ["gcc", "-w", "-x", "c", "-", "-o", name]
    subprocess.run(command, input=source, text=True, cwd=folder.root, check=True)


def test_an_executable_is_a_solution_only_when_it_is_named(tested):
    build(tested, ADDS, "a")
    assert tested.judge("submit", "a", "--json").verdicts == ["AC"]
    build(tested, ADDS.replace("a + b", "a - b"), "a")
    assert tested.judge("submit", "./a", "--json").verdicts == ["WA"]
    build(tested, ADDS, "right")
    tested.write("gen.py", "print(1, 2)")
    assert tested.judge("stress", "a", "--against", "right", "--generator", "gen.py").code == 1
    (tested.root / "gen.py").unlink()
    assert "right" in tested.judge("compare", "a", "right", "--budget", "0.1").out
    assert "no solution files" in tested.judge("submit", ".").err
    assert tested.judge("bundle", "a").code == 2
    assert "needs a class" in tested.judge("submit", "a", "--problem", "two_line").err


def test_an_executable_is_confined_and_is_no_answer(folder):
    folder.write("a.in", "")
    folder.write("a.ans", "1\n")
    source = (
        f'#include <stdio.h>\nint main() {{ printf("%d", !fopen("{folder.root}/a.ans", "r")); }}'
    )
    build(folder, source, "a.out")
    assert folder.judge("submit", "a.out", "--json").verdicts == ["AC"]
    (folder.root / "a.ans").unlink()
    assert folder.judge("submit", "a.out", "--json").run["verdict"] == "SKIP"


@pytest.mark.parametrize(
    "script",
    [
        "#!/bin/sh\nread a b; echo $((a + b))",
        "#!/usr/bin/env python3\nprint(3)",
        "#!/usr/bin/env sh\necho 3",
    ],
)
def test_a_script_is_an_executable(tested, script):
    tested.write("a", script).chmod(0o755)
    done = tested.judge("submit", "a", "--json")
    assert done.verdicts == ["AC"], done.case


def test_the_active_environments_python_is_used_unless_another_is_named(tested):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tested.root / "env"], check=True)
    (next(tested.root.glob("env/lib/*/site-packages")) / "mylib.py").write_text("three = 3")
    tested.write("a.py", "import mylib\nprint(mylib.three)")
    env = {"VIRTUAL_ENV": str(tested.root / "env")}
    assert tested.judge("submit", "a.py", "--json", env=env).verdicts == ["AC"]
    named = tested.judge("submit", "a.py", "--json", "--python", sys.executable, env=env)
    assert named.verdicts == ["RE"]


def test_the_environments_headers_are_found_and_may_change(tested):
    tested.write("a.cpp", '#include <cstdio>\n#include <n/n>\nint main() { printf("%d", N); }')
    tested.write("other/n/n", "#define N 3")
    for value, name, verdict in ((3, "lib", "AC"), (4, "lib", "WA"), (4, "other", "AC")):
        tested.write("lib/n/n", f"#define N {value}")
        env = {"CPLUS_INCLUDE_PATH": f":{tested.root / name}"}
        assert tested.judge("submit", "a.cpp", "--json", "--no-debug", env=env).verdicts == [
            verdict
        ]


def test_the_environment_does_not_open_a_folder_to_its_own_rows(tested):
    tested.write("work/a.c", "#include <b.c>")
    tested.write("work/b.c", ADDS)
    env = {"CPATH": str(tested.root / "work")}
    runs = tested.judge("submit", "work", "--problem", "a.tests", "--json", env=env).json["runs"]
    assert [run["verdict"] for run in runs] == ["CE", "AC"]


@pytest.mark.parametrize(
    ("header", "advice"),
    [
        ("atcoder/absent", "clone github.com/atcoder/ac-library"),
        ("boost/absent.hpp", "libboost-dev"),
    ],
)
def test_a_missing_library_gets_a_line_on_how_to_supply_it(tested, header, advice):
    tested.write("a.cpp", f"#include <{header}>\n")
    run = tested.judge("submit", "a.cpp", "--json", "--no-debug").run
    assert advice in run["message"].splitlines()[-1]
