"""The score of a Kattis scoring problem, which is added up along its tree of test data groups."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field, replace
from functools import cached_property
from statistics import fmean

from judge.model.frozen import frozen
from judge.model.results import CaseResult
from judge.model.scoring import GroupResult, Scoring, tidy_points
from judge.model.verdict import Graded, Verdict

AGGREGATES: dict[str, Callable[[list[float]], float]] = {
    "sum": math.fsum,
    "avg": fmean,
    "min": min,
    "max": max,
}
ACCEPT_WHEN: dict[str, Callable[[Iterable[bool]], bool]] = {
    "all": all,
    "any": any,
    "always": lambda _: True,
}


@frozen
class DataGroup:
    aggregate: str = "sum"  # one of AGGREGATES, or pass-fail
    max_score: float | None = None
    accept_score: float | None = None  # of a case whose validator gives none
    needs: tuple[str, ...] = ()
    ignore_sample: bool = False
    # The rest is the legacy grader's. A group that it does not accept scores nothing.
    accept: str = "always"
    stop: bool = False  # nothing counts after its first rejected part
    reject_score: float = 0

    @property
    def is_lost_by_a_failure(self) -> bool:
        return self.aggregate in ("pass-fail", "min") or self.stop or self.accept == "all"


@frozen
class _Grade:
    score: float
    accepted: bool  # by its grader
    passed: bool  # on every case


@frozen
class DataGroups(Scoring):
    groups: Mapping[str, DataGroup] = field(hash=False)  # by folder; the whole data is ""
    legacy: bool = False
    minimize: bool = False
    case_ids: tuple[str, ...] = field(default=(), compare=False, repr=False)

    def over(self, case_ids: Callable[[], Sequence[str]]) -> "DataGroups":
        return replace(self, case_ids=tuple(case_ids()))

    def group_of(self, name: str) -> str:
        """The nearest group above a case or a group."""
        while name and (name := name.rpartition("/")[0]) not in self.groups:
            pass
        return name

    def total(self, cases: Sequence[Graded]) -> float | None:
        whole = self._grades(cases)[""]
        return None if self.minimize and not whole.accepted else tidy_points(whole.score)

    @property
    def most(self) -> float | None:
        return self._most[""]

    def by_group(self, cases: Sequence[Graded]) -> list[GroupResult]:
        grades = self._grades(cases)
        return [
            GroupResult(
                name.removeprefix("secret/"),
                self._most[name],
                tidy_points(grades[name].score),
                [case for case in cases if case.id.startswith(f"{name}/")],
                all(grades[other].passed for other in group.needs if other in grades),
            )
            for name, group in self.groups.items()
            if name in grades and self.group_of(name) == "secret"
        ]

    def skip_groups(self, case_id: str) -> Sequence[str]:
        name = self.group_of(case_id)
        return [name] if not name or self.groups[name].is_lost_by_a_failure else []

    @cached_property
    def _most(self) -> dict[str, float | None]:
        """What the package states, or else what passing every case gives, if that is fixed."""
        fixed = all(
            self.groups[name].accept_score is not None or self.groups[name].aggregate == "pass-fail"
            for name in filter(None, map(self.group_of, self.case_ids))
        )
        perfect = self._grades([CaseResult(each, Verdict.AC) for each in self.case_ids])
        most: dict[str, float | None] = dict.fromkeys(self.groups)
        for name, group in () if self.minimize else self.groups.items():
            if fixed and self.case_ids and name in perfect:
                most[name] = tidy_points(perfect[name].score)
            else:
                most[name] = group.max_score
        return most

    def _grades(self, cases: Sequence[Graded]) -> dict[str, _Grade]:
        """Of each group that has cases. One that was not run counts as failed."""
        results = {case.id: case for case in cases}
        parts: dict[str, dict[str, None]] = {"": {}}
        for name in filter(self.group_of, self.case_ids or results):  # not the user's own cases
            while name:
                parts.setdefault(parent := self.group_of(name), {})[name] = None
                name = parent
        grades: dict[str, _Grade] = {}

        def grade(name: str) -> _Grade:
            group = self.groups[name]
            own = [
                grade(x) if x in parts else _case_grade(results.get(x), group) for x in parts[name]
            ]
            met = all(grades[other].passed for other in group.needs if other in grades)
            grades[name] = _group_grade(group, own) if met and own else _Grade(0, False, False)
            return grades[name]

        grade("")
        return grades

    def case_score(self, case_id: str, score: float | None, share: float | None) -> float | None:
        """From what the validator wrote on accepting a case. Raises ValueError."""
        name = self.group_of(case_id)
        group = self.groups[name]
        most = group.accept_score
        if not name or (name == "sample" and not self.legacy):
            return None
        if group.aggregate == "pass-fail":
            if score is None and share is None:
                return None
            raise ValueError("it gave a score in a group that is pass-fail")
        if score is None and most is None:
            raise ValueError("it wrote no score.txt")
        if self.legacy:
            return most if score is None else score
        if share is not None:
            if score is not None or most is None or not 0 <= share <= 1:
                raise ValueError(
                    "it must write score.txt, or else a score_multiplier.txt of 0 to 1"
                )
            return share * most
        if score is not None and not 0 <= score <= (
            math.inf if most is None else most * (1 + 1e-9)
        ):
            raise ValueError(f"it gave the score {score:g}, which the case cannot have")
        return most if score is None else score


def _case_grade(result: Graded | None, group: DataGroup) -> _Grade:
    if result is None or result.verdict is not Verdict.AC:
        return _Grade(group.reject_score, False, False)
    return _Grade((group.accept_score or 0) if result.score is None else result.score, True, True)


def _group_grade(group: DataGroup, parts: list[_Grade]) -> _Grade:
    passed = all(part.passed for part in parts)
    if group.aggregate == "pass-fail":
        return _Grade((group.max_score or 0) if passed else 0, True, passed)
    if group.stop:
        parts = parts[: next((n for n, part in enumerate(parts, 1) if not part.accepted), None)]
    if group.ignore_sample:
        parts = parts[-1:]
    accepted = ACCEPT_WHEN[group.accept](part.accepted for part in parts)
    score = AGGREGATES[group.aggregate]([part.score for part in parts])
    return _Grade(score if accepted else 0, accepted, passed)
