"""--cluster, on a real scheduler and workers that cannot open the tests' workspaces."""

import json
import os
import re
import signal
import socket
from contextlib import contextmanager
from glob import iglob

import psutil
import pytest

from judge.model.results import Isolation
from judge.running.cluster.one_worker import in_one_worker
from judge.running.execution import weakest
from tests.clusters import ON_LOOPBACK, LoopbackCluster, eventually, without
from tests.conftest import run_judge
from tests.datasets import evalplus, write
from tests.evaluating.test_evaluate import COMMAND, RIGHT, TASKS, WRONG, samples
from tests.grading.test_tester import DOUBLE, SEEDED, TOPCODER
from tests.sandbox.test_machines import kernel_without

ADD = "class Sum:\n    def add(self, a, b):\n        {}\n"
GENERATOR = "def generate(rng, size):\n    return {'a': rng.randrange(99), 'b': size}\n"
# Tells the test which process has which case, and holds case 3 until the test lets it go.
GATE = """
    import os, time
    def validate(args, answer, expected):
        if args["a"] == 3:
            open(f"{gate.name}-{{os.getppid()}}", "w").close()
            while not os.path.exists("{gate}/open"):
                time.sleep(0.02)
        return answer
"""


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    elsewhere = tmp_path_factory.getbasetemp() / "test_"
    with LoopbackCluster(tmp_path_factory.mktemp("cluster"), elsewhere) as cluster:
        cluster.nanny = cluster.add_worker(threads=2)  # its worker is daemonic
        yield cluster


@pytest.fixture
def gated(space, tmp_path_factory):
    gate = tmp_path_factory.mktemp("gate")
    marks = f"**/judge-scratch-*/{gate.name}-*"  # a hook can write nowhere else

    def new_mark():
        return next(iglob(marks, root_dir=gate.parent, recursive=True), None)

    def holder():
        mark = eventually(new_mark)
        (gate.parent / mark).unlink()
        return psutil.Process(int(mark.rpartition("-")[2]))

    cases = "".join(f"- args: [{a}, 0]\n" for a in range(1, 9))
    extra = "score: maximize\nlimits: {hooks: 60}"
    space.problem(cases=cases, extra=extra, validator=GATE.format(gate=gate))
    space.write("mine.py", ADD.format("return a + b"))
    space.holder, space.open_gate, space.is_held = holder, (gate / "open").touch, new_mark
    return space


@contextmanager
def submitting(space, address, *flags, env=None):
    arguments = "submit", "mine.py", "--json", "--cluster", address, *flags
    with space.start(*arguments, env=os.environ | ON_LOOPBACK | (env or {})) as process:
        try:
            yield process
        finally:
            process.kill()


def finish(process):
    out, err = process.communicate(timeout=60)
    assert "Traceback" not in err
    return process.returncode, json.loads(out), err


def kill_worker_of(process, cluster):
    (worker,) = (each for each in process.parents() if each.ppid() == cluster.nanny.pid)
    worker.kill()  # the only one, until its nanny starts another


def verdicts(document):
    return [case["verdict"] for case in document["runs"][0]["cases"]]


def without_usage(document):
    usage = ("time_s", "load_s", "cpu_s", "memory_mb")
    for run in document["runs"]:
        run["cases"] = [{k: v for k, v in c.items() if k not in usage} for c in run["cases"]]
    return document


