"""What earlier releases stored opens after `judge upgrade`, and their users' scripts still work.

Commit 03cf31e wrote `workspace/` and `history/` (its `.judge/`, with an invented machine), and
commit aea1b16 wrote those in `aea1b16/`. Both imported `sources/`. Never edit any of them.
"""

import csv
import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.conftest import run_judge

HERE = Path(__file__).parent
RIGHT, STRICT = "solutions/longest_shelf/right.py", "solutions/longest_shelf/strict.py"
# Each solution's verdict, cases passed, cases in all, and score.
MATRIX = {
    "problems/factor/reference.py": ("AC", 2, 2, None),
    "solutions/factor/accepted/largest.py": ("AC", 2, 2, None),
    "solutions/factor/wrong_answer/two.py": ("WA", 1, 2, None),
    "solutions/guess/count.py": ("AC", 3, 3, 67),
    "solutions/guess/halve.py": ("AC", 3, 3, 13),
    RIGHT: ("AC", 3, 3, None),
    STRICT: ("WA", 2, 3, None),
    "solutions/shout/upper.c": ("AC", 2, 2, None),
    "solutions/shout/upper.py": ("AC", 2, 2, None),
}
STORED_RUNS = 1 + len(MATRIX)  # one `submit`, then the matrix


def judge(root, *arguments, code=0):
    outcome = run_judge(*arguments, cwd=root)
    assert outcome.code == code, outcome.out + outcome.err
    return outcome.out


def judge_json(root, *arguments, code=0):
    document = json.loads(judge(root, *arguments, "--json", code=code))
    assert document["format"] == 1
    return document


def restore(stored, folder):
    root = shutil.copytree(stored / "workspace", folder / "workspace")
    shutil.copytree(stored / "history", root / ".judge")
    judge(folder, "upgrade", "workspace")
    return root


def summary(run):
    verdicts = [case["verdict"] for case in run["cases"]]
    return run["verdict"], verdicts.count("AC"), len(verdicts), run["score"]


@pytest.fixture(scope="module", params=[HERE, HERE / "aea1b16"], ids=["03cf31e", "aea1b16"])
def stored(request):
    return request.param


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    return restore(HERE, tmp_path_factory.mktemp("upgraded"))


@pytest.fixture
def root(upgraded, tmp_path):
    return shutil.copytree(upgraded, tmp_path / "workspace")


@pytest.fixture(scope="module")
def rerun(stored, tmp_path_factory):
    """The workspace after the stored history's two commands ran again, and the matrix's JSON."""
    root = restore(stored, tmp_path_factory.mktemp("release"))
    judge(
        root, "submit", STRICT, "--case", "examples/*", "--time-limit", "3s", "--env", "MODE=plain"
    )
    reports = "--csv", "matrix.csv", "--junit", "matrix.xml", "--html", "matrix.html"
    return root, judge_json(root, "matrix", *reports)


def test_the_matrix_keeps_its_verdicts_and_json(rerun):
    root, document = rerun
    assert Path(document["workspace"]) == root
    assert {"isolation", "isolation_missing"} <= document.keys()
    runs = {run["solution"]: run for run in document["runs"]}
    assert {name: summary(run) for name, run in runs.items()} == MATRIX
    strict = runs[STRICT]
    assert (strict["problem"], strict["language"]) == ("longest_shelf", "python")
    assert strict["expect"] == ["WA"]
    assert [case["id"] for case in strict["cases"]] == ["examples/0", "examples/1", "stress/seed-9"]
    failed = strict["cases"][2]
    assert failed["args"] == {"shelves": [1], "wall": 1}
    assert (failed["expected"], failed["answer"]) == (1, 0)
    assert {"time_s", "load_s", "cpu_s", "memory_mb", "score", "message"} <= failed.keys()
    assert runs["solutions/factor/wrong_answer/two.py"]["message"] == "2 does not divide 35"


