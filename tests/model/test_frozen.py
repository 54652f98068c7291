import pickle
from dataclasses import FrozenInstanceError, field, replace
from functools import cached_property

import pytest

from judge.model.frozen import frozen


@frozen
class Point:
    x: int
    tags: dict = field(default_factory=dict, hash=False)
    line: int = field(default=0, compare=False, repr=False)

    @cached_property
    def double(self):
        return 2 * self.x


@frozen
class Marked(Point):
    pass


def test_values_are_compared_hashed_and_shown_by_their_fields():
    assert Point(1, line=7) == Point(1) == pickle.loads(pickle.dumps(Point(1)))
    assert Point(1) not in (Point(2), Point(1, {"a": 1}), Marked(1), (1, {}))
    assert hash(Point(1, {"a": 1}, 7)) == hash(Point(1)) != hash(Point(2))
    assert repr(replace(Marked(1, line=7), x=2)) == "Marked(x=2, tags={})"


@pytest.mark.parametrize("name", ["x", "line", "other"])
def test_nothing_can_be_set_or_deleted(name):
    point = Point(1)
    with pytest.raises(FrozenInstanceError):
        setattr(point, name, 2)
    with pytest.raises(FrozenInstanceError):
        delattr(point, name)
    assert point.double == 2


@pytest.mark.parametrize(
    ("values", "named"), [((), {}), ((1,), {"x": 1}), ((1,), {"y": 1}), ((1, {}, 2, 3), {})]
)
def test_a_missing_repeated_or_unknown_field_is_refused(values, named):
    with pytest.raises(TypeError, match="x, tags, line"):
        Point(*values, **named)


def test_no_two_values_share_what_a_factory_made():
    assert Point(1).tags is not Point(1).tags
