"""A tree's table, as a driver sends it or as a solution could forge it."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.languages import steps, wire
from judge.model.design import Design
from judge.model.signature import Type, parse_signature

CODEC = steps.steps_for(Design("A", (parse_signature("void A()"), parse_signature("TreeNode f()"))))


def decoded(table):
    reply = wire.encode(table, Type("long", 2))
    return CODEC.decode(reply, 0, {"operations": ["f"], "arguments": [[]]})[0]


def test_shared_subtrees_count_each_time_towards_the_limit(monkeypatch):
    def doubling(levels):
        return [[7] * levels, [*(x for n in range(1, levels) for x in (n, n)), -1, -1]]

    monkeypatch.setattr(steps, "MAX_NODES", 7)
    assert list(decoded(doubling(3))) == [7] * 7
    with pytest.raises(wire.BadAnswer, match="more than 7 nodes"):
        decoded(doubling(4))


@given(st.lists(st.lists(st.integers(-3, 4), max_size=6), max_size=3))
def test_any_table_is_refused_or_is_a_tree_of_its_values(table):
    with pytest.MonkeyPatch.context() as patch, suppress(wire.Garbled, wire.BadAnswer):
        patch.setattr(steps, "MAX_NODES", 100)
        assert set(decoded(table)) <= {None, *table[0]}
