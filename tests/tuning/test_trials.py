"""Parameters as typed, and how trials compare."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.tuning.parameters import Knob, parse_knob
from judge.tuning.trials import Trials

A, B = (("K", "1"),), (("K", "2"),)


@pytest.mark.parametrize(
    ("text", "knob"),
    [
        ("T=0.1..100:log", Knob("T", float, (0.1, 100), True)),
        ("K=1..9", Knob("K", int, (1, 9))),
        ("K = -3 .. 9.0", Knob("K", float, (-3, 9))),
        ("E=1e-6..1e-2:log", Knob("E", float, (1e-6, 0.01), True)),
        ("MODE=a, b,", Knob("MODE", str, ("a", "b"))),
    ],
)
def test_a_parameter_is_read(text, knob):
    assert parse_knob(text) == knob


@pytest.mark.parametrize(
    "text",
    [
        "T",
        "=1..2",
        "T=",
        "T=1-9",
        "T=a,a",
        "T=9..1",
        "T=1..1",
        "T=0..1:log",
        "T=0,1..0,5",
        "T=1..x",
    ],
)
def test_a_mistyped_parameter_is_refused(text):
    with pytest.raises(ValueError, match=text):
        parse_knob(text)


@given(st.floats(-1e9, 1e9), st.floats(1e-3, 1e9), st.floats(0, 1))
def test_a_drawn_value_is_written_inside_its_range_and_close_to_itself(low, width, share):
    span = parse_knob(f"T={low:.6f}..{low + width:.6f}")
    low, high = span.values
    drawn = low + share * (high - low)
    written = float(span.text(drawn))
    assert low <= written <= high
    assert abs(written - drawn) <= (high - low) / 300


def trials_of(rows, sign=1, strict=False):
    trials = Trials([parse_knob("K=1..2")], len(rows[()]), sign, strict)
    for values, scores in rows.items():
        for case, score in enumerate(scores):
            trials.add(values, case, score)
    return trials


@pytest.mark.parametrize(
    ("rows", "sign", "strict"),
    [
        ({(): [1, 1, 1e9], A: [2, 2, 1e9], B: [1, 1, 1.2e9]}, 1, False),
        ({(): [9, 9, 9], A: [8, 8, 500], B: [8, 8, None]}, -1, False),
        ({(): [-9, -9, 0], A: [-2, 5, 0], B: [-3, -1, 0]}, 1, False),
        ({(): [5, 5, 0], A: [0, 1, 0], B: [0, 2, 0]}, -1, False),
        ({(): [None] * 3, A: [0, 0, 0], B: [None, 0, 0]}, 1, False),
        ({(): [9, 9, 9], A: [8, 8, 8], B: [1, 1, None]}, -1, True),
    ],
)
def test_scores_are_relative_and_a_failure_is_the_worst(rows, sign, strict):
    assert trials_of(rows, sign, strict).best() == A


@pytest.mark.parametrize(
    ("scores", "goes_on"),
    [([5, 6, 5, 4], False), ([None] * 4, False), ([9, 11, 9, 10], True), ([10] * 4, True)],
)
def test_only_a_clearly_worse_trial_is_dropped(scores, goes_on):
    assert bool(trials_of({(): [10] * 20, A: scores}).next_cases(A)) is goes_on
