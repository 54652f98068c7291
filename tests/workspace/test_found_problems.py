"""A problem that was only found may be a stranger's, and so names no file of the user's."""

import pytest

ECHO = "print(input())"
SECRET = "the-secret"
CASES = "testcases/sum/cases.yaml"
STDIO = "stdio: true\n"
# The files to write. One that starts with "-> " is a link.
IN_A_WORKSPACE = {
    "input_file": {CASES: "- {input_file: ../../../mine/1.in, expected: x}"},
    "expected_file": {CASES: "- {input: x, expected_file: ../../../mine/1.in}"},
    "a hidden file": {CASES: "- {input_file: ../../.git/config, expected: x}"},
    "folder": {CASES: "folder: ../../../mine"},
    "a linked input": {CASES: "folder: in", "testcases/sum/in/1.in": "-> ../../../../mine/1.in"},
    "a linked test file": {"testcases/sum/more.yaml": "-> ../../../mine/cases.yaml"},
    "a linked statement": {"problems/sum/statement.md": "-> ../../../mine/1.in"},
    "a helper": {"problems/sum/problem.yaml": f"{STDIO}checker: ../../../mine/check.py"},
}
PAIR = {"a.tests/1.in": "x", "a.tests/1.ans": "x"}
BESIDE = {
    "a loose input": {"1.in": "-> ../mine/1.in"},
    "an answer": {"a.tests/1.in": "x", "a.tests/1.ans": "-> ../../mine/1.in"},
    "a hidden file": {"a.tests/1.in": "-> ../.git/config"},
    "its folder of tests": {"a.tests": "-> ../mine"},
    "oj's folder": {"test": "-> ../mine"},
    "a class's pair": {"a.py": "class Solution:\n  def f(self, s): pass", "a.tests": "-> ../mine"},
    "a linked helper": PAIR | {"a.tests/check.py": "-> ../../mine/check.py"},
    "a named helper": PAIR | {"a.tests/judge.json": '{"against": "../../mine/check.py"}'},
    "its settings": PAIR | {"a.tests/judge.json": "-> ../../mine/1.in"},
}


def lay_out(space, files):
    for name in ("../mine/1.in", "../mine/1.ans", ".git/config"):
        space.write(name, SECRET)
    space.write("../mine/cases.yaml", f"- {{input: {SECRET}, expected: x}}")
    space.write("../mine/check.py", "")
    for name, text in ({"a.py": ECHO} | files).items():
        path = space.write(name, text)
        if text.startswith("-> "):
            path.unlink()
            path.symlink_to(text[3:])


@pytest.mark.parametrize("kind", IN_A_WORKSPACE)
def test_a_workspace_names_other_files_only_if_the_user_names_it(space, kind):
    space.problem(None, "- {input: x, expected: x}")
    lay_out(space, IN_A_WORKSPACE[kind])
    found = space.judge("submit", "a.py", "--problem", "sum")
    assert (found.code, SECRET in found.out + found.err) == (2, False)
    assert "leads out of the workspace" in found.err
    assert space.submit(ECHO, "-C.").verdicts[0] in ("AC", "WA", "SKIP")


@pytest.mark.parametrize("kind", BESIDE)
def test_what_lies_beside_a_solution_names_nothing_outside_its_folder(folder, kind):
    lay_out(folder, BESIDE[kind])
    outcome = folder.judge("submit", "a.py")
    assert (outcome.code, SECRET in outcome.out + outcome.err) == (2, False)
    assert "leads out of its folder" in outcome.err