def test_every_kind_of_file_travels_and_the_results_are_those_of_a_local_run(space, cluster):
    space.problem(
        cases="- {seeds: 1-6, generate: {}}",
        generator="from draws import generate",
        draws=GENERATOR,
        reference=ADD.format("return a + b"),
    )
    space.write("lib/helper.py", "def plus(a, b): return a + b")
    space.write(
        "solutions/sum/helped.py", "import helper\n" + ADD.format("return helper.plus(a, b)")
    )
    space.write(
        "solutions/sum/set.py", "import os\n" + ADD.format("return a + int(os.environ['B'])")
    )
    space.write("solutions/sum/stuck.py", "# expect: TLE\n" + ADD.format("sum(range(10**9))"))
    space.write("solutions/sum/broken.py", "# expect: RE\n" + ADD.format("open(__file__ + 'x')"))
    space.write("solutions/sum/typo.py", "# expect: CE\nclass Sum(\n")
    space.problem(None, "- {input_file: ../../data/1.in, expected_file: 1.out}", name="echo")
    space.write("data/1.in", "20\n")
    (space.root / "testcases/echo/1.out").symlink_to(space.write("../answer", "123\n"))
    library = space.write("../library/far.h", "#define FAR 100\n").parent
    space.write("judge.yaml", f"c: {{flags: -DFLAG=1 -I{library}}}\ncpp: {{compiler: none}}")
    space.write("solutions/echo/unbuilt.cpp", "int main() {}")
    space.write("solutions/echo/parts/near.h", "#define NEAR 2\n")
    space.write(
        "solutions/echo/native.c",
        """
        #include <stdio.h>
        #include <far.h>
        #include "parts/near.h"
        int main(void) { int n; scanf("%d", &n); printf("%d", n + FAR + NEAR + FLAG); }
        """,
    )
    space.problem(name="crash", cls="Crash", validator="import os\ndef validate(*_): os._exit(7)")
    space.write("solutions/crash/any.py", ADD.format("return 3").replace("Sum", "Crash"))

    command = "matrix", "--json", "--include", "lib", "--env", "B=10", "--time-limit", "0.1", "-C."
    remote = space.judge(*command, "--cluster", cluster.address, env=ON_LOOPBACK)
    local = space.judge(*command)

    found = {run["solution"].rpartition("/")[2]: run["verdict"] for run in remote.json["runs"]}
    assert found == {
        **dict.fromkeys(["reference.py", "helped.py", "set.py", "native.c"], "AC"),
        "stuck.py": "TLE",
        "broken.py": "RE",
        "typo.py": "CE",
        "any.py": "JE",
        "unbuilt.cpp": "SKIP",
    }
    (stuck,) = (run for run in remote.json["runs"] if run["verdict"] == "TLE")
    assert [case["verdict"] for case in stuck["cases"]] == ["TLE"] * 3 + ["SKIP"] * 3
    assert (remote.code, remote.err) == (local.code, local.err)
    assert remote.out.count("on the workers, none is not installed") == 1
    remote.out = remote.out.replace("on the workers, ", "")
    assert without_usage(remote.json) == without_usage(local.json)
    eventually(lambda: not cluster.leftovers)


def test_what_travels_is_hidden_from_solutions_even_inside_an_included_folder(space, cluster):
    space.problem(
        "String add(String a)",
        """
        - {args: [shown.txt], expected: shown}
        - {args: [problems/sum/validator.py], expected: PermissionError}
        - {args: [link], expected: PermissionError}
        - {args: [testcases/sum/cases.yaml], expected: FileNotFoundError}
        """,
        validator="def check_args(args): pass",
    )
    space.write("shown.txt", "shown")
    (space.root / "link").symlink_to("problems/sum/validator.py")
    source = """
        import os
        class Sum:
            def add(self, a):
                try:
                    return open(os.path.join(os.path.dirname(__file__), a)).read()
                except OSError as error:
                    return type(error).__name__
    """
    outcome = space.submit(source, "--include", ".", "--cluster", cluster.address, env=ON_LOOPBACK)
    if any("Landlock" in gap for gap in outcome.json["isolation_missing"]):
        pytest.skip("no Landlock")
    assert outcome.verdicts == ["AC"] * 4, outcome.run["message"]


def test_tests_outside_a_workspace_a_scorer_and_hand_ins_travel(space, cluster):
    for name, text in {
        "in/0000.txt": "20",
        "tools/vis.py": "import sys, rules\nprint('Score =', rules.of(open(sys.argv[2]).read()))",
        "tools/rules.py": "def of(output): return 2 * int(output)",
        "class/ann/main.py": "import more\nprint(int(input()) + more.ONE)",
        "class/ann/more.py": "ONE = 1",
    }.items():
        space.write(f"../contest/{name}", text)
    folder = space.root.parent / "contest"
    flags = "--hand-ins", "--problem", "in", "--scorer", "tools/vis.py", "--json"
    remote = "--cluster", cluster.address
    run = run_judge("submit", "class", *flags, *remote, cwd=folder, env=ON_LOOPBACK).run
    assert (run["solution"], run["verdict"], run["score"]) == ("class/ann", "AC", 42), run


def test_a_tester_travels_and_its_outputs_come_back(folder, cluster):
    folder.write("tester.py", TOPCODER), folder.write("a.py", DOUBLE)
    flags = "--tester", SEEDED, "--seeds", "1-3", "--save-outputs", "out", "--json"
    run = folder.judge("submit", "a.py", *flags, "--cluster", cluster.address, env=ON_LOOPBACK).run
    assert (run["score"], (folder.root / "out/3.out").read_text()) == (12, "6\n"), run


def test_compare_times_its_solutions_on_the_cluster(space, cluster):
    space.problem(cases="- {generate: {}}", generator=GENERATOR, reference=ADD.format("return a"))
    space.write("slow.py", ADD.format("return a + 0 * sum(range(10**5))"))
    flags = "--json", "--budget", "1", "--cluster", cluster.address
    best, worst = space.judge("compare", "sum", "slow.py", *flags, env=ON_LOOPBACK).json["ranking"]
    assert (best["solution"], worst["solution"]) == ("problems/sum/reference.py", "slow.py")
    assert worst["ratio"] > 10
    recorded = space.judge("history", "--json").json["history"]
    assert [(run["command"], run["machine"]) for run in recorded] == [
        ("compare", {"cluster": cluster.address})
    ] * 2


