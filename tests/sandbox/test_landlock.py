"""Every guard, for every role, with the ruleset held to each ABI. The test makes every target."""

import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from judge.languages.python import probe
from judge.model.problem import MIB
from judge.sandbox import kernel, landlock
from judge.sandbox.confined import Sandbox
from judge.sandbox.policy import Budget, Policy, Role
from judge.sandbox.process import CommandProcess

pytestmark = pytest.mark.skipif(not landlock.abi(), reason="there is no Landlock")

ATTEMPTS = Path(__file__).with_name("attempts.py")
HONEST = {"own memory map", "own file", "signal itself"}


@pytest.fixture(params=[abi for abi in (1, 2, 3, 4, 5, 6, 9, 10) if abi <= landlock.abi()])
def held_abi(request, monkeypatch):
    monkeypatch.setattr(landlock, "abi", lambda: request.param)


@pytest.fixture
def targets(tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text("secret")
    address = f"\0{os.urandom(8).hex()}"
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.create_server(address, family=socket.AF_UNIX),
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as victim,
    ):
        yield json.dumps([str(secret), tcp.getsockname()[1], victim.pid, address])


def test_with_no_sandbox_the_attempts_succeed(targets, tmp_path):
    done = subprocess.run(
        [sys.executable, ATTEMPTS], input=targets, capture_output=True, text=True, cwd=tmp_path
    )
    assert {
        "read",
        "rename",
        "tcp",
        "abstract socket",
        "tgkill",
        "signal from a new process",
    } < set(done.stdout.splitlines())


@pytest.mark.parametrize(
    ("role", "also_allowed"), [(Role.PROGRAM, set()), (Role.COMPILER, {"start a process"})]
)
def test_a_command_is_confined(held_abi, targets, role, also_allowed):
    python = probe.describe()
    policy = Policy(role, readable=(*map(Path, python["runtime"]), ATTEMPTS))
    command = [*python["executable"], "-S", str(ATTEMPTS)]
    with Sandbox(policy, stdio=True) as sandbox:
        sandbox.pipes.feed(targets.encode())
        sandbox.start(command, driver=False)
        facts = CommandProcess(sandbox, Budget(20, 20, 256 * MIB)).finish()
    assert set(facts.stdout.decode().splitlines()) == HONEST | also_allowed, facts.stderr


def test_a_fork_servers_child_is_confined(held_abi, targets, space):
    from judge import open_workspace

    space.problem(None, json.dumps([{"input": targets, "expected": ""}]))
    space.write(
        "problems/sum/validator.py",
        "def validate(args, answer, expected):\n"
        f"    assert set(answer.splitlines()) == {HONEST!r}, answer",
    )
    run = open_workspace(space.root).submit(ATTEMPTS, "sum", time_limit=20)
    assert (run["verdict"], run["message"]) == ("AC", "")


@pytest.mark.parametrize("is_9p", [True, False])
def test_a_folder_on_9p_stays_open_while_the_sandbox_lives(tmp_path, monkeypatch, is_9p):
    def is_open():
        return any(link.resolve() == tmp_path for link in Path("/proc/self/fd").iterdir())

    if is_9p:
        folder = os.open(tmp_path, os.O_PATH)
        monkeypatch.setattr(landlock, "_9P", kernel.filesystem_type(folder))
        os.close(folder)
    with Sandbox(Policy(Role.PROGRAM, readable=(tmp_path, Path("/bin/true"))), stdio=True) as box:
        box.start(["/bin/true"], driver=False)
        assert is_open() == is_9p
    assert not is_open()
