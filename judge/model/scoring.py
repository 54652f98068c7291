"""What a solution's results add up to."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from judge.model.frozen import frozen
from judge.model.verdict import Graded, Verdict


@frozen
class GroupResult:
    name: str
    points: float | None  # the most that it can give
    earned: float
    cases: Sequence[Graded]
    needs_met: bool = True  # whether the groups that it depends on passed

    @property
    def passed(self) -> int:
        return sum(case.verdict is Verdict.AC for case in self.cases)


@frozen
class Scoring:
    """Pass or fail. Scores that a validator gives are added up, but rank nobody."""

    name: ClassVar[str | None] = None  # as `score` in problem.yaml
    sign: ClassVar[int] = 0  # 1 where a higher score is better, and -1 where a lower one is
    # What a failed case scores. With None, a solution that fails a case is not ranked.
    failure_score: ClassVar[float | None] = None

    @property
    def forgives_failures(self) -> bool:
        return self.failure_score is not None

    def total(self, cases: Sequence[Graded]) -> float | None:
        scores = [case.score for case in cases if case.score is not None]
        return sum(scores) if scores else None

    @property
    def most(self) -> float | None:
        """The total of a perfect solution, if that is known. One that does not build gets 0."""
        return None

    def by_group(self, cases: Sequence[Graded]) -> list[GroupResult]:
        return []

    def offers_points(self, case_id: str) -> bool:
        """Whether a right answer to this case can earn more than 0."""
        return self.sign >= 0

    def skip_groups(self, case_id: str) -> Sequence[str]:
        """The case is skipped after three timeouts in each of these. With none, it never is."""
        return ("",)

    def over(self, case_ids: Callable[[], Sequence[str]]) -> "Scoring":
        """Knowing all the problem's cases, so that a run of some earns nothing for the rest."""
        return self


def tidy_points(points: float) -> float:
    """So that three thirds of 100 are 100."""
    points = round(points, 9)
    return int(points) if points == int(points) else points


class Maximize(Scoring):
    name, sign, failure_score = "maximize", 1, 0


class Minimize(Scoring):
    name, sign = "minimize", -1

    def total(self, cases: Sequence[Graded]) -> float | None:
        """A failed or skipped case would make the sum look better."""
        return super().total(cases) if all(case.verdict is Verdict.AC for case in cases) else None


SCORINGS: dict[str, Scoring] = {"maximize": Maximize(), "minimize": Minimize()}
