"""Takes timings in rounds of interleaved turns."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from judge.model.frozen import frozen
from judge.model.results import CaseResult
from judge.timing.costs import Costs
from judge.timing.restarts import Restarts
from judge.timing.samples import Pass, Sample, doubtful_slices, summarise
from judge.timing.slices import Slice, plan_slices
from judge.timing.turns import TURN_S, Sampler, Turn, TurnedCold, until_compiled

_ROUNDS_WANTED = 50
_LONGEST_ROUND_S = 0.5
_COLD_WARM_UP_S = 0.05


@frozen
class Round:
    samples: Mapping[int, Sample]  # by solution
    failures: Mapping[int, CaseResult]  # these solutions take no further part


def take_rounds(
    sampler: Sampler, judged: Sequence[Sequence[CaseResult]], budget_s: float, rng: Random
) -> Iterator[Round]:
    """`judged[solution][case]` tells what each case will cost.

    It always spends the budget: stopping once a result looks clear would favour false results.
    """
    deadline, taker = sampler.now() + budget_s, _RoundTaker(sampler, judged, budget_s, rng)
    seconds = min(budget_s / _ROUNDS_WANTED, _LONGEST_ROUND_S)
    restarts = Restarts(deadline, budget_s)
    while taker.costs:
        started = sampler.now()
        midway = started + seconds / 2
        if midway > deadline and restarts.are_enough:
            return
        try:
            restarted = restarts.due(midway, taker.start_s)
            taker.start(restarted)
            restarts.note(started, restarted, taker.start_s)
            yield taker.take(seconds, restarted)
        except TurnedCold:  # the rounds so far timed it another way, so they will not count
            restarts = Restarts(deadline, budget_s)


class _RoundTaker:
    def __init__(
        self, sampler: Sampler, judged: Sequence[Sequence[CaseResult]], budget_s: float, rng: Random
    ) -> None:
        self._sampler, self._judged, self._budget_s, self._rng = sampler, judged, budget_s, rng
        self._failures: dict[int, CaseResult] = {}
        self._pace = 1.0  # the time that turns take over what their costs predict
        self.costs = {
            each: self._judged_costs(each) for each in range(len(judged))
        }  # while it runs
        self.start_s = dict.fromkeys(self.costs, 0.0)

    def _judged_costs(self, solution: int) -> Costs:
        return Costs(self._judged[solution], self._sampler.warm_up_s(solution) is None)

    def start(self, solutions: Sequence[int]) -> None:
        order, taken_s = self._rng.sample(solutions, len(solutions)), dict.fromkeys(solutions, 0.0)
        for step in (self._sampler.restart, self._warm_up):
            for solution in order:
                started = self._sampler.now()
                step(solution)
                taken_s[solution] += self._sampler.now() - started
        self.start_s |= {each: taken_s[each] for each in solutions if each in self.costs}

    def _warm_up(self, solution: int) -> None:
        costs, seconds = self.costs[solution], self._sampler.warm_up_s(solution)
        if seconds is None:  # one case starts the server, and warms up a JVM's own code
            if cases := costs.cheap_cases(_COLD_WARM_UP_S, self._rng)[:1]:
                self._turn(solution, cases, 0)
            return
        if not self.start_s[solution]:  # learn what cases cost warm, and whether they can be reset
            cases = costs.cheap_cases(3 * seconds + self._budget_s / 200, self._rng)
            if not self._turn(solution, cases or [costs.cheapest_case], seconds):
                return
        for _ in until_compiled(partial(self._sampler.jit_s, solution)):
            cases = costs.cheap_cases(3 * seconds, self._rng)
            if not (cases and self._turn(solution, cases, seconds)):
                return

    def take(self, seconds: float, restarted: Sequence[int]) -> Round:
        plan = plan_slices(self.costs, seconds / self._pace, self._rng)
        passes = self._passes(plan, seconds)
        samples = {
            solution: replace(
                sample,
                cold=self._sampler.is_cold(solution),
                new_server=solution in restarted,
                crashed=self._sampler.has_crashed(solution),
            )
            for solution, sample in summarise({s: plan[s] for s in self.costs}, passes).items()
        }
        failures, self._failures = self._failures, {}
        return Round(samples, failures)

    def _passes(self, plan: Mapping[int, Sequence[Slice]], seconds: float) -> list[Pass]:
        """Until every slice has had its turns, and then while there is time."""
        started, predicted_s, passes = self._sampler.now(), 0.0, list[Pass]()
        owed = {solution: list(range(len(slices))) for solution, slices in plan.items()}
        while self.costs:
            turns: Pass = {}
            for solution in self._rng.sample(list(self.costs), len(self.costs)):
                slices = plan[solution]
                index = owed[solution].pop(0) if owed[solution] else len(passes) % len(slices)
                predicted_s += max(TURN_S, sum(map(self.costs[solution].of, slices[index].cases)))
                if turn := self._turn(solution, slices[index].cases, TURN_S):
                    turns[solution] = index, turn
            passes.append(turns)
            for solution in (each for each in turns if len(plan[each]) == len(passes)):
                rivals = [each for each in self.costs if plan[each] is plan[solution]]
                owed[solution] = 2 * doubtful_slices(rivals, passes)
            taken_s = self._sampler.now() - started
            if not any(map(owed.get, turns)) and taken_s * (1 + 0.5 / len(passes)) > seconds:
                self._pace = math.sqrt(self._pace * taken_s / predicted_s)
                break
        return passes

    def _turn(self, solution: int, cases: Sequence[int], seconds: float) -> Turn | None:
        started = self._sampler.now()
        try:
            turn = self._sampler.measure(solution, cases, seconds)
        except TurnedCold:
            self.costs[solution] = self._judged_costs(solution)
            raise
        if isinstance(turn, CaseResult):
            self._failures[solution] = turn
            del self.costs[solution], self.start_s[solution]
            return None
        self.costs[solution].learn(cases, turn, self._sampler.now() - started)
        return turn
