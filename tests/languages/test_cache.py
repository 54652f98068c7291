"""The cache of builds."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import judge
from judge.languages.native import compilation

SOURCE = '#include <stdio.h>\nint main() { puts("3"); }'


def test_a_cut_or_missing_file_is_built_again(space, tmp_path):
    space.problem(None, "- {input: '', expected: '3'}")
    env = {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    assert space.submit(SOURCE, name="a.c", env=env).verdicts == ["AC"]
    for damage in (lambda path: path.write_bytes(path.read_bytes()[:100]), Path.unlink):
        built = list(tmp_path.glob("cache/*/builds/*/[!.]*"))
        assert len(built) >= 2
        for path in built:
            damage(path)
        assert space.submit(SOURCE, name="a.c", env=env).verdicts == ["AC"]


def test_a_compiler_is_asked_its_version_once_and_a_wrapper_every_time(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(compilation, "ask", lambda command, _: (asked.append(command) or b"1", b""))
    compiler, wrapper = tmp_path / "gcc-12", tmp_path / "gcc"
    wrapper.write_bytes(b"#!/bin/sh")

    def times_asked(program):
        asked.clear()
        assert [compilation._version.__wrapped__(program, False) for _ in range(2)] == ["1", "1"]
        return len(asked)

    for content in (b"\x7fELF", b"\x7fELF, upgraded"):
        compiler.write_bytes(content)
        assert (times_asked(compiler), times_asked(wrapper)) == (1, 2)


def test_a_change_to_our_build_logic_builds_again(space, tmp_path):
    space.problem(None, "- {input: '', expected: '3'}")
    program = space.write("a.c", SOURCE)
    copy = tmp_path / "copy"
    shutil.copytree(Path(judge.__file__).parent, copy / "judge")
    command = [sys.executable, "-m", "judge", "submit", program, "--problem", "sum"]
    command += ["--no-debug", "-C", space.root]
    assert subprocess.run(command, cwd=copy, capture_output=True).returncode == 0
    with (copy / "judge/languages/native/compilation.py").open("a") as logic:
        logic.write("\ndef refuse(*_): raise CompileError('new')\nCompilation.compile = refuse\n")
    assert b"CE" in subprocess.run(command, cwd=copy, capture_output=True).stdout


def test_a_build_that_is_unused_for_a_month_goes_at_the_next_daily_sweep(space, tmp_path):
    space.problem(None, "- {input: '', expected: '3'}")
    env, builds = (
        {"XDG_CACHE_HOME": str(tmp_path / "cache")},
        tmp_path / "cache/judge-harness/builds",
    )

    def build_after(days, edit):
        for path in builds.iterdir() if days else ():
            os.utime(path, (then := path.stat().st_mtime - days * 86_400, then))
        assert space.submit(f"{SOURCE} // {edit}", name="a.c", env=env).verdicts == ["AC"]
        return {path for path in builds.glob("solution-*") if path.is_dir()}

    first = build_after(0, "first")
    assert first < build_after(29, "second")
    left = build_after(2, "third")
    assert len(left) == 2 and not first & left
