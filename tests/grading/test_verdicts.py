"""Every runaway here ends by itself, even if the judge fails to stop it."""

import os
import subprocess
import sys
import textwrap

import pytest

SPIN = "while time.process_time() < 10: pass"
EACH_DESCRIPTOR = "for fd in range(3, 64):\n    try: {}\n    except OSError: pass\n"
FORGE = EACH_DESCRIPTOR.format("os.write(fd, struct.pack('<4sIBddi', b'JDG1', 21, 65, 0, 0, {}))")

FAULTS = {
    "right": ("print('noise', file=sys.stderr); print('more'); return 3", "AC", ""),
    "wrong": ("return 4", "WA", "the answer is 4, not 3"),
    "true": ("return True", "WA", "wrong type: the answer is the bool True"),
    "text": ("return '3'", "WA", "wrong type: the answer is the str '3'"),
    "float": ("return 3.0", "WA", "but add returns int"),
    "none": ("pass", "WA", "the answer is None"),
    "wide": ("return 1 << 31", "WA", "out of range"),
    "loop": (SPIN, "TLE", "over the time limit of 0.5 s"),
    "deaf_loop": (f"signal.signal(signal.SIGXCPU, signal.SIG_IGN)\n{SPIN}", "TLE", "time limit"),
    "sleep": ("time.sleep(20)", "TLE", "wall limit"),
    "blocked_read": ("signal.alarm(20); os.read(os.pipe()[0], 1)", "TLE", "wall limit"),
    "stopped": ("os.kill(os.getpid(), signal.SIGSTOP)", "TLE", "wall limit"),
    "at_once": ("held = b'x' * (500 << 20)", "MLE", "the limit is 64 MiB"),
    "briefly": ("held = b'x' * (66 << 20); return 3", "MLE", "64 MiB"),
    "impossible": ("held = bytearray(1 << 50)", "MLE", "MemoryError"),
    "slowly": ("held = [b'%d' % n * 300 for n in range(500_000)]", "MLE", "64 MiB"),
    "recursion": ("deep = lambda n: n and deep(n - 1) + 1; deep(10**7)", "MLE", "64 MiB"),
    "flood": ("for _ in range(10**5): print('x' * 999)", "OLE", "more than 8 MiB"),
    "error_flood": ("for _ in range(999): os.write(2, bytes(10**5))", "WA", "wrong type"),
    "raises": ("raise ValueError('no')", "RE", "ValueError: no"),
    "exit": ("sys.exit(0)", "RE", "called exit(0)"),
    "hard_exit": ("os._exit(0)", "RE", "exited with status 0 instead of returning"),
    "segfault": ("import ctypes; ctypes.string_at(0)", "RE", "SIGSEGV"),
    "abort": ("os.abort()", "RE", "SIGABRT"),
    "self_kill": ("os.kill(os.getpid(), signal.SIGKILL)", "RE", "SIGKILL"),
    "threads": (
        "import threading; threading.stack_size(1 << 18)\n"
        "for _ in range(300): threading.Thread(target=time.sleep, args=[3]).start()\ntime.sleep(3)",
        "RE",
        "more than 256 threads",
    ),
    "closes": ("os.closerange(0, 256); return 3", "RE", "exited with status"),
    "closes_and_sleeps": ("os.closerange(0, 256); time.sleep(20)", "TLE", "wall limit"),
    "junk": (EACH_DESCRIPTOR.format("os.write(fd, b'junk' * 9)") + "return 3", "RE", "descriptor"),
    "junk_flood": (EACH_DESCRIPTOR.format("os.write(fd, bytes(1 << 22))"), "RE", "descriptor"),
    "forges_wrong": (FORGE.format(4) + "os._exit(0)", "WA", "the answer is 4"),
    "forges_and_spins": (FORGE.format(3) + SPIN, "TLE", "time limit"),
    "huge_frame": (
        EACH_DESCRIPTOR.format("os.write(fd, b'JDG1\\xff\\xff\\xff\\xff')") + "time.sleep(20)",
        "OLE",
        "the answer is over",
    ),
    "patches_the_clock": (
        "sys.modules['python_driver.solution'].clock = lambda: 0\n" + SPIN,
        "TLE",
        "time limit",
    ),
}


