"""What `matrix` asks of a solution beyond its verdict: the rules of a Kattis package."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from math import isclose

from judge.model.frozen import frozen
from judge.model.verdict import Graded, Verdict


@frozen
class Rule:
    cases: str = ""  # a pattern for `matches`; empty means all
    permitted: tuple[Verdict, ...] = ()  # every case gets one of these
    required: tuple[Verdict, ...] = ()  # some case gets one of these
    message: str = ""  # some case's message holds this
    score: tuple[float, float] | None = None  # the lowest and the highest
    not_score: float | None = None
    verdict: tuple[Verdict, ...] = ()  # in place of an `expect:` line

    def broken_by(self, results: Sequence[Graded], scores: Mapping[str, float]) -> str | None:
        """What it expects, if the results fall short. `scores` has the total under ""."""
        if self.required and self.not_score is not None:  # either shows that it is not right
            ways = replace(self, not_score=None), replace(self, required=())
            first, second = (way.broken_by(results, scores) for way in ways)
            return first and second and ", or ".join(dict.fromkeys((first, second)))
        chosen = [case for case in results if not self.cases or matches(self.cases, case.id)]
        judged = [case for case in chosen if case.verdict is not Verdict.SKIP]
        for case in judged:
            if self.permitted and case.verdict not in self.permitted:
                return f"{' or '.join(self.permitted)} on {case.id}, not {case.verdict}"
        if not chosen or len(judged) < len(chosen):
            return self._wrong_score(scores)  # a skipped case may have any verdict, but no points
        where = f"some case of {self.cases}" if self.cases else "some case"
        if self.required and not any(case.verdict in self.required for case in chosen):
            return f"{' or '.join(self.required)} on {where}"
        if not any(self.message in case.message for case in chosen):
            return f'the message "{self.message}" on {where}'
        return self._wrong_score(scores)

    def _wrong_score(self, scores: Mapping[str, float]) -> str | None:
        for group, score in scores.items():
            if not _pattern(self.cases).fullmatch(group) or bool(group) != bool(self.cases):
                continue
            where = f" in {group}" if group else ""
            if self.not_score is not None and isclose(score, self.not_score):
                return f"a score other than {score:g}{where}"
            if self.score and not isclose(score, sorted([score, *self.score])[1], abs_tol=1e-9):
                wanted = " to ".join(dict.fromkeys(f"{bound:g}" for bound in self.score))
                return f"a score of {wanted}{where}, not {score:g}"
        return None


def matches(glob: str, name: str) -> bool:
    """Whether the name or a folder above it fits. `*` stops at `/`, and braces list choices."""
    parts = name.split("/")
    return any(_pattern(glob).fullmatch("/".join(parts[: n + 1])) for n in range(len(parts)))


@lru_cache(maxsize=1024)
def _pattern(glob: str) -> re.Pattern[str]:
    depth, pattern = 0, ""
    for character in re.sub(r"\*+", "*", glob.rstrip("/")):
        special = {"*": "[^/]*", "{": "(?:"} | ({",": "|", "}": ")"} if depth else {})
        pattern += special.get(character, re.escape(character))
        depth += (character == "{") - (character == "}" and depth > 0)
    return re.compile(re.escape(glob) if depth else pattern)
