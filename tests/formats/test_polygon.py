"""Polygon packages, standard and full."""

import re
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.formats.polygon.reader import read
from judge.formats.request import Request
from judge.model.errors import InputError
from judge.sandbox.isolation import available_isolation
from judge.workspace.tree import Tree

DESCRIPTOR = """\
<?xml version="1.0" encoding="utf-8" standalone="no"?>
<problem revision="3" short-name="two-parts">
<names><name language="russian" value="Части"/><name language="english" value="Parts"/></names>
<judging {judging}><testset name="tests">
<time-limit>1500</time-limit><memory-limit>134217728</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern>
<answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests>{tests}</tests><groups>{groups}</groups>
</testset></judging>
<files><resources>{resources}</resources>
<executables><executable><source path="files/gen.py" type="python.3"/></executable></executables>
</files>
<assets>{assets}<solutions>{solutions}</solutions></assets>
</problem>
"""
CHECKER = '<checker type="testlib"><source path="files/check.py" type="python.3"/></checker>'
SPLIT = "n = int(input())\nprint(1, n - 1)\n"
FILES = {
    "tests/01": "4\r\n",
    "tests/01.a": "1 3\r\n",
    "files/gen.py": "import sys\nprint(sys.argv[1])",
    "files/check.py": """
        import sys
        n, parts = int(open(sys.argv[1]).read()), open(sys.argv[2]).read().split()
        assert open(sys.argv[3]).read().split() == ["1", str(n - 1)]
        if sum(map(int, parts)) != n:
            sys.stderr.write("the parts do not add up")
            sys.exit(1)
    """,
    "solutions/main.py": SPLIT,
}


def solutions(**tags):
    return "".join(
        f'<solution tag="{tag}"><source path="solutions/{name}.py" type="python.3"/></solution>'
        for name, tag in {"main": "main", **tags}.items()
    )


def descriptor(**parts):
    usual = {"judging": 'input-file="" output-file=""', "groups": "", "resources": ""}
    usual |= {"tests": '<test method="manual" sample="true"/>', "assets": CHECKER}
    return DESCRIPTOR.format(**usual | {"solutions": solutions()} | parts)


def package(space, files=(), **parts):
    for name, text in {"problem.xml": descriptor(**parts), **FILES, **dict(files)}.items():
        if text is not None:
            space.write(f"../given/{name}", text)
    return (space.root / "../given").resolve()


def generated(*numbers, attributes=""):
    return "".join(f'<test cmd="gen {n}" method="generated" {attributes}/>' for n in numbers)


def test_a_full_package_keeps_its_limits_statement_checker_and_verdicts(space):
    files = {
        "solutions/halve.py": "n = int(input())\nprint(n // 2, n - n // 2)",
        "solutions/ones.py": "print(1, 1)",
        "solutions/crash.py": "1 / 0",
        "solutions/draft.py": "",
        "statement-sections/english/legend.tex": "Split \\textbf{$n$} in two.",
        "statement-sections/english/input.tex": "One number.",
        "statement-sections/russian/legend.tex": "Разделите.",
    }
    tags = solutions(halve="accepted", ones="wrong-answer", crash="rejected", draft="do-not-run")
    shutil.make_archive(space.root / "../two-3$linux", "zip", package(space, files, solutions=tags))
    imported = space.judge("import", "../two-3$linux.zip")
    assert "1.5 s and 128 MiB" in imported.out
    assert "solutions/draft.py (its tag is do-not-run)" in " ".join(imported.err.split())
    assert (space.root / "problems/two_parts/statement.md").read_text() == (
        "# Parts\n\nSplit **$n$** in two.\n\n## Input\n\nOne number.\n\n"
        "## Sample input 1\n\n```\n4\n```\n\n## Sample output 1\n\n```\n1 3\n```\n"
    )
    matrix = space.judge("matrix", "--json")
    runs = {Path(run["solution"]).stem: run["verdict"] for run in matrix.json["runs"]}
    assert runs == {"reference": "AC", "main": "AC", "halve": "AC", "ones": "WA", "crash": "RE"}
    assert matrix.code == 0


SEVERAL = """
    import sys
    from sizes import STEP
    if sys.argv[1] != "several":
        print(sys.argv[1])
    else:
        for number in (3, 4):
            open(str(number), "w").write(f"{STEP * number}\\n")
"""


