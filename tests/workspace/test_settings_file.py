"""judge.yaml, the user's and a workspace's, and --flags."""

import json
import os
import shlex
import subprocess
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from judge.languages.python import probe
from judge.model.errors import InputError
from judge.model.toolchain import Tool
from judge.sandbox import landlock
from judge.workspace.folders import Workspace

needs_sandbox = pytest.mark.skipif(not landlock.abi(), reason="there is no Landlock")
PRINTS_N = '#include <stdio.h>\nint main() { printf("%d", N); }'


@pytest.mark.parametrize("place", ["judge-harness/judge.yaml", "judge.yaml"])
def test_a_workspaces_settings_win_over_the_users_key_by_key(space, tmp_path, monkeypatch, place):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    users = """
        cpp: {compiler: clang++, flags: -O3}
        c: {flags: -Ilib}
        languages:
          perl: {suffixes: [.pl], run: "perl {source}"}
          lua: {suffixes: [.LUA], run: "lua {source}"}
        templates: {cpp: a.cpp, perl: ~/a.pl}
    """
    folder = space.write(f"../config/{place}", users).resolve().parent
    own = "cpp: {flags: -O1}\nlanguages: {perl: {run: 'perl -w {source}'}}\ntemplates: {cpp: b.cpp}"
    space.write("judge.yaml", own)
    found = Workspace(space.root).settings
    assert found.tools == {"cpp": Tool("clang++", ("-O1",)), "c": Tool("", (f"-I{folder}/lib",))}
    assert {each.name: (each.suffixes, shlex.split(each.run)) for each in found.languages} == {
        "lua": ((".lua",), ["lua", "{source}"]),
        "perl": ((".pl",), ["perl", "-w", "{source}"]),
    }
    assert found.templates == {"cpp": space.root / "b.cpp", "perl": tmp_path.home() / "a.pl"}


@pytest.mark.parametrize(
    ("entry", "line", "cause"),
    [
        ("x: {suffixes: [.x]}", 2, "x needs run"),
        ("x:\n    run: x {source}", 2, "x needs suffixes"),
        ("x:\n    run: x {source}\n    suffixes: [x]", 4, "with its dot"),
        ("x:\n    run: x {source}\n    suffixes: [.in]", 4, "a source file's suffix"),
        ("x:\n    run: x {source}\n    suffixes: [.py]", 4, ".py already belongs to python"),
        ("x:\n    suffixes: [.x]\n    run: x {file}", 4, "no place {file}"),
        ("x:\n    suffixes: [.x]\n    run: x", 4, "run should name {source}"),
        ("x:\n    suffixes: [.x]\n    run: x '{source}", 4, "No closing quotation"),
        ("x:\n    suffixes: [.x]\n    run: x {source} | y", 4, "no shell reads it"),
        ("x:\n    suffixes: [.x]\n    run: x {source}\n    compil: y", 5, 'mean "compile"'),
        ("x:\n    suffixes: [.x]\n    run: x\n    compile: y", 5, "compile should name {source}"),
        ("x:\n    suffixes: [.x]\n    run: x\xa0{source}", 4, "no-break space"),
        ("x: perl", 2, "x should be a mapping"),
        ("cpp: {run: x}", 2, "cpp is built in"),
        ("My Own: {run: x}", 2, "a short name in lower case"),
        ("- x", 1, "languages should be a mapping"),
    ],
)
def test_a_bad_entry_is_refused_with_its_line(space, entry, line, cause):
    space.write("judge.yaml", f"languages:\n  {entry}\n")
    with pytest.raises(InputError) as raised:
        Workspace(space.root).toolchain()
    assert (raised.value.line, cause in raised.value.cause) == (line, True), raised.value


