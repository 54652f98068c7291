"""Every type goes to each language and comes back exactly."""

import json
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.languages import wire
from judge.languages.native.syntax import cpp_type
from judge.model.signature import SCALARS, Type, parse_type

INF, NAN = float("inf"), float("nan")
SAMPLES = {
    "int": [0, -(2**31), 2**31 - 1],
    "long": [2**53 + 1, -(2**63), 2**63 - 1],
    "double": [0.1, -0.0, 5e-324, 1.7976931348623157e308, INF, -INF, NAN],
    "boolean": [True, False],
    "char": ["a", " ", "\n", "é"],
    "String": ["", ' a "b"  \\ ', "x\ny\0z", "żółć 🂡"],
}
SUFFIXES = ("py", "cpp", "java")
FIRST = [*SCALARS, *(f"{each}[]" for each in SCALARS)]
RETURNED = [*(f"{scalar}[][]" for scalar in SCALARS), "double", "char"]


def echo_source(suffix):
    """A class with an overload for each returned type, which gives back its last argument."""
    if suffix == "py":
        return "class Sum:\n    def echo(self, *args): return args[-1]"
    spell = cpp_type if suffix == "cpp" else str
    first = "".join(f"{spell(parse_type(each))} a{n}, " for n, each in enumerate(FIRST))
    names = (spell(parse_type(each)) for each in RETURNED)
    methods = "\n".join(f"{name} echo({first}{name} last) {{ return last; }}" for name in names)
    if suffix == "java":
        return f"class Sum {{ {methods} }}"
    includes = "#include <string>\n#include <vector>\nusing namespace std;\n"
    return f"{includes}struct Sum {{ {methods} }};"


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("returned", RETURNED)
def test_values_come_back_exactly(space, suffix, returned):
    """The returned argument comes last, so it is right only if all before it were read right."""
    scalar = returned.rstrip("[]")
    types = [*FIRST, returned]
    fixed = [SAMPLES[each][-1] for each in SCALARS] + [SAMPLES[each] for each in SCALARS]
    values = SAMPLES[scalar]
    values = values if returned == scalar else [[], [[]], [values, [], values[::-1] * 3000]]
    referee = f"""
        import judge
        inf, nan = float("inf"), float("nan")
        def play(call, rng):
            for value in {values!r}:
                answer = call(**{{f"a{{n}}": v for n, v in enumerate({fixed!r} + [value])}})
                if repr(answer) != repr(value):
                    raise judge.WrongAnswer(repr(answer)[:200])
    """
    parameters = ", ".join(f"{each} a{n}" for n, each in enumerate(types))
    space.problem(f"{returned} echo({parameters})", "- play: {}", referee=referee)
    run = space.submit(echo_source(suffix), name=f"mine.{suffix}").run
    assert (run["verdict"], run["message"]) == ("AC", "")


def test_python_gets_tuples_and_may_return_any_sequence(space):
    answers = {
        "[[1, 2]] if a == ((1, 2),) else None": "AC",
        "collections.deque([range(1, 3)])": "AC",
        "numpy.array(a)": "AC",
        "[[numpy.int64(1), 2]]": "AC",
        "[{1, 2}]": "WA",
        "(row for row in a)": "WA",
        "[[True, 2]]": "WA",
        "[b'\\1\\2']": "WA",
    }
    cases = [{"args": [[[1, 2]], code], "expected": [[1, 2]]} for code in answers]
    space.problem("int[][] f(int[][] a, String code)", json.dumps(cases))
    source = "import collections, numpy\nclass Sum:\n    def f(self, a, code): return eval(code)"
    outcome = space.submit(source)
    assert outcome.verdicts == list(answers.values())
    assert "answer[0][0] is the bool True" in outcome.run["cases"][6]["message"]


def test_doubles_that_are_not_finite_are_strings_in_json(space):
    space.problem("double f(double a)", "- {args: [.nan], expected: -.inf}")
    case = space.submit("class Sum:\n    def f(self, a): return a").case
    assert (case["args"], case["expected"], case["answer"]) == ({"a": "NaN"}, "-Infinity", "NaN")


TYPES = st.builds(Type, st.sampled_from(SCALARS), st.integers(0, 3))
SCALAR_VALUES = {
    "int": st.integers(-(2**31), 2**31 - 1),
    "long": st.integers(-(2**63), 2**63 - 1),
    "double": st.floats(),
    "boolean": st.booleans(),
    "char": st.characters(codec="utf-8"),
    "String": st.text(max_size=5),
}


def values_of(declared):
    if declared.dimensions:
        return st.lists(values_of(declared.element), max_size=3)
    return SCALAR_VALUES[declared.scalar]


@given(TYPES, st.data())
def test_decoding_undoes_encoding(declared, data):
    value = data.draw(values_of(declared))
    assert repr(wire.decode(wire.encode(value, declared), declared)) == repr(value)


@given(TYPES, st.data())
def test_a_damaged_reply_is_refused_or_is_a_value_of_the_type(declared, data):
    reply = bytearray(wire.encode(data.draw(values_of(declared)), declared))
    at = data.draw(st.integers(0, len(reply)))
    reply[at : at + data.draw(st.integers(0, 4))] = data.draw(st.binary(max_size=6))
    try:
        value = wire.decode(bytes(reply), declared)
    except (wire.Garbled, UnicodeDecodeError):
        return
    assert len(wire.encode(value, declared)) == len(reply)


@pytest.mark.parametrize("name", ["int[]", "String", "String[]", "long[][]"])
def test_a_huge_claimed_length_allocates_nothing(name):
    with pytest.raises(wire.Garbled):
        wire.decode(struct.pack("<II", 2**32 - 1, 1), parse_type(name))
