"""The two strong Klondike players, driven call by call against the real rules."""

import json
import re
import subprocess
from contextlib import ExitStack
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest

ROOT = Path(__file__).parents[2]
SOURCES = ["problems/klondike/reference.py", "solutions/klondike/champion.cpp"]
WEIGHTS = re.compile(r"[\w+/]{96}")


@pytest.fixture(scope="module")
def rules(problem_code):
    return problem_code("klondike").rules


@pytest.fixture(scope="module")
def champion_program(tmp_path_factory):
    program = tmp_path_factory.mktemp("champion") / "champion"
    source = Path(__file__).with_name("klondike_champion_main.cpp")
    subprocess.run(["g++", "-std=gnu++20", "-O2", source, "-o", program], check=True)
    return program


def call_text(stacks, deck, position, completed):
    return "\n".join([*stacks, " ".join(map(str, [position, *completed, *deck])), ""])


@pytest.fixture(params=["reference", "champion"])
def new_player(request, solution_class):
    """Makes a fresh instance and returns its `move`."""
    if request.param == "reference":
        klondike = solution_class("klondike", "reference.py", "Klondike")
        yield lambda: klondike().move
        return

    def start():
        command = [request.getfixturevalue("champion_program")]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        process = processes.enter_context(subprocess.Popen(command, **pipes))

        def move(**args):
            process.stdin.write(call_text(**args))
            process.stdin.flush()
            return process.stdout.readline().strip()

        return move

    with ExitStack() as processes:
        yield start


def play_out(move, table):
    """Every answer to the end of the game. An illegal one raises, and so does a repeated table."""
    answers, seen = [], set()
    while not table.won and "DONE" not in answers[-1:]:
        shown = json.dumps(table.to_args())
        assert shown not in seen, "the player is going round in circles"
        seen.add(shown)
        answers.append(move(**table.to_args()))
        if answers[-1] != "DONE":
            table.play(answers[-1])
    return answers


def wander(table, rng, moves):
    for _ in range(moves):
        table.play(rng.choice(table.legal_moves()))


def test_plays_legally_wins_some_games_and_gives_up_the_rest(rules, new_player):
    tables = [rules.Table.deal(Random(seed)) for seed in range(1, 7)]
    games = [play_out(new_player(), table) for table in tables]
    assert {table.won for table in tables} == {True, False}
    assert max(map(len, games)) < rules.MAX_MOVES / 4


def test_the_same_deal_gives_the_same_game(rules, new_player):
    first, second = (play_out(new_player(), rules.Table.deal(Random(7))) for _ in range(2))
    assert len(first) > 20
    assert first == second


@pytest.mark.parametrize("seed", [11, 12, 13])
def test_takes_over_in_the_middle_of_a_game(rules, new_player, seed):
    rng = Random(seed)
    table = rules.Table.deal(rng)
    wander(table, rng, 40)
    hidden = sum(map(len, table.face_down))
    play_out(new_player(), table)
    assert sum(map(len, table.face_down)) < hidden


def test_answers_legally_when_its_moves_are_ignored(rules, new_player):
    rng, move = Random(21), new_player()
    answers = set()
    for _ in range(5):
        table = rules.Table.deal(rng)
        for _ in range(12):
            answer = move(**table.to_args())
            answers.add(answer)
            if answer != "DONE":
                deepcopy(table).play(answer)
            wander(table, rng, rng.randrange(3))
    assert len(answers) > 3


def endgame(rules, stacks, face_down, deck, position, completed):
    stacks = [*stacks, *["0"] * (7 - len(stacks))]
    args = {"stacks": stacks, "deck": deck.split(), "position": position, "completed": completed}
    table = rules.Table.from_args(args)
    table.face_down[0] = face_down.split()
    return table


WINNABLE = {
    "one card left": (["0 KS"], "", "", -1, [13, 13, 13, 12]),
    "no deck card is up": ([], "", "KS QS", -1, [13, 13, 13, 11]),
    "a king uncovers the last hidden card": (["1 KS"], "QS", "", -1, [13, 13, 13, 11]),
    "a finished card must come back": (
        ["2 9S", "0 KS QH JS"],
        "TD 8S",
        "KH KD QS QD JD TS JH",
        2,
        [13, 9, 10, 7],
    ),
}


@pytest.mark.parametrize("position", WINNABLE.values(), ids=WINNABLE)
def test_wins_an_endgame(rules, new_player, position):
    table = endgame(rules, *position)
    play_out(new_player(), table)
    assert table.won


def test_gives_up_at_once_when_moves_are_left_but_none_turns_a_card(rules, new_player):
    # Both cards that 9S could go on are under it, and so is 8S.
    stacks = ["3 9S", "0 KS QH", "0 KC QD JS"]
    table = endgame(rules, stacks, "TH TD 8S", "KH KD JH JD QS TS QC JC TC", 2, [9, 9, 9, 7])
    assert len(table.legal_moves()) > 1
    assert play_out(new_player(), table) == ["DONE"]


def test_the_players_carry_the_same_weights():
    python, cpp = (
        [line for line in (ROOT / source).read_text().splitlines() if WEIGHTS.fullmatch(line)]
        for source in SOURCES
    )
    assert 100 < len(python) < 300_000 / 97
    assert python == cpp


@pytest.mark.parametrize("seed", range(31, 37))
def test_the_players_find_the_same_ways_and_chances(problem_code, champion_program, seed):
    code, rng = problem_code("klondike"), Random(seed)
    reference, table = code.reference, code.rules.Table.deal(rng)
    wander(table, rng, 6 * (seed - 31))
    layout, network = reference.Layout(**table.to_args()), reference.Network()
    expected = [
        network.chance(after.tidy(())[0], layout.depths, layout.depths[route[-1].card])
        for after, route in reference.find_ways(layout.table)
    ]
    command = [champion_program, str(reference.WAYS_LIMIT)]
    chances = subprocess.check_output(command, input=call_text(**table.to_args()), text=True)
    assert expected
    assert list(map(float, chances.split())) == pytest.approx(expected, abs=1e-5)
