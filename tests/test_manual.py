"""The manual is true: its commands run, its output is theirs, and its links lead somewhere."""

import os
import re
import shlex
import shutil
from itertools import pairwise

import pytest

from judge.cli.main import cli
from tests.conftest import REPOSITORY, Space, run_judge

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").glob("*.md"))]
COMMANDS = {name: cli.get_command(None, name) for name in cli.list_commands(None)}
BLOCK = re.compile(r"(?ms)^```(\w*)\n(.*?)^```\n")
# These wait for a browser or a cluster, need rustc or a contest's jar, or try every compiler.
NOT_RUN = re.compile(r"judge (listen|doctor)|--cluster|a\.rs|\.jar")

SUM = "print(sum(map(int, input().split())))"
SUM_CPP = """#include <cstdio>
int main() { long a, b; scanf("%ld %ld", &a, &b); printf("%ld\\n", a + b); }"""
PAIRS = """#include <cstdio>
int main() { long t, a, b; scanf("%ld", &t);
    while (t--) scanf("%ld %ld", &a, &b), printf("%ld\\n", a + b); }"""
CLIMB = (REPOSITORY / "examples/leetcode/longest_climb.py").read_text().replace("10^5", "99")
# The files that a page's commands take for granted.
CONTEST = {
    "a2.cpp": SUM_CPP,
    "brute.cpp": SUM_CPP,
    "check.cpp": "int main() {}",
    "gen.py": "import random\nprint(random.randint(1, 2 * 10**9), 2 * 10**9)",
    "interactor.py": "print(1, 2, flush=True)\ninput()",
    "in.txt": "1 2",
    "mine.py": (REPOSITORY / "solutions/two_line_minesweeper/first_only.py").read_text(),
}
GREEDY = (REPOSITORY / "solutions/klondike/greedy.cpp").read_text()
OF_PAGE = {
    "comparing": {
        **dict.fromkeys(("a.cpp", "b.cpp"), GREEDY),
        **dict.fromkeys(("old.cpp", "new.cpp"), SUM_CPP),
        "old.in": "1 2",
        "old.ans": "3",
    },
    "contests": {
        "a.cpp": PAIRS.replace("+ b)", "+ b - (a + b >> 31 << 32))"),
        "brute.cpp": PAIRS,
        "gen.py": "print(3, '1 2', '2000000000 2000000000', '3 4', sep='\\n')",
        "in.txt": "1\n5 6",
        "a.tests/sample-1.in": "1\n1 2",
        "a.tests/sample-1.ans": "3",
        "a.tests/sample-2.in": "4\n1 2\n3 4\n2000000000 2000000000\n5 6",
        "a.tests/sample-2.ans": "3\n7\n4000000000\n11",
    },
    "importing": {"problems/.keep": ""},
    "leetcode": dict.fromkeys(("fast.py", "brute.py", "my-repository/climb.py"), CLIMB),
    "packages": {"mine.cpp": SUM_CPP, "problems/.keep": ""},
    "profiling": {"slow.py": "print(max(range(10**6)))", "tests/3.in": "", "tests/3.ans": "999999"},
    "scored": {"b.cpp": SUM_CPP, "tools/in/0000.txt": "1 2"},
    "tuning": {"a.cpp": SUM_CPP, "tools/in/0000.txt": "1 2", "tools/in/0001.txt": "3 4"},
    "teaching": {
        "homework/one/main.py": SUM,
        "course/testcases/sum/small.yaml": "- {input: 1 2, expected: 3}",
        "course/testcases/sum/large.yaml": "- {input: 10 20, expected: 30}",
    },
}
# The commands that show a failure, and so exit 1. Every other exits 0.
FAILING = {
    "README": ("submit mine.py", "stress mine.py", "compare two_line mine.py"),
    "benchmarks": ("submit stairs.py",),
    "comparing": ("compare two_line mine.py",),
    "contests": ("submit a.cpp", "stress a.cpp"),
    "finding": ("submit a.cpp",),
    "helpers": ("stress a.cpp",),
    "importing": ("submit ~/topcoder",),
    "practice": ("submit solutions/",),
    "setting": ("audit cheap --save",),
    "sites": ("submit a.cpp",),
    "solutions": ("submit mine.py",),
    "stress": ("stress mine.py", "stress a.cpp"),
}
HALVES = {
    "problem.yaml": "limits: {time_limit: 1}",
    "data/secret/1.in": "1 2",
    "data/secret/1.ans": "3",
    "submissions/accepted/sum.py": SUM,
}


