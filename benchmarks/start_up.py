"""A four-case `judge submit`, beside a bare start of Python.

python benchmarks/start_up.py [--rounds N]
"""

import argparse
import compileall
import os
import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path
from statistics import median

from measuring import Command, run, write_problem

import judge

SUMS = Path(__file__).resolve().parent / "sums"


def write_submissions(root: Path) -> dict[str, Path]:
    contest, workspace = root / "contest", root / "workspace"
    (contest / "test").mkdir(parents=True)
    for n in range(4):
        (contest / f"test/{n}.in").write_text(f"{n} {n}\n")
        (contest / f"test/{n}.out").write_text(f"{2 * n}\n")
    calls = "".join(f"- {{args: [{n}, {n}], expected: {2 * n}}}\n" for n in range(4))
    write_problem(workspace, "sum", "class: Sum\nsignature: int add(int a, int b)", calls)
    return {
        "C++, built, with tests beside it": Path(shutil.copy(SUMS / "program.cpp", contest)),
        "Python, with tests beside it": Path(shutil.copy(SUMS / "program.py", contest)),
        "a Python class in a workspace": Path(shutil.copy(SUMS / "method.py", workspace)),
    }


def beside_bare(command: Command) -> tuple[float, float]:
    """Its time, and that over the bare starts on either side, since a machine's pace wanders."""
    bare = [sys.executable, "-c", "pass"]
    before, own, after = (run(each).wall_s for each in (bare, command, bare))
    return own, 2 * own / (before + after)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=21)
    rounds = parser.parse_args().rounds
    compileall.compile_dir(Path(judge.__file__).parent, quiet=2)  # as pip does
    submit = [Path(sys.executable).with_name("judge"), "submit"]
    commands: dict[str, Command] = {"importing click": [sys.executable, "-c", "import click"]}
    # Away from this project, whose own problems would be read first.
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for label, path in write_submissions(Path(folder)).items():
            in_workspace = ["-C", path.parent] if path.parent.name == "workspace" else []
            commands[label] = [*submit, path, *in_workspace]
            commands[f"{label}, -j 1"] = [*commands[label], "-j", 1]
        for command in commands.values():
            run(command)
        taken = [[beside_bare(command) for command in commands.values()] for _ in range(rounds)]
    print(f"{'':40} {'wall ms':>8} {'ratio':>6}")
    for label, own in zip(commands, zip(*taken, strict=True), strict=True):
        wall_s, ratio = map(median, zip(*own, strict=True))
        print(f"{label:40} {1000 * wall_s:8.0f} {ratio:6.1f}")
    print(f"load {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
