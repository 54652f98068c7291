"""The timing half of `compare`, as it runs inside one worker, here or on a cluster."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from random import Random

from judge.grading.grader import Grader
from judge.model.frozen import frozen
from judge.model.results import CaseResult
from judge.running.scoresheet import Job
from judge.timing.core import Core
from judge.timing.growth_fit import Growth
from judge.timing.rounds import Round, take_rounds
from judge.timing.sampler import GraderSampler
from judge.timing.sizer import grow

_LEAST_GROWTH_S = 0.8


@frozen
class Wanted:
    budget_s: float
    growth: bool = False
    sizes: range | None = None  # for growth, in place of the problem's own


@frozen
class Grown:
    solution: int
    growth: Growth


def measure_jobs(
    jobs: Sequence[Job], judged: Sequence[Sequence[CaseResult]], wanted: Wanted
) -> Iterator[Round | Grown]:
    """The jobs have the same cases, if any, and `judged` holds each job's results on them."""
    cold = set[int]()
    with closing(Core()) as core, Grader(capacity=len(jobs) + 1) as grader:
        if jobs[0].cases:
            with closing(GraderSampler(grader, core, jobs, judged, wanted.budget_s)) as sampler:
                yield from take_rounds(sampler, judged, wanted.budget_s, Random())
                cold = set(filter(sampler.is_cold, range(len(jobs))))
        share_s = max(wanted.budget_s / len(jobs), _LEAST_GROWTH_S)
        for at, job in enumerate(jobs if wanted.growth else ()):
            yield Grown(at, grow(grader, job.submission, wanted.sizes, share_s, at not in cold))