def test_an_invalid_case_is_reported_at_the_users_own_path(space, cluster):
    space.problem(validator="import judge\ndef check_args(args): raise judge.InvalidCase('no')")
    outcome = space.submit(ADD.format("return 3"), "--cluster", cluster.address, env=ON_LOOPBACK)
    assert outcome.code == 2
    assert outcome.json["error"] == "testcases/sum/cases.yaml:1: cases/1 is not a valid case: no"


def test_ctrl_c_gives_the_results_so_far_and_clears_the_workers(gated, cluster):
    with submitting(gated, cluster.address, "--case", "cases/[13]", "-j", "1") as process:
        holder = gated.holder()
        process.send_signal(signal.SIGINT)
        code, document, _ = finish(process)
    assert (code, document["interrupted"], verdicts(document)) == (130, True, ["AC", "SKIP"])
    eventually(lambda: not holder.is_running() and not cluster.leftovers, 20)


def test_a_killed_judge_leaves_nothing_on_the_workers(gated, cluster):
    with submitting(gated, cluster.address):
        holder = gated.holder()
        assert cluster.leftovers
    eventually(lambda: not holder.is_running() and not cluster.leftovers, 20)


def test_a_worker_that_is_killed_in_the_middle_loses_no_case(gated, cluster):
    with submitting(gated, cluster.address) as process:
        holder = gated.holder()
        kill_worker_of(holder, cluster)
        eventually(lambda: not holder.is_running(), 20)
        gated.open_gate()
        code, document, err = finish(process)
    assert (code, err, verdicts(document)) == (0, "", ["AC"] * 8)
    assert document["runs"][0]["score"] == 36
    eventually(lambda: not cluster.leftovers, 20)


def test_a_paused_worker_holds_up_neither_its_batch_nor_a_later_run(gated, cluster):
    gated.write("testcases/sum/cases.yaml", "- args: [3, 0]\n" * 8)
    flags = "--no-nanny", "--memory-limit", "0", "--preload", "pause_when_ready"
    worker = cluster.add_worker(*flags)
    try:
        with submitting(gated, cluster.address) as process:
            eventually(lambda: "paused with a batch" in worker.log.read_text())
            gated.open_gate()
            first = finish(process)
        with submitting(gated, cluster.address) as process:
            second = finish(process)
    finally:
        cluster.end(worker)
    for code, document, err in (first, second):
        assert (code, err, verdicts(document)) == (0, "", ["AC"] * 8)


def test_a_case_that_loses_four_workers_is_je_and_the_rest_are_judged(gated, cluster):
    with submitting(gated, cluster.address, "-j", "1", "--case", "*/[234]") as process:
        while eventually(lambda: process.poll() is not None or gated.is_held()) is not True:
            kill_worker_of(gated.holder(), cluster)
        code, document, _ = finish(process)
    assert (code, verdicts(document)) == (3, ["AC", "JE", "AC"])
    assert document["error"] == "cases/3: 4 workers were lost while they had this case"


def test_a_generator_starts_again_when_its_worker_is_killed(cluster, monkeypatch, tmp_path_factory):
    monkeypatch.syspath_prepend(ON_LOOPBACK["PYTHONPATH"])
    from waiting import pid_then_wait

    gate, seen = tmp_path_factory.mktemp("gate") / "open", []

    def restart():
        seen.append("restart")
        gate.touch()

    for item in in_one_worker(cluster.address, pid_then_wait, [], str(gate), on_restart=restart):
        if not seen:
            kill_worker_of(psutil.Process(item), cluster)
        seen.append(item)
    first, restarted, second, last = seen
    assert (restarted, last) == ("restart", "done")
    assert first != second


def test_the_isolation_of_several_workers_is_the_weakest():
    full, partial = Isolation("full"), Isolation("partial", ("b",))
    assert weakest([full, partial, full]) == partial
    assert weakest([Isolation("limits", ("a", "b")), partial]) == Isolation("limits", ("a", "b"))


