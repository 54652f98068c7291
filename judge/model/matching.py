"""Whether an answer matches the expected one where its order may be free, and why it does not."""

from collections import Counter
from typing import Any, NamedTuple

from judge.model.signature import LIST, NODE_VALUE, TREE, Type
from judge.model.trees import LevelOrder, differing_index, path_to, show_path
from judge.model.values import Value, brief, compare_values, first_difference

# For each setting of `any_order`: whether the answer's own order is free, and each row's.
ORDERS = {"outer": (True, False), "inner": (False, True), "both": (True, True)}

_MOST_PAIRED_ROWS = 1000


def orders_of(declared: Type) -> list[str]:
    """The settings of `any_order` that mean something for an answer of this type."""
    levels = declared.dimensions + (declared.scalar == LIST.scalar)
    return list(ORDERS)[: 3 if levels > 1 else levels]


class Matching(NamedTuple):
    any_order: str = ""
    several_answers: bool = False
    suggests_order: bool = False  # whether the statement may allow an order that nobody has set

    def why_not(self, expected: Value, answer: Value, declared: Type, tolerance: float) -> str:
        """Empty if the answer is right."""
        if expected == answer:
            return ""
        order = self._order_for(declared)
        if order:
            reason = _compare_unordered(expected, answer, order, tolerance)
        else:
            reason = _compare_ordered(expected, answer, declared, tolerance)
        if not reason:
            return ""
        if freer := self._freer_order(expected, answer, declared, tolerance):
            return (
                f"{reason}\nit differs only in order; if the statement allows that, "
                f"set `any_order: {freer}` in problem.yaml (`judge import` writes one)"
            )
        return reason

    def _order_for(self, declared: Type) -> str:
        """A design problem's operations share the setting, and each takes what fits it."""
        fitting = orders_of(declared)
        if self.any_order in fitting:
            return self.any_order
        return "outer" if fitting and self.any_order == "both" else ""

    def _freer_order(self, expected: Value, answer: Value, declared: Type, tolerance: float) -> str:
        suggests = self.any_order or (self.suggests_order and declared != LIST)
        if self.several_answers or not suggests:  # a rule may then allow some orders only
            return ""
        fitting = orders_of(declared)
        return next(
            (
                order
                for order in (fitting[-1:] if self.any_order else fitting)
                if not _compare_unordered(expected, answer, order, tolerance)
            ),
            "",
        )


def _compare_ordered(expected: Value, answer: Value, declared: Type, tolerance: float) -> str:
    if declared == NODE_VALUE:
        return f"the answer is {_node(answer)}, not {_node(expected)}"
    if declared.scalar == TREE.scalar:
        indices = (first_difference(expected, answer, 0) or ())[: declared.dimensions]
        if len(indices) == declared.dimensions:
            for index in indices:
                expected, answer = expected[index], answer[index]
            return _compare_trees(expected, answer, "".join(f"[{index}]" for index in indices))
    return compare_values(expected, answer, tolerance) or ""


def _node(value: Value) -> str:
    return "null" if value in (None, []) else f"the node {value}"


def _compare_trees(expected: LevelOrder, answer: LevelOrder, where: str) -> str:
    index = differing_index(expected, answer) or 0
    subject = (
        show_path(f"answer{where}", path_to(expected, index)) if index or where else "the answer"
    )
    wanted, got = (tree[index] if index < len(tree) else None for tree in (expected, answer))
    return f"{subject} is {_node(got)}, not {_node(wanted)}"


def _compare_unordered(expected: Value, answer: Value, order: str, tolerance: float) -> str:
    outer, inner = ORDERS[order]
    if inner:
        wanted, got = ([sorted(row, key=_key) for row in rows] for rows in (expected, answer))
    else:
        wanted, got = expected, answer
    if not outer:
        indices = first_difference(wanted, got, tolerance)
        if not indices:
            return compare_values(wanted, got, tolerance) or ""
        row = indices[0]
        return _compare_multisets(wanted[row], got[row], tolerance, f"answer[{row}]")
    return _compare_multisets(wanted, got, tolerance, "the answer")


def _compare_multisets(expected: Value, answer: Value, tolerance: float, subject: str) -> str:
    expected, answer = sorted(expected, key=_key), sorted(answer, key=_key)
    if first_difference(expected, answer, tolerance) is None:
        return ""
    if _holds_doubles(expected) and len(expected) + len(answer) <= 2 * _MOST_PAIRED_ROWS:
        missing, extra = _unpaired(expected, answer, tolerance)
    else:
        missing, extra = _surplus(expected, answer), _surplus(answer, expected)
    causes = [f"lacks {_some(missing)}"] if missing else []
    causes += [f"has an extra {_some(extra)}"] if extra else []
    return f"{subject} {', and '.join(causes)}" if causes else ""


def _key(value: Value) -> Any:
    """Hashable, and ordered even among a tree's Nones and NaN."""
    if isinstance(value, list):
        return 2, tuple(map(_key, value))
    return (0, 0) if value is None or value != value else (1, value)


def _holds_doubles(value: Value) -> bool:
    return any(map(_holds_doubles, value)) if isinstance(value, list) else isinstance(value, float)


def _surplus(items: list[Value], others: list[Value]) -> list[Value]:
    by_key = {_key(item): item for item in items}
    surplus = Counter(map(_key, items)) - Counter(map(_key, others))
    return [by_key[key] for key in surplus.elements()]


def _unpaired(expected: Value, answer: Value, tolerance: float) -> tuple[list[Value], list[Value]]:
    """Rows whose first doubles nearly tie can sort either way, so each looks for its own match."""
    missing, extra = [], list(answer)
    for item in expected:
        fits = (at for at, x in enumerate(extra) if first_difference(item, x, tolerance) is None)
        if (at := next(fits, None)) is None:
            missing.append(item)
        else:
            del extra[at]
    return missing, extra


def _some(items: list[Value]) -> str:
    return brief(items[0]) + (f" (and {len(items) - 1:,} more)" if len(items) > 1 else "")