def blocks(page, kind):
    return [text for found, text in BLOCK.findall(page.read_text()) if found == kind]


def commands_of(page):
    lines = (line for text in blocks(page, "sh") for line in text.splitlines())
    return [x for x in lines if x.startswith("judge ") and not NOT_RUN.search(x)]


def furnished(page, home):
    """A folder with the files that the page names, and those that it shows."""
    here = Space(home / "here")
    (here.root / "problems").rmdir()
    text = page.read_text()
    if "a.cpp" in text:
        shutil.copytree(REPOSITORY / "examples/contest", here.root, dirs_exist_ok=True)
    if "tiny.jsonl" in text:
        shutil.copytree(REPOSITORY / "examples/benchmark", here.root, dirs_exist_ok=True)
    shown = re.findall(r"(?ms)`([\w/]+/[\w.]+)`:\n\n```\w+\n(.*?)```", text)
    for name, content in (CONTEST | OF_PAGE.get(page.stem, {}) | dict(shown)).items():
        if "NAME" not in name and (name not in CONTEST or name in text):
            here.write(name, content)
    for name, content in HALVES.items():
        here.write(f"../halves/{name}", content)
    shutil.make_archive(here.root / "halves", "zip", home / "halves")
    statement = REPOSITORY / "tests/formats/statements/website-paste.txt"
    here.write("../TickerTape.html", f"<html><pre>{statement.read_text()}</pre></html>")
    here.write("../topcoder/TickerTape.txt", statement.read_text())
    here.write("../topcoder/tape.py", "class TickerTape:\n    def trim(self, *_): return ''")
    scorer = here.write("tools/target/release/vis", "#!/bin/sh\necho Score = 7\n")
    scorer.chmod(0o755)
    here.write("tools/target/release/tester", '#!/bin/sh\necho "Score = $(cat | "$1")" >&2\n')
    for name in ("problems", "solutions", "testcases") * (page.stem in ("klondike", "viewers")):
        shutil.copytree(REPOSITORY / name, here.root / name)
    if page.stem == "history":
        run_judge("init", ".", cwd=here.root)
    return here.root


def shortened(words):
    """With one run in place of a watch, and with few seeds, few cases and a small budget."""
    kept = [word for word in words if word not in ("--watch", "--growth")]
    kept = ["1-2" if x in ("--seeds", "--sizes") else word for x, word in pairwise(["", *kept])]
    kept += ["--case", "examples/*"] * (kept[:2] == ["compare", "two_line"])
    # A search is bounded by its seeds, so that what it finds does not depend on the machine.
    kept += ["--budget", "1ms"] * (kept[0] == "tune")
    return kept + {"compare": ["--budget", "0.2"], "stress": ["--seeds", "1-30"]}.get(kept[0], [])


