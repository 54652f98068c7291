"""Shrinks a failure within a budget, and tells the best so far, in case that ends early."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from random import Random
from time import monotonic
from typing import TypeVar

from judge.grading.draws import RecordingRandom
from judge.grading.generators import GeneratorProgram
from judge.grading.grader import Grader
from judge.model.errors import InputError, InvalidCase, JudgeError
from judge.model.values import Args
from judge.model.verdict import Verdict
from judge.stress.shrinker import Candidate, Shrinker
from judge.stress.simplicity import complexity
from judge.stress.testing import Attempt, StressTester, Target
from judge.stress.traced import TracedGenerator

_SHORT_LIMIT_S = 0.04
_MOST_TIMEOUTS = 25
_MORE_SEEDS, _MORE_SEEDS_S = 1000, 2

T = TypeVar("T")


class _OutOfBudget(Exception):
    pass


class Shrinking:
    """A timeout is shrunk under a short limit, and the outcome must then break the real one.

    So an endless loop shrinks quickly, and a slow solution keeps an input that is clearly too
    large for it, not one that passes every other time.
    """

    def __init__(
        self, target: Target, grader: Grader, failure: Attempt, tell: Callable[[Attempt], None]
    ) -> None:
        self._target, self._tester, self._tell = target, StressTester(target, grader), tell
        self._failure = self._best = failure
        self._hurried = None
        self._timeouts = 0
        self._deadline = 0.0
        limits = target.submission.limits
        if failure.result.verdict is Verdict.TLE and limits.time > _SHORT_LIMIT_S:
            short = replace(limits, time=_SHORT_LIMIT_S, wall=5 * _SHORT_LIMIT_S)
            self._hurried = replace(target.submission, limits=short)

    def run(self, budget_s: float) -> bool:
        failure, finished = self._failure, False
        self._deadline = monotonic() + budget_s
        generator = self._tester.parts.generator
        with suppress(_OutOfBudget):
            if isinstance(generator, GeneratorProgram):
                finished = self._shrink_program(generator)
            else:
                self._edit_draws(lambda rng, n: self._tester.parts.hooks.generate_recorded(rng, n))
                finished = True
        if self._hurried and (best := self._best) is not failure:
            self._hurried = None
            return not self._fails(Candidate(best.size or 0, (), best.case.args or {})) or finished
        return finished

    def _edit_draws(self, generate: Callable[[RecordingRandom, int], Args]) -> None:
        best, smallest = self._best, self._target.inputs.sizes[0]
        shrinker = Shrinker(partial(self._generate, generate), self._fails, smallest)
        shrinker.shrink(best.seed, best.size or 0, best.case.args or {})

    def _shrink_program(self, generator: GeneratorProgram) -> bool:
        """By its draws where it uses Python's `random`, and else only by trying more seeds."""
        seed, size = self._failure.seed, self._failure.size or 0
        if generator.helper.runner.submission.solution.language == "python":
            with closing(TracedGenerator(generator, self._target.submission, seed)) as traced:
                rng = RecordingRandom(seed)
                again = self._generate(traced.generate, rng, size)
                if again and rng.draws and again != self._failure.case.args:
                    traced.obeys_seeding = False
                    self._try_more_seeds(lambda seed, n: traced.generate(RecordingRandom(seed), n))
                if again and rng.draws:
                    self._edit_draws(traced.generate)
                    return True
        self._try_more_seeds(self._tester.generate)
        return False

    def _try_more_seeds(self, generate: Callable[[int, int], Args]) -> None:
        """The solution runs only on an input that is shorter than the best so far."""
        first, deadline = self._failure.seed + 1, monotonic() + _MORE_SEEDS_S
        for seed in range(first, first + _MORE_SEEDS):
            if monotonic() > deadline:
                return
            sizes = range(self._target.inputs.sizes[0], (self._best.size or 0) + 1)
            size = Random(seed).choice(sizes)
            args = self._generate(generate, seed, size)
            if args and complexity(args) < complexity(self._best.case.args or {}):
                self._fails(Candidate(size, (), args), seed)

    def _generate(self, generate: Callable[[T, int], Args], chance: T, size: int) -> Args | None:
        if monotonic() > self._deadline or self._timeouts >= _MOST_TIMEOUTS:
            raise _OutOfBudget
        try:
            return self._tester.checked(generate(chance, size))
        except (InvalidCase, JudgeError):  # a generator may count on luck that edited draws lack
            return None

    def _fails(self, candidate: Candidate, seed: int | None = None) -> bool:
        failure, seed = self._failure, self._best.seed if seed is None else seed
        try:
            attempt = self._tester.try_args(seed, candidate.size, candidate.args, self._hurried)
        except (InputError, JudgeError):  # the oracle has no answer for it
            return False
        self._timeouts += attempt.result.verdict is Verdict.TLE
        if attempt.result.verdict is not failure.result.verdict:
            return False
        self._best = attempt
        if not self._hurried:
            self._tell(attempt)
        return True
