"""What a comparison says, in the words that the terminal and the web page share."""

import math
from collections.abc import Iterable, Iterator

from judge.model.values import some
from judge.model.verdict import Verdict
from judge.reports.compare_growth import growth_notes
from judge.reports.points import run_score
from judge.reports.text import (
    counted,
    decimals,
    duration,
    safe_line,
    score_text,
    short_names,
)
from judge.timing.comparison import Comparison, Standing
from judge.timing.intervals import Estimate

TIMES = "\u00d7"
_CASES_NAMED = 4
_WIDEST_INTERVAL = 10  # its upper end over its lower
_NO_DIFFERENCE = "no clear difference"


def factor(value: float) -> str:
    """Three digits, and never an exponent until they would be all zeros."""
    if not 1e-5 <= value < 1e7:
        return f"{value:.1e}"
    return f"{value:.{max(0, 2 - math.floor(math.log10(value * 1.0005)))}f}"


def _some(items: Iterable[str]) -> str:
    return safe_line(some(list(items), _CASES_NAMED))


class Wording:
    def __init__(self, comparison: Comparison) -> None:
        self._comparison = comparison
        paths = [each.run.solution.path for each in comparison.standings]
        self._names = dict(zip(paths, short_names(paths), strict=True))
        self.score_label = "wins" if comparison.win_or_lose else "mean score"

    def name(self, standing: Standing) -> str:
        return self._names[standing.run.solution.path]

    def method(self) -> str:
        comparison = self._comparison
        total = max(len(each.run.cases) for each in comparison.standings)
        cases = counted(total, "case")
        if score := next((each.score for each in comparison.ranked if each.score), None):
            scored = counted(score.cases, "game" if comparison.win_or_lose else "scored case")
            others = f", and {counted(total - score.cases, 'case')} with no score"
            cases = scored + (others if score.cases < total else "")
        if not comparison.rounds:
            sign = 0 if comparison.win_or_lose and score else comparison.problem.scoring.sign
            return cases + {1: "; high scores win", -1: "; low scores win", 0: ""}[sign]
        way = "cold" if all(each.time and each.time.cold for each in comparison.ranked) else "warm"
        sample = ", the slowest on samples" if comparison.sampled else ""
        return f"{cases}, timed {way} in {counted(comparison.rounds, 'round')}{sample}"

    def winner(self) -> str:
        """Nothing, unless at least two were measured."""
        ranked = [each for each in self._comparison.ranked if each.score or each.time]
        if len(ranked) < 2:
            return ""
        first, (best, second) = [each for each in ranked if each.place == 1], ranked[:2]
        if len(first) > 1:
            names = f"{', '.join(map(self.name, first[:-1]))} and {self.name(first[-1])}"
            if best.bound_s:
                return f"No winner: the input is too small to tell {names} apart from start-up."
            who = "they" if len(first) == 2 else "neighbours"
            return f"{names} share first place: {who} cannot be told apart."
        if best.score or best.bound_s or not (best.time and second.time):
            return f"{self.name(best)} wins, clearly ahead of {self.name(second)}."
        lead = factor(second.time.total_s / best.time.total_s)
        return f"{self.name(best)} wins: it is {lead}{TIMES} faster than {self.name(second)}."

    def time(self, standing: Standing) -> str:
        if standing.bound_s:
            return f"under {duration(standing.bound_s)}"
        return duration(standing.time.total_s) if standing.time else ""

    def start(self, standing: Standing) -> str:
        return duration(standing.time.start_s) if standing.time and standing.time.start_s else ""

    def load(self, standing: Standing) -> str:
        return duration(standing.time.load_s) if standing.time else ""

    def ratio(self, standing: Standing) -> str:
        known = standing.is_baseline or not standing.ratio_is_bound
        return factor(standing.ratio.value) if standing.ratio and known else ""

    def ratio_interval(self, standing: Standing) -> str:
        interval = standing.ratio and not standing.is_baseline and standing.ratio.interval
        if not interval:
            return ""
        low, high = interval
        if high <= _WIDEST_INTERVAL * low:
            return f"{factor(low)} to {factor(high)}"
        if low > 1 or high < 1:
            return f"over {factor(low)}" if low > 1 else f"under {factor(high)}"
        return "" if standing.ratio_is_bound else "very wide"

    def score(self, estimate: Estimate | None, sign: str = "") -> str:
        return self._score(estimate.value, sign) if estimate else ""

    def score_interval(self, estimate: Estimate | None, sign: str = "") -> str:
        interval = estimate.interval if estimate else None
        return " to ".join(self._score(end, sign) for end in interval or ())

    def _score(self, value: float, sign: str) -> str:
        if self._comparison.win_or_lose:
            return f"{value:{sign}.1%}"
        digits = decimals([x.score.mean.value for x in self._comparison.ranked if x.score], 0)
        plain = 10 ** (3 - digits) <= abs(value) < 1e15
        return f"{value:{sign}.{digits}f}" if plain else f"{value:{sign}.4g}"

    def is_better(self, standing: Standing) -> bool:
        if standing.score and standing.score.gain:
            return standing.score.gain.value * self._comparison.problem.scoring.sign > 0
        return bool(standing.ratio and standing.ratio.value < 1)

    def finding(self, standing: Standing) -> str:
        """How it stands against the baseline."""
        if standing.is_baseline:
            return "baseline"
        if standing.score:
            if not standing.differs:
                return _NO_DIFFERENCE if standing.score.gain else ""
            return "better" if self.is_better(standing) else "worse"
        if standing.ratio and standing.ratio_is_bound:
            way = "faster" if self.is_better(standing) else "slower"
            return way if standing.differs else "too small to tell"
        if not standing.ratio or not standing.differs:
            return _NO_DIFFERENCE if standing.ratio else ""
        ratio = standing.ratio.value
        return f"{factor(max(ratio, 1 / ratio))}{TIMES} {'faster' if ratio < 1 else 'slower'}"

    def notes(self) -> list[str]:
        comparison = self._comparison
        notes = []
        if comparison.ranked and not comparison.baseline.place:
            name = self.name(comparison.baseline)
            notes.append(f"The baseline, {name}, is not accepted, so nothing is set against it.")
        for standing in comparison.ranked:
            notes += self._own_notes(standing)
        growths = [(self.name(each), each.growth) for each in comparison.ranked]
        if not comparison.scored and len({each.run.score for each in comparison.ranked}) > 1:
            earned = [f"{self.name(each)} {run_score(each.run)}" for each in comparison.ranked]
            notes.append(f"The ranking is by time, but their points differ: {_some(earned)}.")
        notes += [*self._start_notes(), *self._cold_note(), *self._undecided_note()]
        return [*notes, *growth_notes(growths)]

    def _own_notes(self, standing: Standing) -> Iterator[str]:
        name, baseline = self.name(standing), self.name(self._comparison.baseline)
        if failures := standing.run.failures:
            cases = _some(f"{case.id} {case.verdict}" for case in failures)
            yield f"{name} failed {counted(len(failures), 'case')}, scored as 0: {cases}."
        if standing.score and (gaps := standing.score.disagreements):
            cases = _some(
                f"{g.case} ({score_text(g.score)} against {score_text(g.baseline_score)})"
                for g in gaps
            )
            yield f"{name} and {baseline} disagree on {counted(len(gaps), 'case')}: {cases}."
        if standing.time and (verdict := standing.time.warm_failure):
            failed = "crashed" if verdict is Verdict.RE else "gave a wrong answer"
            yield (
                f"{name} passed when judged, but {failed} when it was called again and again. "
                "It keeps state between calls, or fails only sometimes."
            )
        if standing.flips and not standing.score:
            way = "faster" if max(standing.flips.values()) < 1 else "slower"
            cases = _some(
                f"{c} ({factor(max(r, 1 / r))}{TIMES})" for c, r in standing.flips.items()
            )
            yield f"The order flips: {name} is {way} than {baseline} on {cases}."
        if other := self._comparison.overtaken_at_load(standing):
            yield (
                f"{name} works for {self.load(standing)} at load in each case, which is not in "
                f"its time. With that counted, {self.name(other)} would come before it."
            )

    def _start_notes(self) -> Iterator[str]:
        comparison = self._comparison
        if not comparison.problem.is_program or comparison.scored or not comparison.rounds:
            return
        yield "A time is the work above start-up, which is what an empty program takes."
        timed = [(self.name(each), each.time) for each in comparison.ranked if each.time]
        if unknown := [name for name, time in timed if not time.start_s]:
            yield f"No empty program runs for {_some(unknown)}, so start-up is in that time."
        if small := [self.name(each) for each in comparison.ranked if each.bound_s]:
            yield f"To measure {_some(small)}, add a larger input, or choose one with --case."

    def _cold_note(self) -> Iterator[str]:
        comparison = self._comparison
        cold = [self.name(each) for each in comparison.ranked if each.time and each.time.cold]
        if comparison.scored or not cold or not comparison.problem.class_name:
            return
        if len(cold) == len(comparison.ranked):
            yield "Each case got a new process, so the times include page faults and any JIT."
        else:
            yield (
                f"Timed cold: {', '.join(cold)}. State that cannot be reset rules out a warm-up, "
                "so a cold time includes page faults and any JIT. The others are ranked warm, "
                "which favours them."
            )

    def verdicts_title(self) -> str:
        """For the judged times, which a page shows beside the ranking."""
        warm = any(each.time and not each.time.cold for each in self._comparison.ranked)
        title = "Verdicts, with the time of one cold run"
        return f"{title} (the ranking above is by warm times)" if warm else title

    def _undecided_note(self) -> Iterator[str]:
        names = ", ".join(self.name(each) for each in self._comparison.ranked if each.undecided)
        if names and self._comparison.scored:
            yield f"There are too few cases to decide on {names}. Add inputs, or --seeds."
        elif names:
            yield f"The budget is too small to decide on {names}. Try a larger --budget."
