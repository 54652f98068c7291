"""cargo-compete's test suites."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.formats import cargo_compete
from judge.model.errors import InputError
from judge.model.interfaces import Interactive
from judge.model.sites import site_of

MANIFEST = """
    [package]
    name = "abc"
    [package.metadata.cargo-compete.bin]
    abc-first = { alias = "a", problem = "https://atcoder.jp/contests/abc/tasks/abc_a" }
    [[bin]]
    name = "abc-first"
    path = "src/bin/first.rs"
"""
SUITE = """\
---
type: Batch
timelimit: 2s 500ms
match:
  Float:
    relative_error: 1e-4
    absolute_error: ~

cases:
  - name: sample1
    in: |
      1 2
    out: |
      3
  - in: ""
    out: ~

extend:
  - type: Text
    path: "./a"
    in: /in/*.txt
    out: /out/*.txt
  - type: SystemTestCases
"""


def read(space, suite):
    space.write("Cargo.toml", MANIFEST)
    space.write("testcases/a.yml", suite)
    return cargo_compete.read(space.write("src/bin/first.rs", ""))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_suite_gives_its_cases_limits_tolerance_and_site(folder, encoding):
    answer = folder.write("testcases/a/out/big.txt", "4")
    folder.write("testcases/a/in/big.txt", "2 2")
    loaded = read(folder, SUITE.replace("\n", "\r\n").encode(encoding))
    problem, cases = loaded.problem, [entry.case for entry in loaded.entries]
    assert (problem.limits.time, problem.tolerance, site_of(problem).name) == (2.5, 1e-4, "atcoder")
    assert [(case.id, case.args, case.expected or case.expected_file) for case in cases] == [
        ("samples/sample1", {"input": "1 2\n"}, "3\n"),
        ("samples/2", {"input": ""}, None),
        ("tests/big", None, answer),
    ]
    assert [(note.kind, note.line) for note in problem.notes] == [("test-left-out", 23)]


def test_a_suite_with_a_checker_of_its_own_has_no_answers(folder):
    loaded = read(folder, "match: {Checker: {cmd: x, shell: Bash}}\ncases: [{in: 1, out: 2}]")
    assert (loaded.entries[0].case.expected, loaded.problem.notes[0].kind) == (
        None,
        "unused-helper",
    )


def test_an_interactive_suite(folder):
    assert read(folder, "type: Interactive\ntimelimit: ~").problem.interface == Interactive()


@pytest.mark.parametrize(
    ("suite", "said"),
    [
        ("timelimit: soon", "a.yml:1: timelimit"),
        ("cases: 3", "a.yml:1: cases should be a list"),
        ("cases:\n- out: 1", "a.yml:2: this case has no `in`"),
        ("cases:\n- in: 1\n  timelimit: 1s", "a.yml:3: only the whole suite"),
        ("match: {Float: {absolute_error: x}}", "a.yml:1: absolute_error"),
        ("extend:\n- {type: Text, path: ../.., in: '*'}", "a.yml:2: these tests lie outside"),
        ("extend:\n- {type: Text, path: .., in: '.git/*'}", "a.yml:2: config lies outside"),
        ("extend:\n- {type: Text, path: a}", "a.yml:2: in:"),
    ],
)
def test_a_mistake_is_named_with_its_line(folder, suite, said):
    folder.write(".git/config", "")
    with pytest.raises(InputError, match=said):
        read(folder, suite)


@settings(max_examples=30)
@given(st.lists(st.tuples(*[st.text("0~ #:\nnul", max_size=6)] * 2), max_size=4))
def test_any_text_comes_back_whole(module_space, pairs):
    cases = [{"name": "same", "in": given, "out": answer} for given, answer in pairs]
    entries = read(module_space, yaml.safe_dump({"cases": cases}).encode()).entries
    assert [(x.case.args["input"], x.case.expected) for x in entries] == pairs
    assert len({entry.case.id for entry in entries}) == len(pairs)
