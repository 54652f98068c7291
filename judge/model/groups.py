"""Points for groups of cases: `groups` in problem.yaml."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import field, replace
from fnmatch import translate
from functools import cached_property
from pathlib import Path

from judge.model.errors import InputError
from judge.model.frozen import frozen
from judge.model.scoring import GroupResult, Scoring, tidy_points
from judge.model.verdict import Graded, Verdict


@frozen
class Group:
    name: str
    patterns: tuple[str, ...]
    points: float
    each: bool = False  # its points are shared among its cases
    needs: tuple[str, ...] = ()  # these groups must pass, with those that they need
    out_of: float = 1  # the score by which a checker gives a case full credit
    line: int | None = field(default=None, compare=False, repr=False)
    size: int = field(default=0, compare=False, repr=False)  # with the cases that --case left out

    def has(self, case_id: str) -> bool:
        ids, globs = self._matchers
        return case_id in ids or any(glob.match(case_id) for glob in globs)

    @cached_property
    def _matchers(self) -> tuple[frozenset[str], list[re.Pattern[str]]]:
        """Most patterns of a long list are plain ids, which need no regular expression."""
        globs = [re.compile(translate(each)) for each in self.patterns if set(each) & set("*?[")]
        return frozenset(self.patterns), globs

    def passed(self, cases: Sequence[Graded]) -> bool:
        return len(cases) >= max(self.size, 1) and all(c.verdict is Verdict.AC for c in cases)

    def earned(self, cases: Sequence[Graded]) -> float:
        shares = list(map(self._share, cases))
        if self.each:
            return self.points * math.fsum(shares) / max(self.size, len(cases), 1)
        return self.points * min(shares) if self.passed(cases) else 0

    def _share(self, case: Graded) -> float:
        if case.verdict is not Verdict.AC:
            return 0
        return 1 if case.score is None else min(max(case.score / self.out_of, 0), 1)


@frozen
class Groups(Scoring):
    groups: tuple[Group, ...]
    file: str = field(default="", compare=False, repr=False)  # for messages

    @property
    def most(self) -> float:
        return tidy_points(math.fsum(group.points for group in self.groups))

    def total(self, cases: Sequence[Graded]) -> float:
        return tidy_points(
            math.fsum(group.earned(own) for group, own, met in self._split(cases) if met)
        )

    def by_group(self, cases: Sequence[Graded]) -> list[GroupResult]:
        return [
            GroupResult(
                group.name,
                tidy_points(group.points),
                tidy_points(group.earned(own)) if met else 0,
                own,
                met,
            )
            for group, own, met in self._split(cases)
        ]

    def _split(self, cases: Sequence[Graded]) -> list[tuple[Group, list[Graded], bool]]:
        """Each group, its results, and whether the groups that it needs have passed."""
        own = {group.name: [case for case in cases if group.has(case.id)] for group in self.groups}
        passed = {group.name for group in self.groups if group.passed(own[group.name])}
        return [(group, own[group.name], passed >= set(group.needs)) for group in self.groups]

    def offers_points(self, case_id: str) -> bool:
        points = [group.points for group in self.groups if group.has(case_id)]
        return any(points) or not points  # a stress test's case is in no group

    def skip_groups(self, case_id: str) -> Sequence[str]:
        groups = [group for group in self.groups if group.has(case_id)]
        if any(group.each and group.points for group in groups):
            return ()
        return [group.name for group in groups] or [""]

    def over(self, case_ids: Callable[[], Sequence[str]]) -> "Groups":
        ids = case_ids()
        sized = [replace(group, size=sum(map(group.has, ids))) for group in self.groups]
        for group in sized if ids else ():
            for pattern in sorted(set(group.patterns).difference(ids)):
                if not any(map(replace(group, patterns=(pattern,)).has, ids)):
                    like = ids[0].partition("/")[0]
                    cause = f'no case matches "{pattern}"; a pattern covers the whole id'
                    raise InputError(f'{cause}, like "{like}/*"', Path(self.file), group.line)
        return replace(self, groups=tuple(sized))
