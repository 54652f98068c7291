"""The trials so far: how they compare, which deserve more cases, and what to try next."""

import math
from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean, stdev

from judge.tuning.parameters import Knob, Values

_FIRST_CASES = 4
_CLEARLY_WORSE = 1.65  # standard errors, for 95% on one side
_GUIDED_DRAWS, _RANDOM_DRAWS = 3, 200


class Trials:
    """Each races the leader: the best of those that ran every case, at first the defaults."""

    def __init__(self, knobs: Sequence[Knob], cases: int, sign: int, strict: bool) -> None:
        """With `strict`, one failure makes a trial worthless."""
        self.knobs, self.cases, self._sign, self._strict = knobs, cases, sign, strict
        self.scores: dict[Values, dict[int, float | None]] = {(): {}}
        self._best: dict[int, float] = {}  # by case

    def add(self, values: Values, case: int, score: float | None) -> None:
        """A failure has no score."""
        self.scores.setdefault(values, {})[case] = score
        if score is not None and self._sign * (score - self._best.setdefault(case, score)) > 0:
            self._best[case] = score

    @property
    def count(self) -> int:
        return sum(bool(values and scores) for values, scores in self.scores.items())

    @property
    def all_alike(self) -> bool:
        return all(each.items() <= self.scores[()].items() for each in self.scores.values())

    def is_complete(self, values: Values) -> bool:
        return len(self.scores[values]) == self.cases

    def _relative(self, values: Values) -> dict[int, float]:
        """By case, 1 for the best score and less for a worse one. Only a failure gets 0."""
        scores = self.scores[values]
        found = dict.fromkeys(scores, 0.0)
        for case, score in () if self._strict and None in scores.values() else scores.items():
            if score is not None:
                size = abs(self._best[case] or self.scores[()].get(case) or 1)
                found[case] = size / (size + abs(score - self._best[case]))
        return found

    def _leader(self) -> dict[int, float]:
        complete = map(self._relative, filter(self.is_complete, self.scores))
        return max(complete, key=lambda each: sum(each.values()), default={})

    def _leads(self, values: Values, leader: Mapping[int, float]) -> list[float]:
        return [own - leader.get(case, 0) for case, own in self._relative(values).items()]

    def estimates(self) -> dict[Values, float]:
        """Each one's mean relative score. A dropped trial's follows from its gap to the leader."""
        leader = self._leader()
        level = fmean(leader.values() or [0])
        return {
            values: max(0.0, level + fmean(self._leads(values, leader)))
            for values, scores in self.scores.items()
            if scores
        }

    def best(self) -> Values:
        """Of those that got furthest. It is the defaults only if nothing else has run."""
        found = self.estimates()
        return max(found, key=lambda x: (bool(x), len(self.scores[x]), found[x]), default=())

    def next_cases(self, values: Values) -> list[int]:
        """None once it is complete, or clearly worse than the leader."""
        scores = self.scores[values]
        if values and len(scores) >= _FIRST_CASES:
            leads = self._leads(values, self._leader())
            margin = _CLEARLY_WORSE * stdev(leads) / math.sqrt(len(leads))
            if fmean(leads) + margin < 0 or not any(self._relative(values).values()):
                return []
        # In an order of its own, or the leader's luck on the first few would drop every trial.
        order = Random(str(values)).sample(range(self.cases), self.cases)
        step = max(_FIRST_CASES, len(scores) // 2) if values else None
        return [case for case in order if case not in scores][:step]

    def propose(self) -> Values | None:
        """New values, unless all have been tried.

        The study is made afresh, because a case's best and the leader change the earlier values.
        """
        import optuna

        space = {knob.name: knob.distribution() for knob in self.knobs}
        study = optuna.create_study(direction="maximize")
        for values, estimate in self.estimates().items():
            if drawn := {x.name: x.kind(dict(values)[x.name]) for x in self.knobs if values}:
                study.add_trial(
                    optuna.create_trial(params=drawn, distributions=space, value=estimate)
                )
        for draw in range(_GUIDED_DRAWS + _RANDOM_DRAWS):
            if draw == _GUIDED_DRAWS:
                study.sampler = optuna.samplers.RandomSampler()
            drawn = study.ask(space).params
            values = tuple((knob.name, knob.text(drawn[knob.name])) for knob in self.knobs)
            if values not in self.scores:
                self.scores[values] = {}
                return values
        return None