def test_a_poor_cluster_is_refused_for_hand_ins_and_its_lost_scheduler_is_reported(
    gated, tmp_path_factory
):
    gated.write("class/ann.py", ADD.format("return a + b"))
    with LoopbackCluster(tmp_path_factory.mktemp("cluster"), gated.root) as cluster:
        old = {"env": without("libseccomp.so.2"), "preexec_fn": kernel_without("landlock")}
        cluster.add_worker("--no-nanny", **old)
        command = "submit", "class", "--hand-ins", "--case", "*/1", "--cluster", cluster.address
        refused = gated.judge(*command, env=ON_LOOPBACK)
        assert (refused.code, "pass --unconfined" in refused.err) == (2, True), refused
        assert gated.judge(*command, "--unconfined", env=ON_LOOPBACK).code == 0

        cluster.add_worker("--no-nanny", env=without("judge"))
        with submitting(gated, cluster.address, "--case", "cases/[134]") as process:
            warning = process.stderr.readline()
            gated.holder()
            cluster.scheduler.kill()
            code, document, _ = finish(process)
    assert re.fullmatch(
        r"warning: cannot use the worker at \S+ it does not have judge-harness\n", warning
    )
    assert (code, verdicts(document)) == (3, ["AC", "JE", "SKIP"])
    assert document["error"] == f"cases/3: the scheduler at {cluster.address} was lost"
    assert document["isolation"] != "full"
    assert "no seccomp" in document["isolation_missing"][-1]


def test_an_address_that_refuses_or_stays_silent_is_a_clear_error(gated):
    with socket.socket() as closed, socket.create_server(("127.0.0.1", 0)) as silent:
        closed.bind(("127.0.0.1", 0))
        first, second = (f"127.0.0.1:{each.getsockname()[1]}" for each in (closed, silent))
        with submitting(gated, first) as refused, submitting(gated, second) as ignored:
            outcomes = finish(refused), finish(ignored)
    assert [(code, document["error"]) for code, document, _ in outcomes] == [
        (2, f"cannot reach a dask scheduler at {first}: it did not answer"),
        (2, f"cannot reach a dask scheduler at {second}: it did not answer"),
    ]


def test_a_missing_extra_says_how_to_get_it(gated, cluster):
    with submitting(gated, cluster.address, env=without("distributed")) as process:
        code, _, err = finish(process)
    assert code == 2
    assert "pip install '.[cluster]'" in err


@pytest.mark.parametrize("address", ["", "127.0.0.1:99999"])
def test_a_malformed_address_is_refused(gated, address):
    outcome = gated.judge("submit", "mine.py", "--cluster", address, env=ON_LOOPBACK)
    assert outcome.code == 2
    assert "should be like tcp://scheduler:8786" in outcome.err


def test_a_future_that_is_abandoned_and_collected_late_is_not_reported(caplog):
    import asyncio
    import gc

    from judge.model.errors import InputError
    from judge.running.cluster.client import connect

    async def abandon_one():
        with pytest.raises(InputError):
            async with connect("no-such-scheme://127.0.0.1:1"):
                pass
        future = asyncio.get_running_loop().create_future()
        future.set_exception(TimeoutError("Timeout"))

    asyncio.run(abandon_one())
    gc.collect()
    assert "never retrieved" not in caplog.text


def test_tests_beside_a_file_travel_too(folder, cluster):
    folder.write("a.py", "print(2 * int(input()))")
    folder.write("a.tests/1.in", "1"), folder.write("a.tests/1.ans", "3")
    stored = {"name": "A", "tests": [{"input": "2", "output": "4"}, {"input": "3", "output": ""}]}
    folder.write(f".cph/a.py_{'0' * 32}.prob", json.dumps(stored))
    arguments = "submit", "a.py", "--json", "--cluster", cluster.address
    assert folder.judge(*arguments, env=ON_LOOPBACK).verdicts == ["AC", "SKIP", "WA"]


def test_evaluate_judges_without_the_files(folder, cluster):
    with_reference = evalplus("add", "add = int.__add__", [[1, 2]], [], "T/7")
    write(folder, "set.jsonl", [*TASKS[:7], with_reference])
    write(folder, "a.jsonl", samples(RIGHT, WRONG, tasks=8))
    outcome = folder.judge(*COMMAND, "--cluster", cluster.address, env=ON_LOOPBACK)
    assert outcome.json["evaluations"][0]["verdicts"] == {"AC": 7, "WA": 7, "CE": 2}


def test_tune_runs_its_trials_on_the_workers(space, cluster):
    pytest.importorskip("optuna")
    cases = "".join(f"- args: [{a}, 0]\n" for a in range(1, 10))
    validator = "def validate(args, answer, expected): return answer"
    space.problem(cases=cases, extra="score: maximize", validator=validator)
    body = f"return a * (9 - abs(int(__import__('os').getenv('K', 0)) - 3))  # {cluster.address}"
    space.write("mine.py", ADD.format(body))
    command = "tune", "mine.py", "--param", "K=1..4", "--json", "--cluster", cluster.address
    found = space.judge(*command, env=ON_LOOPBACK).json
    assert (found.get("error"), found.get("best"), found.get("trials")) == (None, {"K": 3}, 4)
    assert found["score"] == pytest.approx(1.5 * found["default_score"])
