"""A generator's command has a place for each option that reaches it."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.model.generator_arguments import GeneratorArguments, parse_generator
from tests.stress.test_generator_program import drawn

ECHO = "import sys\nprint(*sys.argv[1:])"
WRONG = "print('no')"
LIST = """
    import random, sys
    random.seed(sys.argv[1])
    print(*(random.randint(1, 9) for _ in range(int(sys.argv[2]))))
"""
SUM = "print(sum(map(int, input().split())))"


def problem(space, command, cases, gen=ECHO, reference="print(input())", extra=""):
    settings = f"generator: {command}\n{extra}"
    space.problem(None, cases, extra=settings, gen=gen, reference=reference)


@pytest.mark.parametrize(
    ("command", "case", "printed"),
    [
        ("gen.py", "{seeds: 7}", "7"),
        ("gen.py {seed} {size}", "{seeds: 7, generate: {size: 30}}", "7 30"),
        ("gen.py {seed} {size}", "{seeds: 7}", "7 10"),
        ("gen.py -n={n} '{kind} x'", "{generate: {n: 1e9, kind: a b}}", "-n=1000000000 a b x"),
        ("gen.py {kind}", "{generate: {kind: '{seed}; ls'}}", "{seed}; ls"),
    ],
)
def test_the_places_are_filled(space, command, case, printed):
    problem(space, command, f"- {case}")
    assert space.submit(WRONG).case["expected"].strip() == printed


@pytest.mark.parametrize(
    ("command", "case", "error"),
    [
        ("gen.py", "{generate: {size: 9}}", "no place for the size; write `gen.py {seed} {size}`"),
        ("gen.py {seed}", "{generate: {n: 9}}", "no place for the n"),
        ("gen.py {size}", "{seeds: 1-2}", "no place for the seed"),
        ("gen.py {n}", "{generate: {}}", "nothing gives a value to {n}"),
    ],
)
def test_an_option_with_no_place_is_an_error_with_its_line(space, command, case, error):
    problem(space, command, f"- {{input: a}}\n- {case}")
    outcome = space.submit(WRONG)
    assert outcome.code == 2
    assert "cases.yaml:2: " in outcome.json["error"]
    assert error in outcome.json["error"]


def test_a_name_with_a_space_is_still_a_name(space):
    problem(space, "my gen.py", "- {seeds: 7}")
    space.write("problems/sum/my gen.py", ECHO)
    assert space.submit(WRONG).case["expected"].strip() == "7"


def test_stress_asks_for_sizes_and_shrinks_them(folder):
    for name, text in {"gen.py": LIST, "sum.py": SUM}.items():
        folder.write(name, text)
    folder.write("mine.py", "print(sum(map(int, input().split()[:3])))")
    flags = [
        "stress",
        "mine.py",
        "--against",
        "sum.py",
        "--sizes",
        "2-9",
        "--json",
        "--generator",
    ]
    found = folder.judge(*flags, "gen.py {seed} {size}", "--seeds", "1-200").json
    assert found["failure"]["args"]["input"].split() == ["1"] * 4
    assert "no place for the size" in folder.judge(*flags, "gen.py").json["error"]


def test_stress_takes_the_other_options_from_the_test_files(space):
    cases = "- {generate: {kind: a}}\n- {generate: {kind: b}}"
    problem(space, "gen.py {seed} {kind}", cases, f"{drawn('')}\n{ECHO}", "print(open(0).read())")
    space.write("mine.py", "print(open(0).read().replace('b', 'a'))")
    found = space.judge("stress", "mine.py", "--problem", "sum", "--seeds", "1-4", "--json").json
    assert found["failure"]["args"]["input"].split()[1] == "b"


def test_growth_takes_a_generator_program(space):
    problem(space, "gen.py {seed} {size}", "- {seeds: 1}", LIST, SUM, "sizes: 1-64")
    outcome = space.judge("compare", "sum", "--growth", "--budget", "0.3", "--json")
    assert outcome.code == 0
    assert outcome.json["ranking"][0]["growth_points"]


@given(st.lists(st.text(st.characters(exclude_categories=["Cs", "Cc"])), min_size=1, max_size=4))
def test_a_command_reads_back_as_it_is_written(words):
    arguments = GeneratorArguments(tuple(words))
    assert parse_generator(arguments.after("no-gen.py"), Path("/")) == ("no-gen.py", arguments)
