"""Chooses what to draw: a case's lists and trees, and each expected one beside its answer."""

from collections.abc import Iterator
from itertools import islice, zip_longest

from judge.model.design import Design, describe_operation
from judge.model.leetcode import LeetCodeMethod
from judge.model.problem import Problem
from judge.model.results import CaseResult
from judge.model.signature import LIST, NODES, Type
from judge.model.trees import differing_index
from judge.model.values import Args, Value
from judge.model.verdict import Verdict
from judge.reports.drawings.lists import Box, draw_list
from judge.reports.drawings.trees import TreePicture, draw_trees

_MOST_ITEMS = 12  # of an array of lists or trees

Figure = tuple[str, list[Box] | TreePicture | None]  # with its caption
Panels = dict[str, list[list[Figure]]]  # rows, by their title


def panels(problem: Problem, case: CaseResult) -> Panels:
    found: Panels = {}
    if case.args and isinstance(problem.interface, LeetCodeMethod):
        found = _of_method(problem.interface, problem, case, case.args)
    elif case.args and isinstance(problem.interface, Design):
        found = _of_design(problem.interface, problem, case, case.args)
    return {title: rows for title, rows in found.items() if any(rows)}


def _of_method(method: LeetCodeMethod, problem: Problem, case: CaseResult, args: Args) -> Panels:
    figures: list[Figure] = []
    for each in method.signature.parameters:
        value, cycle = args[each.name], -1
        tags: dict[int, str] = {}
        for name in (name for name, owner in method.nodes.items() if owner == each.name):
            if name in args and args[name] in value:
                at = value.index(args[name])
                tags[at] = f"{tags[at]}, {name}" if at in tags else name
        if each == method.cyclic and (cycle := args[method.cycle]) >= 0:
            tags[cycle] = method.cycle
        figures += islice(_figures(each.name, value, each.type, tags, cycle), _MOST_ITEMS)
    answers = _compared(case.expected, case.answer, method.signature.returns, problem, case)
    return {"Arguments": [figures], "Answer": answers}


def _of_design(design: Design, problem: Problem, case: CaseResult, args: Args) -> Panels:
    """The constructor's arguments, and the first wrong list or tree, or else the last one."""
    operations = design.look_up(args["operations"])
    given = zip(operations[0].parameters, args["arguments"][0], strict=True)
    figures = [each for p, value in given for each in _figures(p.name, value, p.type, {}, -1)]
    found = {"Arguments": [figures[:_MOST_ITEMS]]}
    drawable = [at for at, each in enumerate(operations) if each.returns.scalar in NODES]
    if drawable:
        expected, answer = (
            each or [None] * len(operations) for each in (case.expected, case.answer)
        )
        at = next((at for at in drawable if expected[at] != answer[at]), drawable[-1])
        rows = _compared(expected[at], answer[at], operations[at].returns, problem, case)
        found[f"Answer to {describe_operation(args, at)}"] = rows
    return found


def _figures(
    name: str, value: Value, declared: Type, tags: dict[int, str], cycle: int
) -> Iterator[Figure]:
    for caption, item in (
        _leaves(name, value, declared.dimensions) if declared.scalar in NODES else ()
    ):
        if declared.scalar == LIST.scalar:
            yield caption, draw_list(item, None, tags, cycle)
        else:
            yield caption, draw_trees([item], tags=tags)[0]


def _compared(
    expected: Value, answer: Value, declared: Type, problem: Problem, case: CaseResult
) -> list[list[Figure]]:
    """A row for each list or tree. Only the first that differs is marked."""
    if declared.scalar not in NODES or (expected is None and answer is None):
        return []
    wanted = _leaves("expected", expected, declared.dimensions)
    got = _leaves("answer", answer, declared.dimensions)
    if problem.matching.any_order:
        wanted, got = _unmatched_first(wanted, got), _unmatched_first(got, wanted)
    pairs = list(zip_longest(wanted, got))
    first = next((at for at, (a, b) in enumerate(pairs) if not (a and b and a[1] == b[1])), 0)
    start = first if first >= _MOST_ITEMS else 0
    in_order = declared.dimensions or not problem.matching.any_order
    marks = case.verdict is Verdict.WA and bool(in_order)
    return [
        _row(a or ("expected", None), b or ("answer", None), declared, marks and at == first)
        for at, (a, b) in enumerate(pairs[start : start + _MOST_ITEMS], start)
    ]


def _leaves(name: str, value: Value, dimensions: int) -> list[tuple[str, Value]]:
    if value is None or not dimensions:
        return [] if value is None else [(name, value)]
    items = (_leaves(f"{name}[{at}]", item, dimensions - 1) for at, item in enumerate(value))
    return [leaf for leaves in items for leaf in leaves]


def _unmatched_first(
    leaves: list[tuple[str, Value]], others: list[tuple[str, Value]]
) -> list[tuple[str, Value]]:
    """Where order is free, those that both sides have come last, in one order."""
    shared = {str(value) for _, value in others}
    return sorted(leaves, key=lambda leaf: (str(leaf[1]) in shared, str(leaf[1])))


def _row(
    expected: tuple[str, Value], answer: tuple[str, Value], declared: Type, marked: bool
) -> list[Figure]:
    if expected[1] is None or answer[1] is None:
        single = Type(declared.scalar)
        return [
            (name, None) if value is None else next(_figures(name, value, single, {}, -1))
            for name, value in (expected, answer)
        ]
    names, values = (expected[0], answer[0]), (expected[1], answer[1])
    if declared.scalar != LIST.scalar:
        return list(zip(names, draw_trees(values, marked), strict=True))
    difference = differing_index(*values) if marked else None
    return [(name, draw_list(value, difference, {})) for name, value in (expected, answer)]