@settings(
    max_examples=150, derandomize=True, suppress_health_check=list(HealthCheck), deadline=None
)
@given(
    st.lists(st.sampled_from(["{source}", "{program}", "{", "}", " ", '"', "x", "/", "~", "\\"]))
)
def test_any_command_is_refused_or_can_be_split(space, parts):
    space.write("judge.yaml", f"languages:\n  x: {{suffixes: .x, run: '{''.join(parts)}'}}")
    try:
        [language] = Workspace(space.root).settings.languages
    except InputError as error:
        assert error.line == 2
    else:
        assert any("{source}" in word for word in shlex.split(language.run))


def test_flags_are_added_for_one_run_and_spare_other_compilers(space):
    space.problem(None, "- {input: '', expected: '3'}")
    space.write("judge.yaml", "c: {flags: -O1 -DM=1}")
    space.write("lib/two.h", "#define TWO 2")
    space.write("all/a.c", f"#include <two.h>\n{PRINTS_N}")
    space.write(
        "all/A.java", "class A { public static void main(String[] a) { System.out.print(3); } }"
    )
    outcome = space.judge(
        "submit", "all", "--problem", "sum", "--flags", "-DN=M+TWO -Ilib", "--json"
    )
    assert [run["verdict"] for run in outcome.json["runs"]] == ["AC", "AC"]
    wrong = space.judge("submit", "all/a.c", "--problem", "sum", "--flags=-DN=4 -I lib")
    assert (wrong.code, "--flags" in wrong.out) == (1, True)  # in the command that reruns it


@pytest.mark.parametrize(
    ("flags", "cause"), [("-fno-such", "flags do not work"), ("'", "quotation")]
)
def test_bad_flags_are_not_the_solutions_fault(space, flags, cause):
    space.problem(None, "- {input: '', expected: '3'}")
    outcome = space.submit("int main() {}", f"--flags={flags}", name="a.c")
    assert (outcome.code, "--flags" in outcome.err, cause in outcome.err) == (2, True, True)


@pytest.fixture
def contest(folder):
    """contest/a.py needs a module that lies in lib/."""
    folder.write("contest/a.py", "import three\nprint(three.N)")
    folder.write("contest/1.in", ""), folder.write("contest/1.out", "3")
    folder.write("lib/three.py", "N = 3")
    return folder


def test_a_judge_yaml_above_the_solution_counts_and_an_empty_one_sets_nothing(contest):
    contest.write("judge.yaml", "include: lib")
    contest.write("contest/judge.yaml", "# python: {interpreter: pypy3}")
    assert contest.judge("submit", "contest/a.py").code == 0


@pytest.mark.parametrize(
    "setting",
    [
        "include: ../lib",
        "include: link",
        "c: {flags: -I ../lib}",
        "templates: {c: ../lib/three.py}",
    ],
)
def test_a_found_judge_yaml_opens_nothing_outside_its_own_tree(contest, setting):
    contest.write("contest/judge.yaml", f"cpp: {{flags: -I/usr/include}}\n{setting}")
    (contest.root / "contest/link").symlink_to("../lib")
    outcome = contest.judge("submit", "contest/a.py")
    assert outcome.code == 2
    assert "contest/judge.yaml:2: " in outcome.err
    assert "outside this file's folder" in outcome.err


def test_a_bad_judge_yaml_fails_only_the_solutions_under_it(contest):
    contest.write("all/bad/judge.yaml", "pythn: {}")
    for name in ("bad/deep", "good"):
        contest.write(f"all/{name}/a.py", "print(3)")
        contest.write(f"all/{name}/1.in", ""), contest.write(f"all/{name}/1.out", "3")
    runs = contest.judge("submit", "all", "--json").json["runs"]
    assert [run["verdict"] for run in runs] == ["CE", "AC"]
    assert 'all/bad/judge.yaml:1: unknown key "pythn"' in contest.judge("submit", "all").out


def tool_at(folder, name, text):
    folder.write(name, f"#!/bin/sh\n{text}\n").chmod(0o755)