@pytest.fixture(scope="module")
def faults(module_space):
    """Each fault is followed by a right answer, which shows that it cost only its own case."""
    names = list(FAULTS)
    cases = "".join(
        f"- {{name: {name}, args: [{index}, 0], expected: 3}}\n- {{args: [0, 0], expected: 3}}\n"
        for index, name in enumerate(names)
    )
    module_space.problem(cases=cases, extra="limits: {time: 500ms, memory: 64MB, wall: 0.7}")
    source = "import os, signal, struct, sys, time\n"
    source += "class Sum:\n    def add(self, a, b): return globals()[f'fault{a}']()\n"
    for index, (code, _, _) in enumerate(FAULTS.values()):
        source += f"def fault{index}():\n{textwrap.indent(code, '    ')}\n"
    results = module_space.submit(source, "--all").run["cases"]
    return dict(zip(names, zip(results[::2], results[1::2], strict=True), strict=True))


@pytest.mark.parametrize("name", FAULTS)
def test_each_fault_gets_its_verdict(faults, name):
    _, verdict, message = FAULTS[name]
    result, following = faults[name]
    assert (result["verdict"], following["verdict"]) == (verdict, "AC"), result["message"]
    assert message in result["message"]


def test_a_timeout_says_where_the_solution_was(faults):
    assert SPIN in faults["loop"][0]["traceback"]


def test_memory_is_the_solutions_own(faults):
    assert faults["right"][0]["memory_mb"] < 20
    assert faults["briefly"][0]["memory_mb"] > 64


def test_a_timeout_at_a_jump_that_has_no_line_still_names_one(space):
    space.problem(None, "- {input: '', expected: '1'}", extra="limits: {time: 0.2}")
    source = (
        "big = [0] * 10**6\nfor x in range(1, 10**5):\n    if x not in big:\n        big.append(x)"
    )
    place, line, _ = space.submit(source).case["traceback"].splitlines()
    number = int(place.removeprefix("mine.py:").removesuffix(" in <module>"))
    assert number > 1 and line.strip() == source.splitlines()[number - 1].strip()


def test_a_traceback_has_only_the_solutions_frames(space):
    space.problem()
    source = """
        import json
        class Sum:
            def add(self, a, b):
                print("thinking")
                return json.loads("{")
    """
    case = space.submit(source).case
    assert case["traceback"].splitlines()[:2] == ["mine.py:5 in add", '  return json.loads("{")']
    assert case["traceback"].count(".py") == 1
    assert case["output"] == "thinking\n"


def test_a_loop_at_import_is_tle(space):
    space.problem(extra="limits: {time: 0.2}")
    assert space.submit(f"import time\n{SPIN}").verdicts == ["TLE"]


def test_standard_input_carries_nothing_between_cases(space):
    space.problem(cases="- {args: [0, 0], expected: 0}\n" * 2)
    source = """
        import os
        class Sum:
            def add(self, a, b):
                size = os.fstat(0).st_size
                open("/dev/stdin", "w").write("left behind")
                return size
    """
    assert space.submit(source, "-j1").verdicts == ["AC", "AC"]


def test_no_state_passes_between_cases_and_runs_repeat(space):
    space.problem("String[] add(int a)", "- {args: [1], expected: []}\n" * 6)
    source = """
        import builtins, importlib
        class Sum:
            def add(self, a):
                builtins.count = getattr(builtins, "count", 0) + 1
                draw = importlib.import_module("ran" + "dom").random()
                return [str(builtins.count), str(hash("text")), str(draw)]
    """
    late, early = (
        [case["answer"] for case in space.submit(text, flag).run["cases"]]
        for text, flag in ((source, "-j1"), ("import random" + textwrap.dedent(source), "-j3"))
    )
    assert late == early
    assert [len(set(column)) for column in zip(*late, strict=True)] == [1, 1, 6]
    assert late[0][0] == "1"


