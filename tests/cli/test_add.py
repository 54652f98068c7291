"""judge add"""

import subprocess
import sys

import pytest

from tests.conftest import REPOSITORY
from tests.terminal import Terminal

SUM = "print(sum(map(int, input().split())))"
CLIMB = (REPOSITORY / "examples/leetcode/longest_climb.py").read_text()


def files(folder):
    paths = (path for path in folder.root.rglob("*") if path.is_file() and path.suffix != ".py")
    return {str(path.relative_to(folder.root)): path.read_bytes() for path in paths}


def verdicts(folder, name="a.py"):
    return {x["id"]: x["verdict"] for x in folder.judge("submit", name, "--json").run["cases"]}


@pytest.mark.parametrize("text", ["1 2\n---\n3\n", "\ufeff1 2\r\n--- \r\n3", "1 2\r---\r3"])
def test_a_pair_is_saved_and_then_judged(folder, text):
    folder.write("a.py", SUM)
    assert "--case tests/custom-1" in folder.judge("add", "a.py", stdin=text).out
    assert files(folder) == {"a.tests/custom-1.in": b"1 2\n", "a.tests/custom-1.ans": b"3\n"}
    folder.judge("add", "a.py", stdin="1 2\n---\n4"), folder.judge("add", "a.py", stdin="5 6")
    assert list(verdicts(folder).values()) == ["AC", "WA", "SKIP"]


def test_another_solution_gives_the_answer(folder):
    folder.write("a.py", "print(0)"), folder.write("brute.py", SUM)
    folder.judge("add", "a.py", "--against", "brute.py", "--name", "big", stdin="20 22")
    assert files(folder) == {"a.tests/big.in": b"20 22\n", "a.tests/big.ans": b"42\n"}


REFUSED = {
    "already a test": ("1 2\n---\n3", "--name", "OLD"),
    "is empty": ("\n---\n",),
    "more than one line": ("---\n---\n1",),
    "both give an answer": ("1 2\n---\n3", "--against", "a.py"),
    "but got RE": ("x", "--against", "a.py"),
    "letters, digits": ("1 2", "--name", "../up"),
    "would not be run": ("1 2\n---\n3", "--name", "pears"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_leaves_the_files_as_they_were(folder, cause):
    for name, text in {"a.py": SUM, "1.in": "1 1", "1.ans": "2", "old.ans": "kept"}.items():
        folder.write(name, text)
    before, (text, *flags) = files(folder), REFUSED[cause]
    done = folder.judge("add", "a.py", *flags, stdin=text)
    assert (done.code, cause in done.err, files(folder)) == (2, True, before), done.err


@pytest.mark.parametrize("source", [CLIMB, CLIMB[CLIMB.index("class") :]], ids=["stated", "bare"])
def test_a_class_takes_one_value_to_a_line(folder, source):
    folder.write("a.py", source)
    assert folder.judge("add", "a.py", stdin="heights = [1,2,3]\n---\n3").code == 0
    assert folder.judge("add", "a.py", "--against", "a.py", stdin="[2,1]").code == 0
    assert files(folder)["a.tests/custom-2.ans"] == b"1\n"
    assert list(verdicts(folder).items())[-2:] == [(f"tests/custom-{n}", "AC") for n in (1, 2)]
    assert "the input:1:" in folder.judge("add", "a.py", stdin="[1,x]\n---\n3").err


def test_an_input_that_the_problem_forbids_is_not_saved(folder):
    folder.write("a.py", SUM), folder.write("valid.py", "exit(len(input()) > 3)")
    folder.write("a.tests/judge.json", '{"input_validator": "../valid.py"}')
    codes = [folder.judge("add", "a.py", stdin=text).code for text in ("10 20", "1 2\n---\n3")]
    assert (codes, verdicts(folder)) == ([2, 0], {"tests/custom-1": "AC"})


def test_a_workspaces_problem_gets_a_test_file(space):
    space.problem()
    space.write("a.py", "class Sum:\n    def add(self, a, b): return a + b")
    for text in ("2\n2\n---\n4", "2\n2\n---\n5"):
        space.judge("add", "a.py", stdin=text)
    assert space.judge("add", "a.py", stdin="2\n2").code == 2
    assert verdicts(space) == {"cases/1": "AC", "custom/1": "AC", "custom/2": "WA"}


def test_at_a_terminal_the_editor_opens_and_nothing_typed_is_lost(folder):
    folder.write("a.py", SUM)
    editor = {"VISUAL": "sed -i -e '1s/^/20 22/' -e '$a42'"}
    for code, said in ((0, "Saved"), (2, "You typed:\n20 22\n---\n42")):
        with Terminal(folder, "add", "a.py", "--name", "n", env=editor) as terminal:
            assert (terminal.wait(), said in terminal.seen) == (code, True), terminal.seen
    assert verdicts(folder) == {"tests/n": "AC"}


KILLED = """
import os, pathlib, signal, sys
from judge.cli.main import main
signal.signal(signal.SIGHUP, signal.SIG_DFL)  # nohup would have it ignored
step = getattr(pathlib.Path, "{}")
def then_die(path, *arguments, **keywords):
    result = step(path, *arguments, **keywords)
    if path.parent.name == "a.tests":
        os.kill(os.getpid(), {})
    return result
setattr(pathlib.Path, step.__name__, then_die)
main()
"""


@pytest.mark.parametrize(("step", "signal", "left"), [("open", 9, 0), ("replace", 1, 2)])
def test_a_kill_leaves_both_files_or_neither(folder, step, signal, left):
    folder.write("a.py", SUM)
    command = [sys.executable, "-c", KILLED.format(step, signal), "add", "a.py"]
    assert subprocess.run(command, input=b"1 2\n---\n3", cwd=folder.root).returncode == -signal
    assert len(list(folder.root.glob("a.tests/custom*"))) == left
