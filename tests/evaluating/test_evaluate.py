import csv
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from random import Random

import psutil
import pytest

import judge
from judge.evaluating.scores import interval, paired_p, pass_at_k
from judge.evaluating.sources import code_in
from judge.model.toolchain import Toolchain
from tests.clusters import eventually
from tests.conftest import REPOSITORY
from tests.datasets import apps, evalplus, humaneval, read, write
from tests.sandbox.test_machines import kernel_without

RIGHT, WRONG = "    return a + b", "    return a - b"
TASKS = [humaneval("assert candidate(1, 2) == 3", task_id=f"T/{n}") for n in range(8)]
COMMAND = ("evaluate", "set.jsonl", "a.jsonl", "--results", "out.jsonl", "--json")


def samples(*completions, tasks=1):
    return [{"task_id": f"T/{n}", "completion": x} for n in range(tasks) for x in completions]


@pytest.fixture
def bench(folder):
    write(folder, "set.jsonl", TASKS)
    write(folder, "a.jsonl", samples(RIGHT, WRONG, tasks=8))
    return folder


def test_the_example_scores_as_worked_out_by_hand(folder):
    shutil.copytree(REPOSITORY / "examples/benchmark", folder.root, dirs_exist_ok=True)
    (found,) = folder.judge("evaluate", "tiny.jsonl", "samples.jsonl", "-k1,2,3", "--json").json[
        "evaluations"
    ]
    assert (found["samples"], found["tasks"], found["judged"]) == ("samples.jsonl", 4, 8)
    assert found["pass_at_k"] == {"1": 0.5, "2": 0.75}
    assert found["verdicts"] == {"AC": 4, "WA": 3, "RE": 1}
    assert found["by_difficulty"]["easy"]["pass_at_k"] == {"1": 0.75, "2": 1}
    assert "4 AC." in folder.judge("evaluate", "tiny.jsonl").out


def test_base_and_extra_inputs_are_reported_apart(folder):
    write(folder, "set.jsonl", [evalplus("f", "def f(x): return x", [[1]], [[2]], "T/0")])
    write(folder, "a.jsonl", samples(*(f"def f(x): return {x}" for x in "x123")))
    (found,) = folder.judge(*COMMAND).json["evaluations"]
    assert (found["pass_at_k"], found["base"]["pass_at_k"]) == ({"1": 0.25}, {"1": 0.5})
    assert folder.judge(*COMMAND).json["evaluations"] == [found | {"resumed": 4}]


def test_a_task_without_samples_scores_0_and_one_that_cannot_be_judged_is_left_out(folder):
    broken = humaneval("assert candidate(1, 2) == three", task_id="T/1")
    write(folder, "set.jsonl", [TASKS[0], broken, apps([], [], "T/2"), TASKS[3]])
    write(folder, "a.jsonl", samples(RIGHT, tasks=3))
    outcome = folder.judge(*COMMAND)
    (found,) = outcome.json["evaluations"]
    assert (outcome.code, found["verdicts"]) == (3, {"AC": 1, "JE": 1, "SKIP": 1})
    assert (found["pass_at_k"], found["tasks_without_samples"]) == ({"1": 0.5}, ["T/3"])
    again = folder.judge(*COMMAND[:-1])
    assert "no samples: 1 task (T/3)" in " ".join(again.out.split())
    assert "T/1: the test code failed: NameError" in again.err


def test_files_are_ranked_and_reported_as_csv_and_a_page(bench):
    write(
        bench,
        "=<b>.jsonl",
        [{"question_id": f"T/{n}", "code_list": ["add = int.__add__"]} for n in range(8)],
    )
    command = (*COMMAND, "=<b>.jsonl", "--csv", "out.csv", "--html", "out.html")
    for _ in range(2):  # which replaces the reports
        outcome = bench.judge(*command)
        assert (outcome.code, [x["rank"] for x in outcome.json["evaluations"]]) == (0, [2, 1])
    (gap,) = outcome.json["differences"]
    assert (gap["first"], gap["difference"]) == ("=<b>.jsonl", 0.5)
    assert gap["p"] == pytest.approx(2 / 2**8, abs=0.003)
    rows = csv.DictReader((bench.root / "out.csv").read_text().splitlines())
    assert [(x["samples"], x["pass@1"]) for x in rows] == [
        ("'=<b>.jsonl", "1.0"),
        ("a.jsonl", "0.5"),
    ]
    assert "=&lt;b&gt;.jsonl" in (bench.root / "out.html").read_text()


def test_only_what_changed_is_judged_again(bench):
    def resumed(*flags):
        (found,) = bench.judge(*COMMAND, *flags).json["evaluations"]
        assert len(read(bench.root / "out.jsonl")) == found["judged"] == 16
        return found["resumed"], found["verdicts"]["AC"]

    assert (resumed(), resumed("-j1")) == ((0, 8), (16, 8))
    write(bench, "a.jsonl", [*samples(RIGHT, RIGHT), *samples(RIGHT, WRONG, tasks=8)[2:]])
    assert resumed() == (15, 9)
    write(bench, "set.jsonl", [*TASKS[:7], TASKS[7] | {"prompt": "def add(a, b):\n    b = 0\n"}])
    assert resumed() == (14, 8)
    bench.write("out.jsonl", (bench.root / "out.jsonl").read_bytes()[:-30])
    assert (resumed(), resumed("--time-limit=5")) == ((15, 8), (0, 8))


