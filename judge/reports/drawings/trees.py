"""Lays out binary trees. Two that are compared share one layout, so that their nodes line up.

A large tree shows only a part, which starts a little above its first difference.
"""

from collections.abc import Mapping, Sequence

from judge.model.frozen import frozen
from judge.model.trees import SIDES, LevelOrder, differing_index, path_to, show_path

_MOST_NODES = 63
_MOST_LEVELS = 10
_ABOVE_DIFFERENCE = 3
_LEVEL_HEIGHT, _NODE_HEIGHT, _MARGIN, _DIGIT_WIDTH = 54, 30, 18, 8.5

Path = tuple[str, ...]  # the turns from the top of the picture


@frozen
class Dot:
    x: float
    y: float
    width: float
    text: str
    kind: str  # "node", or "null" for a missing one that the other tree has
    parent: tuple[float, float] | None
    differs: bool
    has_more: bool  # children that are left out
    tag: str


@frozen
class TreePicture:
    width: float
    height: float
    note: str
    dots: list[Dot]
    node_height = _NODE_HEIGHT


def draw_trees(
    trees: Sequence[LevelOrder], marked: bool = False, tags: Mapping[int, str] | None = None
) -> list[TreePicture]:
    """One tree, or the expected one and the answer. `tags` are names by index."""
    index = differing_index(*trees) if marked else None
    turns = [] if index is None else path_to(trees[0], index)
    for above in ([], turns[:-_ABOVE_DIFFERENCE]):
        parts = [_nodes_under(tree, above) for tree in trees]
        # The first places, level by level, where any of the trees has a node.
        paths = sorted({path for part in parts for path in part}, key=lambda x: (len(x), x))
        paths = [path for path in paths[:_MOST_NODES] if len(path) < _MOST_LEVELS]
        if tuple(turns) in paths:
            break
    difference = None if index is None else tuple(turns[len(above) :])
    both = list(zip(trees, parts, strict=True))
    texts = (str(tree[part[path]]) for tree, part in both for path in paths if path in part)
    places = _places(paths or [()], step=(_width(max(map(len, ["null", *texts]))) + 8) / 2)
    return [_picture(tree, part, above, places, difference, tags or {}) for tree, part in both]


def _nodes_under(tree: LevelOrder, above: list[str]) -> dict[Path, int]:
    """The index of each node near the place that these turns lead to, by its path from there."""
    nodes = (index for index, value in enumerate(tree) if value is not None)
    left, top = {index: 2 * rank + 1 for rank, index in enumerate(nodes)}, 0
    for turn in above:
        top = left[top] + SIDES.index(turn)
    found: list[tuple[Path, int]] = [((), top)] if top in left else []
    for path, index in found:
        children = (((*path, side), left[index] + at) for at, side in enumerate(SIDES))
        found += [child for child in children if child[1] in left and len(path) < _MOST_LEVELS]
    return dict(found)


def _width(characters: int) -> float:
    return max(_NODE_HEIGHT, _DIGIT_WIDTH * characters + 12)


def _places(paths: list[Path], step: float) -> dict[Path, tuple[float, float]]:
    """From left to right in order. Neighbours are on different levels, so they may overlap."""
    in_order = sorted(paths, key=lambda path: (*path, "middle"))
    return {
        path: (_MARGIN + step * (rank + 1), 2 * _MARGIN + _LEVEL_HEIGHT * len(path))
        for rank, path in enumerate(in_order)
    }


def _picture(
    tree: LevelOrder,
    part: dict[Path, int],
    above: list[str],
    places: dict[Path, tuple[float, float]],
    difference: Path | None,
    tags: Mapping[int, str],
) -> TreePicture:
    dots = []
    for path, place in places.items():
        index = part.get(path)
        if index is None and path not in (difference, ()):
            continue
        text = "null" if index is None else str(tree[index])
        dots.append(
            Dot(
                *place,
                _width(len(text)),
                text,
                "null" if index is None else "node",
                parent=places[path[:-1]] if path else None,
                differs=path == difference,
                has_more=any((child := (*path, x)) in part and child not in places for x in SIDES),
                tag="" if index is None else tags.get(index, ""),
            )
        )
    shown, size = sum(dot.kind == "node" for dot in dots), len(tree) - tree.count(None)
    note = f"{shown} of {size:,} nodes" if shown < size else ""
    note += f", from {show_path('root', above)}" if above else ""
    left, right = (extreme(x for x, _ in places.values()) for extreme in (min, max))
    return TreePicture(left + right, max(y for _, y in places.values()) + 2 * _MARGIN, note, dots)