@pytest.mark.parametrize("page", [x for x in PAGES if commands_of(x)], ids=lambda x: x.stem)
def test_a_pages_commands_run_in_their_order(page, tmp_path):
    folder = furnished(page, tmp_path)
    for line in commands_of(page):
        command, _, moved = line.replace("~", str(tmp_path)).partition(" && cd ")
        command, _, given = command.partition(" #")[0].partition(" < ")
        words = shortened(shlex.split(command)[1:])
        if words[0] == "submit" and page.stem != "contests":  # which tells of the second look
            words.append("--no-debug")
        if words[0] == "debug" and not (shutil.which("gdb") or os.environ.get("CI")):
            continue
        if words[0] == "new" and "-o" in words:  # the page starts this file itself
            (folder / words[words.index("-o") + 1]).unlink(missing_ok=True)
        stdin = (folder / given.strip()).read_text() if given else ""
        outcome = run_judge(*words, cwd=folder, stdin=stdin)
        fails = line.removeprefix("judge ").startswith(FAILING.get(page.stem, ()))
        assert outcome.code == int(fails), f"{line}\n{outcome.out}{outcome.err}"
        assert " CE " not in outcome.out, line
        folder /= moved


def without_times(text):
    return [" ".join(x.split()) for x in re.sub(r"[\d.]+ [µm]?s\b", "", text).splitlines()]


SESSIONS = dict(x.removesuffix("…\n").split("\n", 1) for x in blocks(PAGES[0], "console"))
MATRIX = "$ judge matrix klondike"


def assert_starts_as_shown(printed, command):
    shown = without_times(SESSIONS[command])
    assert without_times(printed)[: len(shown)] == shown


@pytest.mark.parametrize("command", sorted(SESSIONS.keys() - {MATRIX}), ids=lambda x: x.split()[3])
def test_the_readmes_output_is_real(command, bundled):
    shutil.copytree(REPOSITORY / "examples", bundled.root / "examples")
    outcome = bundled.judge(*shlex.split(command)[2:])
    assert_starts_as_shown(outcome.out, command)
    assert outcome.code == int(" WA " in SESSIONS[command].partition("\n")[0])


def test_the_failure_in_the_story_of_a_contest_is_real(tmp_path):
    (session,) = blocks(page := REPOSITORY / "docs/contests.md", "console")
    command, shown = session.removesuffix("…\n").split("\n", 1)
    (furnished(page, tmp_path) / "in.txt").unlink()
    printed = run_judge(*shlex.split(command)[2:], cwd=tmp_path / "here").out
    assert without_times(printed)[: shown.count("\n")] == without_times(shown)


def test_the_manuals_own_problem_tells_right_from_wrong(tmp_path):
    space = Space(furnished(REPOSITORY / "docs/problems.md", tmp_path))
    wrong = "# expect: WA\nclass PairSum:\n    def find(self, values, target): return [0, 1]"
    space.write("solutions/pair_sum/first_two.py", wrong)
    runs = space.judge("matrix", "pair_sum", "--json").json["runs"]
    assert [(run["verdict"], len(run["cases"])) for run in runs] == [("AC", 21), ("WA", 21)]


def options_of(command):
    return {name for param in command.params for name in param.opts if name.startswith("-")}


@pytest.mark.parametrize("page", PAGES, ids=lambda x: x.stem)
def test_a_page_names_only_commands_and_options_that_exist(page):
    for name, rest in re.findall(r"(?m)(?:^|`|^\$ )judge ([a-z]+)([^`#|\n]*)", page.read_text()):
        named = set(re.findall(r" (--?[a-zA-Z][a-z-]*)", rest))
        assert named <= {"--help", *options_of(COMMANDS[name])}, name + rest


def test_the_page_of_commands_has_every_command_and_option():
    text = (REPOSITORY / "docs/commands.md").read_text()
    named = {*re.findall(r"\| `judge (\w+)", text), *re.findall(r"`(--?[\w-]+)", text)}
    assert set(COMMANDS).union(*map(options_of, COMMANDS.values())) <= named


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", BLOCK.sub("", page.read_text()))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda x: x.stem)
def test_a_page_is_listed_is_not_hard_wrapped_and_its_links_lead_somewhere(page):
    assert page == PAGES[0] or f"](docs/{page.name})" in PAGES[0].read_text()
    prose = BLOCK.sub("\n", page.read_text())
    assert not re.findall(r"(?m)^.+\n(?! *(?:[|-]|\d+\.) |\|-).+", prose)
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)
