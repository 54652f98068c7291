"""A linked list as a row of boxes. A long one shows only the part around its first difference."""

from collections.abc import Mapping, Sequence

from judge.model.frozen import frozen

_MOST_NODES = 40
_BEFORE_DIFFERENCE = 8


@frozen
class Box:
    text: str
    kind: str  # "node", "null", or "more" for those left out
    differs: bool = False
    tag: str = ""


def draw_list(
    values: Sequence[int], difference: int | None, tags: Mapping[int, str], cycle: int = -1
) -> list[Box]:
    """`tags` are names by index, and `cycle` is the index that the last node links back to."""
    start = 0
    if len(values) > _MOST_NODES and difference is not None:
        start = max(difference - _BEFORE_DIFFERENCE, 0)
    boxes = [Box(f"{start:,} more", "more")] if start else []
    for index, value in enumerate(values[start : start + _MOST_NODES], start):
        boxes.append(Box(str(value), "node", index == difference, tags.get(index, "")))
    if (rest := len(values) - start - _MOST_NODES) > 0:
        boxes.append(Box(f"{rest:,} more", "more"))
    end = f"back to index {cycle}" if cycle >= 0 else "null"
    return [*boxes, Box(end, "null", difference == len(values))]