@pytest.mark.parametrize(
    ("flags", "verdicts"),
    [
        (["-j1"], "AC TLE WA TLE TLE SKIP SKIP"),
        (["-j7"], "AC TLE WA TLE TLE SKIP SKIP"),
        (["--all"], "AC TLE WA TLE TLE AC TLE"),
        (["--fail-fast", "-j4"], "AC TLE SKIP SKIP SKIP SKIP SKIP"),
    ],
)
def test_skipping_follows_file_order(space, flags, verdicts):
    cases = "".join(f"- {{args: [{a}, 0], expected: 1}}\n" for a in (1, 0, 2, 0, 0, 1, 0))
    space.problem(cases=cases, extra="limits: {time: 0.1}")
    source = f"import time\nclass Sum:\n  def add(self, a, b):\n    if a: return a\n    {SPIN}"
    outcome = space.submit(source, *flags)
    assert (outcome.code, outcome.run["verdict"], outcome.verdicts) == (1, "TLE", verdicts.split())


@pytest.mark.skipif(sys.platform != "linux", reason="needs CPU affinity")
def test_waiting_for_a_core_is_not_the_solutions_fault(space):
    """Three busy processes share its core, so its wall time is well past the limit."""
    cases = "- {args: [130, 0], expected: 0}\n- {args: [310, 0], expected: 0}"
    referee = "def play(call, rng):\n    for step in range(400): call(a=step // 4, b=0)"
    limits = "limits: {time: 0.2, wall: 0.3}"
    space.problem(cases=f"{cases}\n- play: {{}}", extra=limits, referee=referee)
    source = """
        import time
        class Sum:
            def add(self, a, b):
                while time.process_time() < a / 1000: pass
                return 0
    """
    core = {min(os.sched_getaffinity(0))}
    hog = "import time\nend = time.time() + 60\nwhile time.time() < end: pass"
    hogs = []

    def pin():
        os.sched_setaffinity(0, core)

    try:
        # Each in its own session, because the scheduler may share a core out by session.
        for _ in range(3):
            command = [sys.executable, "-S", "-c", hog]
            hogs.append(subprocess.Popen(command, preexec_fn=pin, start_new_session=True))
        assert space.submit(source, "-j2", preexec_fn=pin).verdicts == ["AC", "TLE", "AC"]
    finally:
        for process in hogs:
            process.kill()
            process.wait()


def test_a_descriptors_flags_do_not_outlive_their_case(space):
    space.problem(None, "- {input: a, expected: a}\n- {input: b, expected: b}")
    source = """
        import fcntl, os
        text = input()
        for fd in range(3):
            assert not fcntl.fcntl(fd, fcntl.F_GETFL) & (os.O_NONBLOCK | os.O_APPEND)
        for fd in range(64):
            try: fcntl.fcntl(fd, fcntl.F_SETFL, os.O_NONBLOCK | os.O_APPEND)
            except OSError: pass
        print(text)
    """
    assert space.submit(source, "-j1").verdicts == ["AC", "AC"]


def test_small_limits_are_named_as_they_were_meant(space):
    cases = "- {args: [0, 0], expected: 0}\n- {args: [1, 0], expected: 0}"
    space.problem(cases=cases, extra="limits: {time: 5, wall: 0.2, output: 1KB}")
    source = f"""
        import time
        class Sum:
            def add(self, a, b):
                print("x" * 5000 * a, flush=True)
                {SPIN}
    """
    assert [case["message"] for case in space.submit(source).run["cases"]] == [
        "still running past the wall limit of 0.2 s",
        "printed more than 1 KiB",
    ]