@needs_sandbox
@pytest.mark.parametrize(
    ("setting", "solution"),
    [
        ("python: {interpreter: bin/tool}", "a.py"),
        ("python: {interpreter: bin/shim}", "a.py"),
        ("python: {interpreter: on-path}", "a.py"),
        ("c: {compiler: bin/tool}", "a.c"),
        ("java: {compiler: bin/tool}", "a.java"),
        ("javascript: {interpreter: bin/tool}", "a.js"),
        ("rust: {compiler: bin/rustc}", "a.rs"),
        ("languages: {k: {suffixes: .k, run: 'bin/shim {source}'}}", "a.k"),
    ],
)
def test_a_tool_that_a_found_judge_yaml_names_never_runs_unconfined(contest, setting, solution):
    marker = contest.root / "ran"
    for name in ("contest/bin/tool", "contest/bin/rustup", "path/on-path"):
        tool_at(contest, name, f"echo > {marker}")
    tool_at(contest, "contest/bin/shim", f'exec {contest.root}/contest/bin/tool exec x "$@"')
    (contest.root / "contest/bin/rustc").symlink_to("rustup")
    contest.write("contest/judge.yaml", setting), contest.write(f"contest/{solution}", "x")
    env = {"PATH": f"{contest.root}/path:{os.environ['PATH']}"}
    outcome = contest.judge("submit", f"contest/{solution}", env=env)
    assert (outcome.code in (1, 2), marker.exists()) == (True, False)
    assert "Traceback" not in outcome.err


@needs_sandbox
def test_a_found_interpreter_cannot_claim_a_folder_as_its_own(contest):
    """It does so by what it says, and by a link."""
    said = probe.describe()
    python = Path(said["executable"][0])
    said["packages"].append(str(contest.root / "lib"))
    tool_at(contest, "contest/bin/python", f"echo '{json.dumps(said)}'")
    (contest.root / "contest/lib").symlink_to("../lib")
    contest.write("contest/judge.yaml", "python: {interpreter: bin/python}")
    assert contest.judge("submit", "contest/a.py").code != 0
    assert contest.judge("submit", "contest/a.py", "--python", "contest/bin/python").code == 0

    contest.write("contest/judge.yaml", "python: {interpreter: venv/bin/python}")
    subprocess.run([python, "-m", "venv", "--without-pip", contest.root / "contest/venv"])
    (packages,) = contest.root.glob("contest/venv/lib/*/site-packages")
    (packages / "three.py").write_text("N = 3")
    assert contest.judge("submit", "contest/a.py").code == 0


@needs_sandbox
def test_a_found_compiler_reads_nothing_through_a_link_in_its_installation(contest):
    reads = f"cat {contest.root}/lib/three.py >&2; exit 1"
    tool_at(contest, "contest/bin/cc", f'[ "$1" = --version ] && echo 1 && exit\n{reads}')
    (contest.root / "contest/lib").symlink_to("../lib")
    contest.write("contest/judge.yaml", "c: {compiler: bin/cc}"), contest.write("contest/a.c", "")
    outcome = contest.judge("submit", "contest/a.c")
    assert "Permission denied" in " ".join((outcome.out + outcome.err).split())
    assert "N = 3" not in outcome.out + outcome.err


def test_a_workspaces_judge_yaml_is_trusted_only_when_named_and_a_hand_ins_never_counts(space):
    space.problem(None, "- {input: '', expected: '3'}")
    space.write("../lib/three.py", "N = 3")
    space.write("judge.yaml", "include: ../lib")
    space.write("class/ann/main.py", "import three\nprint(three.N)")
    space.write("class/ann/judge.yaml", "python: {interpreter: no-such-python}")
    command = "submit", "class", "--hand-ins", "--problem", "sum"
    assert space.judge(*command, "-C", ".").code == 0
    assert "outside this file's folder" in space.judge(*command).err
    space.write("judge.yaml", "include: lib"), space.write("lib/three.py", "N = 3")
    assert space.judge(*command).code == 0
