"""Sums up a round's turns. In each pass of a round, every solution has one turn."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from operator import mul
from statistics import median

from judge.model.frozen import frozen
from judge.timing.pace import usual_times
from judge.timing.slices import Slice
from judge.timing.turns import LEAST_S, Turn

_SURPRISING = math.log(1.15)


@frozen
class Sample:
    """One solution in one round."""

    total_s: float  # an estimate for all the cases, whichever of them this round ran
    case_s: Mapping[int, float]
    load_s: float
    cold: bool = False
    new_server: bool = True
    crashed: bool = False


# For each solution, the slice that it ran, by its index, and that turn.
Pass = dict[int, tuple[int, Turn]]


def doubtful_slices(rivals: Sequence[int], passes: Sequence[Pass]) -> list[int]:
    """Of slices that these solutions ran once each, those whose ratio is far from the usual one.

    A stall does not come again, and a real difference does. Dropping these would lose both.
    """
    gaps = [0.0] * len(passes)
    for one, other in pairwise(rivals):
        logs = [_log_time(each[one][1]) - _log_time(each[other][1]) for each in passes]
        usual = median(logs)
        gaps = [max(gap, abs(log - usual)) for gap, log in zip(gaps, logs, strict=True)]
    widest = sorted(range(len(gaps)), key=gaps.__getitem__, reverse=True)[: len(gaps) // 3]
    return [index for index in widest if gaps[index] > _SURPRISING]


def _log_time(turn: Turn) -> float:
    return math.log(max(sum(turn.typical), LEAST_S))


def summarise(plan: Mapping[int, Sequence[Slice]], passes: Sequence[Pass]) -> dict[int, Sample]:
    # By solution and slice, and then by pass.
    times: dict[tuple[int, int], dict[int, Sequence[float]]] = defaultdict(dict)
    for at, turns in enumerate(passes):
        for solution in plan:
            index, turn = turns[solution]
            times[solution, index][at] = turn.typical
    totals = {
        (solution, index): {
            at: max(sum(map(mul, each, plan[solution][index].weights)), LEAST_S)
            for at, each in by_pass.items()
        }
        for (solution, index), by_pass in times.items()
    }
    usual, samples = usual_times(totals), {}
    for solution, slices in plan.items():
        total_s, case_s = 0.0, dict[int, float]()
        for index, part in enumerate(slices):
            total_s += usual[solution, index]
            columns = zip(*times[solution, index].values(), strict=True)
            case_s |= dict(zip(part.cases, map(median, columns), strict=True))
        load_s = median(turns[solution][1].load_s for turns in passes)
        samples[solution] = Sample(total_s, case_s, load_s)
    return samples
