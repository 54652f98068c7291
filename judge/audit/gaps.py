"""Runs the tests on mutants, and searches for inputs that expose the survivors."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise
from random import Random
from time import monotonic

from judge.audit.clock import Clock
from judge.audit.mistakes import mutants_of
from judge.audit.mutants import Mutant
from judge.audit.switching import choosing, sources_of
from judge.grading.grader import Grader
from judge.languages.runner import Submission
from judge.model.errors import InputError, JudgeError
from judge.model.frozen import frozen
from judge.model.notes import Note, NoteKind
from judge.model.problem import Case
from judge.model.results import CaseResult, verdict_of
from judge.model.verdict import Verdict
from judge.running.scoresheet import Job
from judge.stress.shrinking import Shrinking
from judge.stress.testing import Attempt, StressTester, Target

_MOST_MUTANTS = 400
_ROUNDS = (1, 33, 129, 385, 1025)  # their first seeds, so that no survivor waits for long
_SHRINKING_S = 3


@frozen
class Gap:
    """A wrong solution that passes the tests."""

    mutant: Mutant
    submission: Submission
    failure: Attempt


@dataclass
class Mutation:
    """What became of one solution's mutants."""

    original: Submission
    caught: int = 0
    untried: int = 0
    gaps: list[Gap] = field(default_factory=list)
    unknown: list[tuple[Mutant, Submission]] = field(default_factory=list)
    inputs: int = 0  # that the search made
    findings: list[Note] = field(default_factory=list)

    @property
    def tried(self) -> int:
        return self.caught + len(self.gaps) + len(self.unknown)

    def run_tests(self, clock: Clock, share: float, cases: Sequence[Case]) -> None:
        everything = mutants_of(self.original.solution)
        # In any order, so that those which fit in the budget are a fair sample.
        mutants = Random(0).sample(everything, min(len(everything), _MOST_MUTANTS))

        def build(grader: Grader, chosen: Sequence[Mutant]) -> list[str]:
            return sources_of(grader, self.original, chosen)

        deadline, built = monotonic() + share * clock.left_s, []
        for _, sources in clock.each("building", share * clock.left_s, build, [mutants]):
            built = [choosing(at, self.original.with_source(x)) for at, x in enumerate(sources)]
        self.untried = len(everything) - len(built)
        problem = replace(self.original.problem, input_validator=None)  # which they have passed
        jobs = [Job(replace(submission, problem=problem), cases) for submission in built]
        runs = clock.judge("testing mutants", deadline - monotonic(), jobs)
        for mutant, submission, run in zip(mutants, built, runs, strict=False):
            if run.obstacle is Verdict.JE:
                raise JudgeError(run.message)
            if run.failures:
                self.caught += 1
            elif verdict_of(run.cases) is Verdict.AC:
                self.unknown.append((mutant, submission))
            elif not run.obstacle:  # one that does not compile is no mistake that anyone submits
                self.untried += 1

    def generate(self, clock: Clock, seconds: float, target: Target, seeds: range) -> list[Attempt]:
        """The valid inputs that the original passes. One that it fails is a finding."""
        drawn = [
            each for _, each in clock.each("generating", seconds, partial(_draw, target), seeds)
        ]
        self.findings = self.findings or [each for each in drawn if isinstance(each, Note)][:1]
        return [each for each in drawn if isinstance(each, Attempt)]

    def search(self, clock: Clock, target: Target) -> None:
        """Each input is generated, validated and answered once, for all the survivors."""
        deadline = monotonic() + 0.6 * clock.left_s
        for seeds in (range(*ends) for ends in pairwise(_ROUNDS)):
            if not self.unknown or monotonic() > deadline:
                break
            inputs = self.generate(clock, (deadline - monotonic()) / 2, target, seeds)
            self.inputs += len(inputs)
            work, seconds = partial(_first_failure, inputs), deadline - monotonic()
            for pair, failure in clock.each("searching", seconds, work, self.unknown):
                if failure:
                    self.gaps.append(Gap(*pair, failure))
                    self.unknown = [each for each in self.unknown if each is not pair]
        self.gaps.sort(key=lambda gap: gap.mutant.start)

    def shrink(self, clock: Clock, target: Target) -> None:
        seconds = min(_SHRINKING_S, clock.left_s * clock.workers / (2 * len(self.gaps) + 1))

        def work(grader: Grader, at: int) -> Attempt:
            own, best = replace(target, submission=self.gaps[at].submission), self.gaps[at].failure
            found = [best]
            if best.size is not None:
                Shrinking(own, grader, best, found.append).run(seconds)
            return next(each for each in reversed(found) if target.can_recheck(each.case))

        for at, failure in clock.each("shrinking", 0.6 * clock.left_s, work, range(len(self.gaps))):
            self.gaps[at] = replace(self.gaps[at], failure=failure)

    def covering_cases(self, clock: Clock) -> list[Case]:
        """Their inputs, less those whose mutant fails on a longer one."""
        gaps = sorted(self.gaps, key=lambda gap: -len(str(gap.failure.case.args)))

        def work(grader: Grader, _: None) -> list[Attempt]:
            kept: list[Attempt] = []
            for gap in gaps:
                if not _first_failure(kept, grader, (gap.mutant, gap.submission)):
                    kept.append(gap.failure)
            return kept

        done = clock.each("choosing cases", clock.left_s, work, [None])
        return [each.case for each in (done[0][1] if done else [gap.failure for gap in gaps])]


def _draw(target: Target, grader: Grader, seed: int) -> Attempt | Note | None:
    try:
        attempt = StressTester(target, grader).try_seed(seed)
    except (InputError, JudgeError) as error:
        cause = str(error)
    else:
        if not attempt.failed:
            is_valid = attempt.result.verdict is Verdict.AC and target.can_recheck(attempt.case)
            return attempt if is_valid else None
        if attempt.result.verdict is Verdict.JE:
            raise JudgeError(f"seed {seed}: {attempt.result.message}")
        cause = f"{attempt.result.verdict}: {attempt.result.message}"
    message = f"it passes the tests, but `judge stress --seeds {seed}` gives {cause}"
    return Note(NoteKind.WEAK_TESTS, message, target.submission.solution.path)


def _first_failure(
    inputs: Sequence[Attempt], grader: Grader, survivor: tuple[Mutant, Submission]
) -> Attempt | None:
    for each in inputs:
        result = grader.grade(survivor[1], each.case, partial(replace, checks_inputs=False))
        # The checker's own failure proves nothing.
        if isinstance(result, CaseResult) and result.verdict.failed and result.verdict != "JE":
            return replace(each, result=result.abridged())
    return None
