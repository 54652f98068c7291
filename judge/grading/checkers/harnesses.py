"""How the benchmarks' own harnesses compare an answer that is not simply the expected one."""

import math
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from itertools import zip_longest
from typing import Any

from judge.grading.helper import Helpers
from judge.grading.outcome import Judgement, Prepared, accepted_unless
from judge.model.harnesses import Function
from judge.model.tokens import default_rules
from judge.model.values import brief

Oracle = Callable[[Any, Any, Any, float], bool]  # arguments, expected, answer, tolerance


def _near(expected: Any, answer: Any, tolerance: float) -> bool:
    if isinstance(expected, list | tuple):
        pairs = zip(expected, answer, strict=True)
        return isinstance(answer, list | tuple) and all(_near(*x, tolerance) for x in pairs)
    return bool(answer == expected or abs(answer - expected) <= tolerance + 1e-7 * abs(expected))


def _evalplus(args: Any, expected: Any, answer: Any, tolerance: float) -> bool:
    items = expected if isinstance(expected, list | tuple) else [expected]
    tolerance = tolerance or 1e-6 * all(isinstance(item, float) for item in items)
    may_differ = tolerance and type(answer) is type(expected)
    return answer == expected or bool(may_differ and _near(expected, answer, tolerance))


def _is_root(args: Any, expected: Any, answer: Any, tolerance: float) -> bool:
    return bool(abs(sum(x * math.pow(answer, i) for i, x in enumerate(args[0]))) <= tolerance)


def _same_set(args: Any, expected: Any, answer: Any, tolerance: float) -> bool:
    wanted = set(expected)  # a set of just any items could be made to take quadratic time
    return all(item in wanted for item in answer) and set(answer) == wanted


def _both_match(args: Any, expected: Any, answer: Any, tolerance: float) -> bool:
    return (answer if isinstance(answer, bool) else answer is not None) == (expected is not None)


def _pyramid(args: Any, expected: Any, answer: Any, tolerance: float) -> bool:
    """The height may be read as the apex's."""
    side, height = args
    area = round(side**2 + 2 * side * math.sqrt((side / 2) ** 2 + height**2))
    return _evalplus(args, expected, answer, tolerance) or abs(answer - area) <= tolerance


def _digit_distance(args: Any, expected: Any, answer: Any, tolerance: float) -> bool:
    """The numbers may be lined up at their last digits."""
    pairs = zip_longest(*(str(number)[::-1] for number in args), fillvalue="0")
    return answer in (expected, sum(abs(int(a) - int(b)) for a, b in pairs))


def _livecodebench(args: Any, expected: Any, answer: Any, tolerance: float) -> bool:
    return bool((list(answer) if isinstance(answer, tuple) else answer) == expected)


def _apps(args: Any, expected: Any, answer: Any, tolerance: float) -> bool:
    """Most of its answers are wrapped in a list."""
    answer = list(answer) if isinstance(answer, tuple) else answer
    if answer == expected or not isinstance(expected, list):
        return bool(answer == expected)
    return bool(
        answer == expected[0] or (type(answer[0]) is tuple and [*map(list, answer)] == expected[0])
    )


_SETS = "similar_elements find_char_long common_in_nested_lists extract_singly larg_nnum"
_SETS += " intersection_array find_dissimilar Diff"
# By harness, and then by the function's name. "" is for the rest.
_ORACLES: dict[str, dict[str, Oracle]] = {
    "humaneval+": {"": _evalplus, "find_zero": _is_root},
    "mbpp+": {"": _evalplus, "surface_Area": _pyramid, "digit_distance_nums": _digit_distance}
    | dict.fromkeys(_SETS.split(), _same_set)
    | dict.fromkeys(("check_str", "text_match_three", "text_starta_endb"), _both_match),
    "livecodebench": {"": _livecodebench},
    "apps": {"": _apps},
}


def is_right(function: Function, args: Any, expected: Any, answer: Any, tolerance: float) -> bool:
    oracles = _ORACLES[function.harness]
    with suppress(TypeError, ValueError, LookupError, ArithmeticError, RecursionError):
        return oracles.get(function.name, oracles[""])(args, expected, answer, tolerance)
    return False


def check_output(helpers: Helpers, prepared: Prepared, answer: bytes) -> Judgement:
    """LiveCodeBench compares lines, and numbers exactly. A tolerance makes it tokens."""
    if (problem := helpers.problem).tolerance is not None or problem.ignore_case:
        rules = default_rules(problem.tolerance, problem.ignore_case)
        return accepted_unless(rules.difference(prepared.expected, answer))
    texts = (x.decode(errors="replace").strip() for x in (prepared.expected, answer))
    expected, lines = (text.split("\n") for text in texts)
    for number, (wanted, got) in enumerate(zip(expected, lines, strict=False), 1):
        if wanted.strip() != got.strip() and not _same_numbers(wanted, got):
            return accepted_unless(f"line {number} is {brief(got)}, not {brief(wanted)}")
    cause = f"the output ends at line {len(lines)}, not {len(expected)}"
    return accepted_unless(cause if len(lines) != len(expected) else None)


def _same_numbers(wanted: str, got: str) -> bool:
    with suppress(ArithmeticError):
        return list(map(Decimal, wanted.split())) == list(map(Decimal, got.split()))
    return False
