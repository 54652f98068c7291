"""`judge tune`, on real programs."""

import json
import os
import signal
import time
from uuid import uuid4

import pytest

from tests.clusters import ON_LOOPBACK, without

pytest.importorskip("optuna")

SCORER = "import sys\nprint('Score =', open(sys.argv[2]).read())"
HEAD = "import os\nn, k = int(input()), int(os.environ.get('K', 1))\n"
VALLEY = "print(n * (1 + (k - 3) ** 2 + (os.environ.get('MODE') != 'b')) // (k != 4))"
SCORED = ("tune", "a.py", "--problem", "in", "--scorer", "vis.py", "--score", "minimize")


def contest(folder, body, cases=18):
    """The cache outlasts a test, so each source is new."""
    folder.write("vis.py", SCORER)
    folder.write("a.py", f"{HEAD}{body}  # {uuid4()}")
    for case in range(cases):
        folder.write(f"in/{case:04}.txt", str(10 ** (1 + case % 3) + case))


def test_it_finds_the_optimum_checks_it_apart_and_resumes(folder, open_page):
    contest(folder, VALLEY)
    command = *SCORED, "--param", "K=2..4", "--param", "MODE=<i>,b", "--budget", "200"
    outcome = folder.judge(*command, "--json", "--html", "page.html")
    found = outcome.json
    assert (outcome.code, found["best"], found["trials"]) == (0, {"K": 3, "MODE": "b"}, 6)
    sizes = [int((folder.root / f"in/{x[-4:]}.txt").read_text()) for x in found["kept_back"]]
    assert (len(sizes), found["score"]) == (6, sum(sizes) / 6)
    assert (found["default_score"], found["clear"]) == (sum(sizes), True)
    assert found["gain_ci"] == pytest.approx([5 / 6] * 2)
    assert found["runs"] <= 12 + 12 + 4 * 12 + 2 * 4  # those that crash are dropped

    page = open_page(folder.root / "page.html")
    assert page.locator(".parameter").count() == 2
    assert page.locator(".parameter circle").count() == 12
    assert "<i>" in page.locator(".parameter").last.text_content()

    again = folder.judge(*command).out
    assert "6 trials (6 resumed) for the lowest score" in again
    assert "--env K=3 --env MODE=b\n" in again
    assert "clearly better than the defaults" in again
    folder.write("vis.py", f"{SCORER}\n# edited")
    assert "resumed" not in folder.judge(*command, "--budget", "1ms").out


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("print(n)", "No value changed any score."),
        ("print(n * k)", "The defaults are clearly better"),
        ("print(1000 + (k > 1) * (n % 2 * 2 - 1))", "The gain is not clear."),
    ],
)
def test_it_claims_no_gain_that_is_not_there(folder, body, said):
    contest(folder, body)
    assert said in folder.judge(*SCORED, "--param", "K=2,3").out


def test_the_cases_kept_back_take_no_part_in_the_choice(folder):
    contest(folder, "print(n)")
    kept = folder.judge(*SCORED, "--param", "K=2,3", "--json").json["kept_back"]
    sizes = [int((folder.root / f"in/{x[-4:]}.txt").read_text()) for x in kept]
    contest(folder, f"print({{1: 50, 2: 1 if n in {sizes} else 50, 3: 49}}[k])")
    found = folder.judge(*SCORED, "--param", "K=2,3", "--json").json
    assert (found["best"], found["score"], found["kept_back"]) == ({"K": 3}, 49, kept)


def test_ctrl_c_prints_the_best_so_far_and_the_same_command_resumes(folder, tmp_path):
    contest(folder, "print(n + float(os.environ.get('T', 9)))", cases=3)
    command, cache = (*SCORED, "--param", "T=0.1..5:log"), {"XDG_CACHE_HOME": str(tmp_path / "c")}
    with folder.start(*command, "--json", env=os.environ | cache) as process:
        while process.poll() is None and not any(
            each.read_text().count("\n") > 6 for each in tmp_path.glob("c/*/*/tuning-*")
        ):
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        found = json.loads(process.communicate()[0])
    assert (process.returncode, found["score"], found["interrupted"]) == (130, None, True)
    assert 0.1 <= found["best"]["T"] <= 5
    (journal,) = tmp_path.glob("c/*/*/tuning-*")
    journal.write_text(journal.read_text() + '\n[[["T", "0.')
    out = folder.judge(*command, "--budget", "1ms", env=cache).out
    assert f"({found['trials']} resumed)" in out


def test_it_builds_once_and_tunes_for_time_but_never_for_a_wrong_answer(folder, tmp_path):
    source = """
        #include <stdio.h>
        #include <stdlib.h>
        int main(void) {
            int k = getenv("K") ? atoi(getenv("K")) : 40, n;
            for (volatile int i = 0; i < k * 250000; i++) {}
            return scanf("%d", &n) != 1 || printf("%d", k || n % 2 ? n : 0) < 0;
        }
    """
    folder.write("a.c", source)
    for case in range(1, 13):
        folder.write(f"a.tests/{case}.in", str(case))
        folder.write(f"a.tests/{case}.ans", str(case))
    cache = {"XDG_CACHE_HOME": str(tmp_path / "c")}
    folder.judge("submit", "a.c", "--case", "*/1", "--no-debug", env=cache)
    built = {each: each.stat().st_ino for each in tmp_path.glob("c/*/*/*/")}
    found = folder.judge("tune", "a.c", "--param", "K=0,1,60", "--json", env=cache).json
    assert (found["best"], found["score"] < found["default_score"]) == ({"K": 1}, True)
    assert {each: each.stat().st_ino for each in tmp_path.glob("c/*/*/*/")} == built


@pytest.mark.parametrize(
    ("body", "flags", "code", "said"),
    [
        ("print(n", (), 1, "never closed"),
        ("print('x' * k)", (), 3, "--case tests/"),
        ("print(n)", ("--case", "*/0001"), 2, "at least two"),
        ("print(n)", ("--param", "K=1,2"), 2, "a name of its own"),
    ],
)
def test_what_cannot_be_tuned_is_said_at_once(folder, body, flags, code, said):
    contest(folder, body)
    outcome = folder.judge(*SCORED, "--param", "K=1..999", *flags)
    assert (outcome.code, said in outcome.err) == (code, True)


def test_without_a_score_or_without_optuna_it_says_what_is_missing(folder):
    contest(folder, "print(n)", cases=3)
    command = "tune", "a.py", "--problem", "in", "--param", "K=1,2"
    assert "no case gives a score" in folder.judge(*command, "--score", "maximize").err
    assert "Nothing checked some answers" in folder.judge(*command).out
    outcome = folder.judge(*command, env=ON_LOOPBACK | without("optuna"), fresh=True)
    assert (outcome.code, "pip install" in outcome.err) == (2, True)
