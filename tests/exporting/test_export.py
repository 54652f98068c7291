"""An exported problem, read again, gives the same matrix."""

import zipfile

import pytest

from judge.exporting.statement import to_latex

HALVES = "n = int(input())\nprint(n // 2, n - n // 2)"
SOLUTIONS = {
    "one.py": "# expect: WA\nprint(1, int(input()) - 1)",
    "small.py": "# expect: WA, RE\nn = int(input())\nprint(n // 2, (n - n // 2) * (n < 50))",
    "crash.py": "# expect: RE\nraise SystemExit(1)",
}
CASES = "- {input: '2'}\n- {name: b c, input: '7'}\n- {name: large, seeds: 1-2}"
GENERATOR = "def generate(rng, size): return f'{rng.randint(60, 99)}\\n'"
VALIDATOR = """
    import judge
    from shared import total

    def check_args(args):
        if int(args["input"]) > 99:
            raise judge.InvalidCase("too large")

    def validate(args, answer, expected):
        if total(answer) != int(args["input"]):
            raise judge.WrongAnswer("wrong sum")
        return {score}
"""
CHECKER = """
    #include <stdio.h>
    int main(int, char** a) {
        int n, x, y;
        fscanf(fopen(a[1], "r"), "%d", &n);
        return fscanf(fopen(a[2], "r"), "%d %d", &x, &y) != 2 || x + y != n;
    }
"""
INTERACTOR = """
    import sys
    print(n := int(open(sys.argv[1]).read()), flush=True)
    sys.exit(sum(map(int, sys.stdin.readline().split())) != n)
"""
SCORER = """
    import sys
    first, second = map(int, open(sys.argv[2]).read().split())
    print("Score =", first - 1 if second else "0\\nthe second part is empty")
"""
GROUPS = """groups:
  - {name: large, cases: "cases/large*", points: 70, needs: [small]}
  - {name: small, cases: [cases/1, "cases/b c"], points: 30, each: true}
"""
FIRST = "int(answer.split()[0])"
KINDS = {
    "tokens": ("", {}),
    "a validator": ("", {"validator.py": VALIDATOR.format(score=None)}),
    "a checker": ("checker: check.cpp", {"check.cpp": CHECKER}),
    "an interactor": ("interactor: talk.py", {"talk.py": INTERACTOR}),
    "a scorer": ("scorer: score.py\nscore: maximize", {"score.py": SCORER}),
    "groups": (GROUPS, {}),
    "part credit": (GROUPS, {"validator.py": VALIDATOR.format(score=f"1 / {FIRST}")}),
    "scores": (
        "score: maximize",
        {"validator.py": VALIDATOR.format(score=FIRST)},
    ),
}


def write(space, settings, files):
    space.problem(None, CASES, extra=settings, reference=HALVES, generator=GENERATOR)
    space.write("problems/shared.py", "def total(text): return sum(map(int, text.split()))")
    for name, text in files.items():
        space.write(f"problems/sum/{name}", text)
    for name, text in SOLUTIONS.items():
        space.write(f"solutions/sum/{name}", text)


def matrix(space, problem):
    return {
        run["solution"].rpartition("/")[2]: ([x["verdict"] for x in run["cases"]], run["score"])
        for run in space.judge("matrix", problem, "--json").json["runs"]
    }


@pytest.mark.parametrize("kind", KINDS)
def test_a_package_gives_the_same_matrix(space, kind):
    write(space, *KINDS[kind])
    assert space.judge("export", "sum", "-o", "../halves").code == 0
    assert space.judge("import", "../halves").code == 0
    own = matrix(space, "sum")
    assert matrix(space, "halves") == own
    if kind not in ("a validator", "a scorer"):  # as packages, these are a checker and scores
        assert space.judge("export", "halves", "-o", "../again.zip").code == 0
        assert matrix(space, "../again.zip") == own


def test_a_package_allows_what_the_problems_site_does(space):
    space.problem(None, "- {input: '1', expected: 'YES 0.3333333'}", extra="site: codeforces")
    assert space.judge("export", "sum", "-o", "../third").code == 0
    assert space.submit("print('yes', 1 / 3)", problem="../third").verdicts == ["AC"]


def test_its_input_validator_keeps_the_problems_constraints(space):
    write(space, *KINDS["a validator"])
    space.judge("export", "sum", "-o", "../halves")
    space.write("../halves/data/secret/1-cases-1.in", "100")
    assert "too large" in space.submit(HALVES, problem="../halves").json["error"]


def test_plain_files_are_the_cases_in_order(space):
    write(space, "", {})
    assert space.judge("export", "sum", "-o", "out.zip", "--to", "files").code == 0
    with zipfile.ZipFile(space.root / "out.zip") as archive:
        assert len(archive.namelist()) == 8
        assert archive.read("2-cases-b-c.ans") == b"3 4\n"
    assert space.submit(HALVES, problem="out.zip").verdicts == ["AC"] * 4


@pytest.mark.parametrize(
    ("settings", "files", "cause"),
    [
        ("input_file: a.in", {}, "no named input or output files"),
        ("score: minimize", {}, "no scores of which the lowest wins"),
        ("several_answers: true", {}, "a package needs a checker"),
        ("", {"reference.py": "1 / 0"}, "cannot make the answer of cases/1"),
        ("", {"../../out/mine.txt": ""}, "export overwrites nothing"),
        ("checker: chk", {"chk/main.py": ""}, "a helper only as a source file"),
    ],
)
def test_a_refusal_says_why_and_leaves_nothing(space, settings, files, cause):
    write(space, settings, files)
    before = sorted(space.root.iterdir())
    outcome = space.judge("export", "sum", "-o", "out")
    assert (outcome.code, sorted(space.root.iterdir())) == (2, before)
    assert cause in " ".join(outcome.err.split())
    assert outcome.err.startswith("error:")


def test_a_class_problem_is_refused(space):
    space.problem()
    outcome = space.judge("export", "sum", "-o", "out")
    assert outcome.code == 2
    assert "its solutions are classes" in outcome.err


def test_a_statement_keeps_its_formulas_and_its_text_stays_text():
    markdown = "# Old\n## In\n- *50%* of `a_b` is $a_i * b_i$\n\n\\input{x}\n```\n1_2\n```"
    assert to_latex("A & B", markdown).split("\n") == [
        *(r"\problemname{A \& B}", "", r"\section*{In}", "", r"\begin{itemize}"),
        *(r"\item{} \emph{50\%} of \texttt{a\_b} is $a_i * b_i$", "", r"\end{itemize}", ""),
        *(r"\symbol{92}input\{x\}", "", r"\begin{verbatim}", "1_2", r"\end{verbatim}", ""),
    ]
