"""Other users, and kernels that lack a feature."""

import errno
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from judge.sandbox.meter import LinuxMeter, PortableMeter
from tests.conftest import JUDGE, REPOSITORY

pyseccomp = pytest.importorskip("pyseccomp")


def kernel_without(*features):
    """A filter on the judge itself, which makes this kernel answer like an older one."""

    def before_exec():
        rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
        if "landlock" in features:
            rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), "landlock_create_ruleset")
        if "seccomp" in features:
            rules.add_rule(
                pyseccomp.ERRNO(errno.EINVAL), "prctl", pyseccomp.Arg(0, pyseccomp.EQ, 22)
            )
        for call in set(features) - {"landlock", "seccomp"}:
            name, _, option = call.partition(" ")
            conditions = [pyseccomp.Arg(0, pyseccomp.EQ, int(option))] if option else []
            rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), name, *conditions)
        rules.load()

    return before_exec


def not_ok(document):
    """Less the languages that are not installed."""
    checks = [c for c in document["checks"] if (c["kind"], c["status"]) != ("language", "missing")]
    return {check["name"] for check in checks if check["status"] != "ok"}


@pytest.mark.parametrize(
    ("features", "level", "lost"),
    [
        ((), "full", set()),
        (("landlock",), "partial", {"reading your files", "writing your files"}),
        (("seccomp",), "partial", {"changing a file's mode", "starting a process"}),
        (("landlock", "seccomp"), "limits", {"reading your files", "opening a socket"}),
    ],
)
def test_doctor_finds_what_the_kernel_lacks(space, features, level, lost):
    outcome = space.judge("doctor", "--json", preexec_fn=kernel_without(*features))
    assert (outcome.code, outcome.json["isolation"]) == (0, level), outcome.out
    assert not_ok(outcome.json) >= lost
    failing = {
        check["kind"] for check in outcome.json["checks"] if check["name"] in not_ok(outcome.json)
    }
    assert failing == ({"guard"} if features else set())


PROGRAMS = {
    "a.py": "print(input())",
    "b.c": "#include <stdio.h>\nint main() { putchar(getchar()); }",
    "c.java": "class A { public static void main(String[] a) { System.out.print(7); } }",
    "d.py": "import time; time.sleep(30)",
    "e.py": "for _ in range(10**10): pass",
}


def judge_each_kind(space):
    space.problem(None, "- {input: '7', expected: '7'}", extra="limits: {time: 0.4, wall: 0.6}")
    paths = [space.write(name, source) for name, source in PROGRAMS.items()]
    return ["submit", *map(str, paths), "--problem", "sum", "--json"]


@pytest.mark.parametrize(
    ("calls", "level"),
    [
        (("memfd_create", "capget", "capset", "prctl 1", "close_range", "pidfd_open"), "full"),
        (("landlock_restrict_self",), "partial"),
        (("prctl",), "limits"),
    ],
)
def test_no_missing_call_stops_judging(space, calls, level):
    document = space.judge(*judge_each_kind(space), preexec_fn=kernel_without(*calls)).json
    assert [run["verdict"] for run in document["runs"]] == ["AC", "AC", "AC", "TLE", "TLE"]
    assert document["isolation"] == level


def test_it_judges_under_gvisor(space, tmp_path):
    runsc = ["runsc", f"--root={tmp_path}/state", "--network=none", "--ignore-cgroups", "do"]
    if not shutil.which("runsc") or subprocess.run([*runsc, "/bin/true"]).returncode:
        pytest.skip("gVisor does not run here")
    judge_each_kind(space)
    # gVisor counts waiting for a core as CPU time, so the limit has to be wide.
    submit = ["submit", space.root / "a.py", space.root / "b.c", "--time-limit=60", "--problem=sum"]
    command = [*runsc, *JUDGE, "-C", space.root, *submit, "--json"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=240)
    document = json.loads(done.stdout)
    assert [run["verdict"] for run in document["runs"]] == ["AC", "AC"], done.stdout
    assert document["isolation"] == "partial"


def test_the_report_says_what_is_missing(space):
    space.problem()
    space.write("mine.py", "class Sum:\n    def add(self, a, b): return a + b")
    outcome = space.judge("submit", "mine.py", preexec_fn=kernel_without("landlock"))
    assert outcome.code == 0
    assert "isolation partial" in outcome.out
    assert "no Landlock" in outcome.out


def test_hand_ins_are_refused_where_files_cannot_be_protected(space):
    space.problem()
    marker = space.root / "ran"
    source = f"open({str(marker)!r}, 'w')\nclass Sum:\n    def add(self, a, b): return a + b"
    space.write("class/ann.py", source)
    command, old = ("submit", "class", "--hand-ins"), kernel_without("landlock")
    refused = space.judge(*command, preexec_fn=old)
    assert (refused.code, "--unconfined" in refused.err, marker.exists()) == (2, True, False)
    assert space.judge(*command, "--unconfined", preexec_fn=old).code == 0


@pytest.mark.skipif(os.geteuid() != 0, reason="the other tests already ran as an ordinary user")
def test_everything_holds_for_an_ordinary_user():
    """The user gets a copy of the package and the system's Python, since root's home is closed."""
    system = "/usr/bin/python{}.{}".format(*sys.version_info)
    if not os.path.exists(system):
        pytest.skip(f"there is no {system}")
    with tempfile.TemporaryDirectory() as home:
        os.chown(home, 65534, 65534)
        shutil.copytree(REPOSITORY / "judge", Path(home, "judge"))
        Path(home, "problems").mkdir()
        packages = [path for path in sys.path if path.endswith("site-packages")]
        parsers = [f"tree_sitter{language}" for language in ("", "_cpp", "_java", "_rust")]
        for name in ["click", "yaml", "platformdirs", "webencodings", *parsers]:
            source = next(Path(p, name) for p in packages if Path(p, name).exists())
            (shutil.copytree if source.is_dir() else shutil.copy)(source, Path(home, name))
        done = subprocess.run(
            [system, *JUDGE[1:], "doctor", "--json"],
            cwd=home,
            env={"HOME": home, "PATH": os.defpath},
            user=65534,
            group=65534,
            extra_groups=[],
            capture_output=True,
        )
    document = json.loads(done.stdout)
    assert (done.returncode, document["isolation"], not_ok(document)) == (0, "full", set())


def test_the_portable_meter_agrees_with_linuxs():
    portable, native = PortableMeter(os.getpid()).read(), LinuxMeter(os.getpid()).read()
    assert portable.threads == native.threads
    assert portable.cpu_s == pytest.approx(native.cpu_s, abs=0.2)
    assert portable.resident_bytes == pytest.approx(native.resident_bytes, rel=0.2)


def test_windows_is_told_to_use_wsl():
    code = "import sys, judge.cli.main as m; sys.platform = 'win32'; m.main()"
    done = subprocess.run([sys.executable, "-c", code, "list"], capture_output=True, text=True)
    assert done.returncode == 2
    assert "WSL" in done.stderr