def test_a_standard_package_gets_its_tests_from_its_generators_and_main_solution(space):
    tests = '<test method="manual"/>' + generated(7, "several", "several")
    files = {"tests/01.a": None, "files/gen.py": SEVERAL, "files/sizes.py": "STEP = 10"}
    source = package(space, files, tests=tests, resources='<file path="files/sizes.py"/>')
    in_place = space.submit("print(2, 5)", problem=str(source))
    assert in_place.verdicts == ["WA", "AC", "WA", "WA"]
    assert space.judge("import", source / "problem.xml").code == 0
    made = sorted((space.root / "testcases/two_parts/tests").iterdir())
    assert [path.read_text().strip() for path in made] == [
        *("1 3", "4", "1 6", "7"),
        *("1 29", "30", "1 39", "40"),
    ]


def test_the_solution_uses_the_files_that_the_package_names(space):
    main = "n = int(open('parts.in').read())\nprint(1, n - 1, file=open('parts.out', 'w'))"
    files = {"tests/01.a": None, "solutions/main.py": main}
    source = package(space, files, judging='input-file="parts.in" output-file="parts.out"')
    assert space.judge("import", source).code == 0
    assert space.submit(main, problem="two_parts").verdicts == ["AC"]
    assert space.submit("print(1, 3)", problem="two_parts").verdicts == ["WA"]


def test_the_checker_reads_what_the_interactor_wrote(space):
    interactor = """
        import sys
        print(int(open(sys.argv[1]).read()), flush=True)
        open(sys.argv[2], "w").write(input())
    """
    assets = CHECKER + '<interactor><source path="files/talk.py" type="python.3"/></interactor>'
    source = package(space, {"files/talk.py": interactor, "tests/01.a": None}, assets=assets)
    assert space.judge("import", source).code == 0
    assert space.submit("print(int(input()) - 2, 2)", problem="two_parts").verdicts == ["AC"]
    wrong = space.submit("print(input(), 2)", problem="two_parts")
    assert (wrong.verdicts, wrong.run["message"]) == (["WA"], "the parts do not add up")


def test_groups_give_points_by_their_policies_and_dependencies(space):
    tests = '<test method="manual" group="0" points="0.0"/>'
    tests += generated(5, 6, attributes='group="small" points="10.0"')
    tests += generated(7, attributes='group="each" points="5.0"')
    tests += generated(8, 9, attributes='group="each" points="12.5"')
    tests += generated(10, attributes='group="last" points="50.0"')
    groups = """
        <group name="0" points-policy="each-test"/>
        <group name="small" points="20.0" points-policy="complete-group"/>
        <group name="each" points-policy="each-test"/>
        <group name="last" points="50.0" points-policy="complete-group">
          <dependencies><dependency group="each"/></dependencies>
        </group>
    """
    assert space.judge("import", package(space, tests=tests, groups=groups)).code == 0
    scores = {0: 100, 4: 100, 5: 80, 7: 45, 9: 37.5, 10: 50}
    for wrong in scores:
        space.write(f"tries/{wrong}.py", f"n = int(input())\nprint(1, n - (n != {wrong}))")
    runs = space.judge("submit", "tries", "--problem", "two_parts", "--json").json["runs"]
    assert {int(Path(run["solution"]).stem): run["score"] for run in runs} == scores


@pytest.mark.skipif(available_isolation().level != "full", reason="needs the full sandbox")
def test_a_generator_is_confined(space):
    mine = space.write("../mine/secret", "4").resolve()
    files = {"files/gen.py": f"print(open({str(mine)!r}).read())", "tests/01": None}
    outcome = space.judge("import", package(space, files, tests=generated(1)))
    assert outcome.code == 2
    assert "problem.xml:8: cannot make test 1" in outcome.err
    assert "PermissionError" in outcome.err