def test_a_killed_run_resumes(bench):
    write(bench, "a.jsonl", samples(RIGHT, RIGHT, "    import time; time.sleep(1.5)"))
    out = bench.root / "out.jsonl"
    with bench.start(*COMMAND, "-j1") as process:
        eventually(lambda: out.exists() and out.read_text().count("\n") == 2)
        process.kill()
    (found,) = bench.judge(*COMMAND).json["evaluations"]
    assert (found["resumed"], found["verdicts"]) == (2, {"AC": 2, "WA": 1})


@pytest.mark.parametrize(
    ("name", "line", "message"),
    [
        ("a.jsonl", '{"task_id": "T/0", "completion": ', "a.jsonl:17: this is not JSON"),
        ("a.jsonl", '{"task_id": "T/9", "completion": ""}', "a.jsonl:17: the data set has no task"),
        ("a.jsonl", '{"task_id": "T/0"}', "a.jsonl:17: a sample needs a completion"),
        ("a.jsonl", '{"task_id": "T/0", "code_list": "x"}', "code_list should be a list"),
        ("a.jsonl", '{"task_id": "T/0", "solution": "", "language": "x"}', 'no language "x"'),
        ("set.jsonl", '{"task_id": "T/0", "entry_point": "f"}', "set.jsonl:9: this is a second"),
        ("out.jsonl", '{"task_id": "T/0", "completion": "mine"}', "choose another name"),
        ("out.jsonl", "my notes", "choose another name"),
    ],
)
def test_a_bad_line_is_an_error_before_any_work(bench, name, line, message):
    with (bench.root / name).open("a") as file:
        file.write(line)
    before = {path: path.read_bytes() for path in bench.root.iterdir()}
    outcome = bench.judge(*COMMAND)
    assert (outcome.code, message in outcome.err) == (2, True), outcome.err
    assert {path: path.read_bytes() for path in bench.root.iterdir()} == before


def test_it_refuses_a_machine_that_cannot_protect_files(bench):
    refused = bench.judge(*COMMAND, preexec_fn=kernel_without("landlock"))
    assert (refused.code, "--unconfined" in refused.err) == (2, True)
    assert bench.judge(*COMMAND, "--unconfined", preexec_fn=kernel_without("landlock")).code == 0


def test_an_open_benchmark_serves_many_threads_and_leaves_nothing_running(bench):
    before = set(psutil.Process().children())
    sources = [RIGHT, WRONG, "def add(a, b): return 3", "```python\nadd = max\n```"] * 8
    with judge.open_benchmark(bench.root / "set.jsonl", jobs=2) as opened:
        with ThreadPoolExecutor(6) as threads:
            runs = list(threads.map(opened.submit, opened.task_ids * 4, sources))
        assert [run["verdict"] for run in runs] == ["AC", "WA", "AC", "WA"] * 8
        assert runs[1]["cases"][0]["answer"] == "-1"
        with pytest.raises(judge.InputError, match="no task"):
            opened.submit("T/9", RIGHT)
        (set(psutil.Process().children()) - before).pop().kill()
        outcomes = [opened.submit("T/0", RIGHT)["verdict"] for _ in range(3)]
        assert outcomes == ["AC"] * 3
    assert set(psutil.Process().children()) <= before
    with pytest.raises(judge.JudgeError, match="closed"):
        opened.submit("T/0", RIGHT)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Here:\r\n```py\r\nx = 1\r\n```\r\nDone.", "x = 1\n"),
        ("```python\ndef f(): 1\n```\nTry:\n```python\nf()\n```", "def f(): 1\n"),
        ("```python\nx = 1\n```\nOr:\n```python\nx = 2\n```\n```text\n2\n```", "x = 2\n"),
        ("1. So:\n   ```\n   x = 1\n   ```", "x = 1\n"),
        ("```python\nx = 1\n", "x = 1\n"),
        ("x = 1\n```\nThat is all.", "x = 1\n"),
        ('x = """\n```\n1\n```\n"""', None),
    ],
)
def test_code_is_taken_out_of_a_fence(text, code):
    assert code_in(text, "", "f", Toolchain())[0] == (code or text)


def test_pass_at_k_is_the_share_of_draws_that_hold_a_pass():
    for passed in range(7):
        for k in range(1, 7):
            draws = [min(draw) < passed for draw in combinations(range(6), k)]
            assert pass_at_k(6, passed, k) == pytest.approx(sum(draws) / len(draws))


@pytest.mark.parametrize("draws", [1, 5])
def test_the_interval_holds_the_true_score_95_times_in_100(draws):
    rng, covered = Random(1), 0
    for _ in range(400):
        chances = [rng.betavariate(1.6, 0.4) for _ in range(60)]
        low, high = interval([sum(rng.random() < x for _ in range(draws)) / draws for x in chances])
        covered += low <= 0.8 <= high
    assert 0.92 <= covered / 400 <= 0.98


def test_the_paired_test_agrees_with_the_sign_test():
    assert paired_p([1] * 8 + [-1] * 2 + [0] * 50) == pytest.approx(112 / 1024, abs=0.01)
    assert paired_p([0, 0]) == 1
