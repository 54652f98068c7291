"""A package's groups and points."""

from dataclasses import replace
from itertools import groupby

from judge.formats.polygon.descriptor import Element
from judge.formats.polygon.tests import Test
from judge.model.groups import Group, Groups
from judge.model.quantities import parse_number
from judge.model.scoring import Scoring
from judge.workspace.groups import with_indirect_needs


def read_groups(root: Element, testset: Element, tests: list[Test]) -> tuple[Scoring, bool]:
    """With whether a checker may give part of a test's points."""
    declared = {group.get("name"): group for group in testset.all("groups/group")}
    parts = {
        name: _parts(root, name, declared.get(name), tests)
        for name in dict.fromkeys(test.element.get("group") for test in tests)
    }
    if not any(part.points for each in parts.values() for part in each):
        return Scoring(), False
    groups: dict[str, Group] = {}
    for name, own in parts.items():
        needs = tuple(x.name for other in _needs(name, declared) for x in parts.get(other, []))
        groups |= {x.name: replace(x, needs=needs, out_of=x.out_of or 1) for x in own}
    gives_credit = any(part.out_of for each in parts.values() for part in each)
    return Groups(with_indirect_needs(groups, testset.path), str(testset.path)), gives_credit


def _parts(root: Element, name: str, group: Element | None, tests: list[Test]) -> list[Group]:
    """Each holds tests whose points are given together, or are all equal."""
    tests, name = [x for x in tests if x.element.get("group") == name], name or "tests"
    total = sum(_points(test.element) for test in tests)
    if group and group.get("points-policy") == "complete-group":
        return [_part(root, name, tests, _points(group) or total, each=False)]
    if not total:
        return [_part(root, name, tests, _points(group) if group else 0)]
    by_points = sorted(tests, key=lambda test: _points(test.element))
    runs = [(x, list(run)) for x, run in groupby(by_points, lambda test: _points(test.element))]
    return [
        _part(root, name if len(runs) == 1 else f"{name} ({x:g} each)", run, x * len(run))
        for x, run in runs
    ]


def _part(root: Element, name: str, tests: list[Test], points: float, each: bool = True) -> Group:
    """A checker's points are the test's own, or a percentage. A standard checker gives none."""
    checker = root.first("assets/checker")
    out_of = max(_points(test.element) for test in tests) or points / (len(tests) if each else 1)
    if not root.first("assets/interactor") and (not checker or "std::" in checker.get("name")):
        out_of = 0
    elif root.one("judging").get("treat-points-from-checker-as-percent") == "true":
        out_of = 100
    return Group(name, tuple(f"tests/{x.name}" for x in tests), round(points, 9), each, (), out_of)


def _points(element: Element) -> float:
    points = element.parsed(parse_number, "points") if element.get("points") else 0
    if points < 0:
        raise element.error("points cannot be negative")
    return points


def _needs(name: str, declared: dict[str, Element]) -> list[str]:
    needs = []
    for dependency in declared[name].all("dependencies/dependency") if name in declared else ():
        if dependency.get("group") not in declared:
            raise dependency.error(f'there is no group "{dependency.get("group")}"')
        needs.append(dependency.get("group"))
    return needs