GRADER = '<file path="files/grader.cpp"><assets><asset name="solution"/></assets></file>'
ENTITY = '<!DOCTYPE problem [<!ENTITY name SYSTEM "tests/01">]>\n<problem>&name;</problem>'
REFUSED = [
    ({"problem.xml": ENTITY}, {}, "problem.xml:1: a DOCTYPE can declare entities"),
    ({"problem.xml": "<problem>\n<judging>"}, {}, "problem.xml:2: this is not XML"),
    ({"problem.xml": "<a>" * 99}, {}, "nested more than 32 deep"),
    ({"problem.xml": "<problem/>"}, {}, "<problem> has no <judging>"),
    ({"problem.xml": descriptor().replace("1500", "soon")}, {}, "problem.xml:5: time-limit"),
    ({"problem.xml": descriptor().replace("%02d<", "%s<")}, {}, "is not a pattern"),
    (
        {"problem.xml": descriptor().replace("<tests>", "<test-count>2</test-count><tests>")},
        {},
        "test-count is 2, but 1 are listed",
    ),
    ({"tests/01": None}, {}, "has no tests/01, and no command"),
    ({"tests/01": None}, {"tests": '<test cmd="other 1"/>'}, 'no generator "other"'),
    ({"tests/01": None, "files/gen.py": "exit(3)"}, {"tests": generated(1)}, "cannot make test 1"),
    (
        {"tests/01": None, "files/gen.py": ""},
        {"tests": '<test cmd="gen" from-file="1"/>'},
        "no file",
    ),
    ({"tests/01.a": None}, {"solutions": ""}, "no main solution"),
    ({"tests/01.a": None, "solutions/main.py": "1 / 0"}, {}, "tests/01: .* RE"),
    ({}, {"assets": CHECKER.replace("files/", "../given/files/")}, "the package has no file"),
    ({"files/check.dpr": ""}, {"assets": CHECKER.replace(".py", ".dpr")}, "not in a language"),
    ({}, {"judging": 'run-count="2"'}, "run a solution twice"),
    ({}, {"judging": 'input-file="../in"'}, "input-file"),
    ({}, {"resources": GRADER}, "build a grader into the solution"),
]


@pytest.mark.parametrize(("files", "parts", "cause"), REFUSED, ids=[x[2] for x in REFUSED])
def test_a_bad_package_is_refused_with_the_cause(space, files, parts, cause):
    outcome = space.judge("import", package(space, files, **parts))
    assert outcome.code == 2
    assert re.search(cause, outcome.err)
    assert [path.name for path in space.root.rglob("*")] == ["problems"]


@settings(max_examples=150)
@given(st.data())
def test_a_damaged_descriptor_is_read_or_refused(tmp_path, data):
    whole = descriptor(tests='<test group="a" points="1"/>', groups='<group name="a"/>')
    start = data.draw(st.integers(0, len(whole)))
    end = start + data.draw(st.integers(0, 60))
    damaged = whole[:start] + data.draw(st.text('<>/"=%-0d \0é', max_size=4)) + whole[end:]
    files = {name: tmp_path / name.replace("/", "-") for name in ("problem.xml", *FILES)}
    for name, path in files.items():
        path.write_text(FILES.get(name, damaged))
    try:
        draft = read(Tree(tmp_path, files), Request())
    except InputError as error:
        assert error.path == tmp_path / "problem.xml"
    else:
        assert draft.entries[0].case.input_file in files.values()


def test_packages_with_the_same_inputs_are_repeats_only_if_they_judge_alike(space):
    changes = {
        "a": {},
        "b": {"solutions/main.py": "print(2, 2)"},
        "c": {"files/check.py": "pass"},
        "d": {},
    }
    for folder, files in changes.items():
        shutil.move(package(space, {"tests/01.a": None} | files), space.root / folder)
    assert "Imported 3 problems, skipped 1 repeat" in space.judge("import", ".").out
    assert (space.root / "testcases/two_parts_2/tests/01.ans").read_text() == "2 2\n"
    assert "Imported 0 problems, skipped 4 repeats" in space.judge("import", ".").out


def test_part_credit_is_enough_for_a_solution_that_should_be_wrong(space):
    checker = """
        import sys
        said = open(sys.argv[2]).read().strip()
        if said == "half":
            sys.stderr.write("points 5")
        sys.exit({"half": 7, "no": 1}.get(said, 0))
    """
    files = {
        "files/check.py": checker,
        "solutions/half.py": "print('half')",
        "solutions/sample.py": "print('no' if input() == '4' else 'yes')",
        "solutions/right.py": "print('yes')",
    }
    tests = '<test method="manual" group="0"/>' + generated(5, attributes='group="1" points="10"')
    tags = solutions(half="rejected", sample="wrong-answer", right="rejected")
    assert space.judge("import", package(space, files, tests=tests, solutions=tags)).code == 0
    matrix = space.judge("matrix", "--json")
    scores = {Path(run["solution"]).stem: run["score"] for run in matrix.json["runs"]}
    assert (matrix.code, scores["half"], scores["sample"], scores["right"]) == (1, 5, 10, 10)
    (space.root / "solutions/two_parts/right.py").write_text("# expect: AC, WA\nprint('half')")
    assert space.judge("matrix").code == 0