def test_the_report_files_keep_their_form(rerun):
    root, _ = rerun
    with open(root / "matrix.csv", encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    columns = "solution,problem,language,verdict,passed,cases,score,time_s,memory_mb,message"
    assert header[:10] == columns.split(",")
    assert {row[0]: row[3:7] for row in rows} == {
        name: ["" if value is None else str(value) for value in values]
        for name, values in MATRIX.items()
    }
    suites = ElementTree.parse(root / "matrix.xml").getroot()
    assert (suites.get("tests"), suites.get("failures")) == ("22", "0")
    assert [suite.get("name") for suite in suites] == list(MATRIX)
    assert "strict.py" in (root / "matrix.html").read_text(encoding="utf-8")


def test_the_stored_history_opens_whole(stored, tmp_path):
    root = restore(stored, tmp_path)
    first, *runs = judge_json(root, "history")["history"]
    assert (first["command"], first["solution"], first["verdict"]) == ("submit", STRICT, "AC")
    assert (first["machine"]["host"], first["timing"]) == ("example", "once")
    fields = "verdict", "passed", "total", "score"
    assert {run["solution"]: tuple(map(run.get, fields)) for run in runs} == MATRIX
    source = (root / STRICT).read_text()
    assert first["source_hash"] == hashlib.sha256(source.encode()).hexdigest()
    assert judge(root, "history", "--source", first["source_hash"][:7]) == source


def test_new_runs_are_comparable_with_the_stored_ones(stored, rerun):
    runs = judge_json(rerun[0], "history")["history"]
    fields = "command", "solution", "language", "source_hash", "cases_hash", "settings_hash"
    old, new = (
        sorted([*map(run.get, fields)] for run in part)
        for part in (runs[:STORED_RUNS], runs[STORED_RUNS:])
    )
    assert {run["machine"]["host"] for run in runs[:STORED_RUNS]} == {"example"}
    if stored == HERE:  # it kept only a hash of the flags of its `submit`
        assert old[-1].pop() != new[-1].pop()
    assert new == old


def test_submit_keeps_its_flags_and_exit_codes(root):
    flags = "-j", "1", "--fail-fast", "--memory-limit", "1GB", "--problem", "LongestShelf"
    (run,) = judge_json(root.parent, "submit", root / STRICT, "-C", root, *flags, code=1)["runs"]
    assert summary(run) == MATRIX[STRICT]
    seeded = judge_json(root, "submit", "solutions/guess/halve.py", "--seeds", "7-8", "--all")
    assert [case["id"] for case in seeded["runs"][0]["cases"]] == ["games/game-7", "games/game-8"]
    assert seeded["seeds"] == "7-8"
    assert "absent.py" in judge_json(root, "submit", "absent.py", code=2)["error"]
    (root / "problems/longest_shelf/validator.py").write_text("def validate(a, b, c): 1 / 0\n")
    assert judge_json(root, "submit", RIGHT, code=3)["runs"][0]["verdict"] == "JE"


def test_stress_finds_the_saved_case_again_and_does_not_add_it_twice(root):
    saved = root / "testcases/longest_shelf/stress.yaml"
    before = saved.read_bytes()
    flags = "--against", RIGHT, "--seeds", "1-200", "--save"
    document = judge_json(root, "stress", STRICT, *flags, code=1)
    failure = document["failure"]
    assert (failure["seed"], failure["verdict"]) == (9, "WA")
    assert failure["args"] == {"shelves": [1], "wall": 1}
    assert {"problem", "solution", "checked_with", "tried", "seconds", "saved"} <= document.keys()
    assert saved.read_bytes() == before


def test_compare_ranks_by_score(root):
    files = "solutions/guess/count.py", "solutions/guess/halve.py"
    document = judge_json(root, "compare", "guess", *files, "--budget", "0.2")
    assert [entry["solution"] for entry in document["ranking"]] == [files[1], files[0]]
    fields = {"verdict", "ranked", "failed", "time_s", "ratio", "ratio_ci", "differs", "undecided"}
    assert fields <= document["ranking"][0].keys()


def test_the_small_commands_read_the_workspace(root):
    assert "longest_shelf" in judge(root, "list")
    assert "int pick(int[] shelves, int wall)" in judge(root, "show", "longest")
    assert judge(root, "run", RIGHT, "{2, 7, 4}", "5").split()[0] == "4"
    judge(root, "new", "longest", "-o", "mine.py")
    assert "class LongestShelf" in (root / "mine.py").read_text()


def test_the_same_sources_import_as_the_same_problems(root):
    for name in ("longest_shelf", "factor", "shout"):
        shutil.rmtree(root / "problems" / name)
        shutil.rmtree(root / "testcases" / name)
    shutil.rmtree(root / "solutions/factor")
    kept = (root / "solutions").rename(root.parent / "kept")
    for source in ("longest_shelf.txt", "factor", "shout"):
        judge(root, "import", HERE / "sources" / source)
    shutil.copytree(kept, root / "solutions", dirs_exist_ok=True)
    runs = judge_json(root, "submit", "solutions", code=1)["runs"]
    assert {run["problem"]: [case["id"] for case in run["cases"]] for run in runs} == {
        "factor": ["sample/1", "secret/odd"],
        "guess": ["games/game-1", "games/game-2", "games/game-3"],
        "longest_shelf": ["examples/0", "examples/1"],
        "shout": ["tests/1", "tests/2"],
    }
    failed = [Path(run["solution"]).name for run in runs if run["verdict"] != "AC"]
    assert failed == ["two.py"]


API_SCRIPT = f"""
import json, judge

for name in ("InputError", "InvalidCase", "JudgeError", "WrongAnswer"):
    assert issubclass(getattr(judge, name), Exception)
workspace = judge.open_workspace(".")
try:
    workspace.submit("absent.py")
except judge.InputError as error:
    refusal = str(error)
options = dict(cases="stress/*", jobs=1, fail_fast=True, time_limit="3s", memory_limit="1GB")
run = workspace.submit({STRICT!r}, problem="longest_shelf", **options)
games = workspace.matrix("guess", seeds=range(1, 4))
print(json.dumps([str(workspace.root), list(workspace.problems), refusal, run, games]))
"""


def test_the_python_api_keeps_its_names_and_results(root):
    history = (root / ".judge/history.sqlite").read_bytes()
    printed = subprocess.check_output([sys.executable, "-c", API_SCRIPT], cwd=root)
    folder, problems, refusal, run, games = json.loads(printed)
    assert Path(folder) == root
    assert problems == ["factor", "guess", "longest_shelf", "shout"]
    assert "absent.py" in refusal
    assert summary(run) == ("WA", 0, 1, None)
    assert [game["score"] for game in games] == [67, 13]
    assert (root / ".judge/history.sqlite").read_bytes() == history
