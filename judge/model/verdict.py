"""What the judge can say of a case or a solution."""

from enum import StrEnum


class Verdict(StrEnum):
    AC = "AC"
    WA = "WA"
    TLE = "TLE"
    MLE = "MLE"
    OLE = "OLE"
    RE = "RE"
    CE = "CE"
    JE = "JE"
    SKIP = "SKIP"

    @property
    def failed(self) -> bool:
        return self is not Verdict.AC and self is not Verdict.SKIP


class Graded:
    """As much of a case's result as a problem's scoring and a solution's rules look at."""

    __slots__ = ()
    id: str
    verdict: Verdict
    score: float | None
    message: str
    unchecked: bool
    expected: object

    @property
    def undecided(self) -> bool:
        """Its answer differs from the expected one, and may be right all the same."""
        return self.unchecked and self.expected is not None
