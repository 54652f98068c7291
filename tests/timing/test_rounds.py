"""The sampling and its statistics, on a made-up machine with a made-up clock."""

import math
from functools import partial
from random import Random

import pytest

from judge.model.results import CaseResult
from judge.model.verdict import Verdict
from judge.timing import times
from judge.timing.restarts import FEWEST_STARTS
from judge.timing.rounds import Rounds
from judge.timing.timer import BatchTimes, TurnedCold
from judge.timing.times import comparable, is_undecided, time_of


def time_ratio(rounds, solution, other, among):
    return times.time_ratio(rounds, solution, other, among, cases=1)


def flips(rounds, solution, other, among):
    overall = time_ratio(rounds, solution, other, among).value
    return times.flips(rounds, solution, other, among, overall)


class MadeUpTimer:
    warm_failure = None

    def __init__(self, machine, solution):
        self.machine, self.solution = machine, solution
        self.restart = partial(machine.restart, solution)
        self.measure = partial(machine.measure, solution)

    @property
    def cold(self):
        return self.solution in self.machine.cold

    @property
    def warm_up_s(self):
        return None if self.cold else 0.003

    def jit_s(self):
        return 0.0


class Machine:
    """Its pace wanders, some batches stall, and each server has a bias, now and then large.

    `process_s` is what a new process costs, for the solutions in `cold`.
    """

    def __init__(
        self, costs, seed=0, *, bias=0.01, start_s=None, process_s=0.02, stalls=0.02, cold=()
    ):
        self.costs, self.rng, self.bias, self.process_s = costs, Random(seed), bias, process_s
        self.stalls, self.cold = stalls, set(cold)
        self.start_s = start_s or [0.04] * len(costs)
        self.clock, self.drift, self.biases, self.order = 0.0, 0.0, {}, []

    def now(self):
        return self.clock

    def restart(self, solution):
        self.clock += self.start_s[solution]
        self.biases[solution] = self.rng.gauss(0, self.bias) + (self.rng.random() < 0.015) / 2

    def measure(self, solution, cases, seconds):
        """One repetition stands for all that a warm batch has time for."""
        self.order.append(solution)
        self.drift = 0.998 * self.drift + self.rng.gauss(0, 0.015)
        noise = self.drift + self.biases[solution] + self.rng.gauss(0, 0.01)
        pace = math.exp(noise + (self.rng.random() < self.stalls) / 2)
        taken = [self.costs[solution][case] * pace for case in cases]
        if solution in self.cold:
            self.clock += sum(taken) + self.process_s * len(cases)
        else:
            self.clock += max(sum(taken), 0.01)
        return BatchTimes([taken], 1e-4)

    def rounds(self, budget_s=5):
        judged = [
            [
                CaseResult(str(at), Verdict.AC, cost + 3e-5, cpu_s=cost)
                for at, cost in enumerate(own)
            ]
            for own in self.costs
        ]
        timers = [MadeUpTimer(self, at) for at in range(len(judged))]
        return list(Rounds(timers, range(len(judged[0])), judged, budget_s, self.now, self.rng))


def ratios(costs, trials, **machine):
    """For each trial, every other solution's ratio to the first."""
    for seed in range(trials):
        rounds = Machine(costs, seed, **machine).rounds()
        yield [time_ratio(rounds, at, 0, len(costs) - 1) for at in range(1, len(costs))]


@pytest.mark.parametrize(
    ("copies", "machine"),
    [
        (2, {}),
        (2, {"bias": 0.2}),
        (2, {"bias": 0.07, "stalls": 0.15}),
        (2, {"bias": 0.07, "cold": [0, 1]}),
        (6, {"bias": 0.2}),
        (2, {"bias": 0.03, "start_s": [0.3, 0.3]}),
        (2, {"bias": 0.2, "start_s": [0.04, 0.6]}),
        (2, {"bias": 0.2, "start_s": [0.6, 0.6]}),
    ],
)
def test_copies_are_seldom_called_different(copies, machine):
    trials = ratios([[1e-5]] * copies, 100, **machine)
    # Of 100 tests at exactly 5%, more than 10 fail about one time in a hundred.
    assert sum(any(ratio.excludes(1) for ratio in trial) for trial in trials) <= 10


def test_two_percent_more_work_is_found_nine_times_in_ten():
    found = [ratio.interval[0] > 1 for (ratio,) in ratios([[1e-5], [1.02e-5]], 50, stalls=0)]
    assert sum(found) >= 45


def test_the_order_is_drawn_anew_for_each_batch():
    machine = Machine([[1e-5], [1e-5]])
    machine.rounds()
    pairs = list(zip(machine.order[::2], machine.order[1::2], strict=True))
    assert set(pairs) == {(0, 1), (1, 0)}
    assert 0.35 < pairs.count((0, 1)) / len(pairs) < 0.65


@pytest.mark.parametrize("cases", [1, 20, 5000])
@pytest.mark.parametrize("start_s", [0.04, 0.5])
@pytest.mark.parametrize("cold", [[], [1], [0, 1]])
def test_it_keeps_to_its_budget(cases, start_s, cold):
    machine = Machine([[1e-5] * cases] * 2, start_s=[0.04, start_s], cold=cold)
    machine.rounds()
    assert 4.5 < machine.clock < 5.6


def test_a_slow_starter_does_not_cost_the_others_their_rounds():
    rounds = Machine([[1e-5]] * 3, start_s=[0.02, 0.02, 0.8]).rounds()
    renewals = [sum(at in each.restarted for each in rounds) for at in range(3)]
    assert renewals[0] == renewals[1] >= 2 * renewals[2] >= 2 * FEWEST_STARTS


def test_a_tiny_budget_still_gives_an_interval_and_is_undecided():
    rounds = Machine([[1e-5], [1e-5]], bias=0.1).rounds(0.001)
    assert len(rounds) == FEWEST_STARTS
    assert is_undecided(time_ratio(rounds, 1, 0, 1))


def test_a_narrow_interval_around_one_is_decided():
    rounds = Machine([[1e-5], [1e-5]]).rounds()
    assert not is_undecided(time_ratio(rounds, 1, 0, 1))


def test_samples_of_many_uneven_cases_estimate_the_ratio_of_the_totals():
    sizes = [1] * 300 + [10] * 30 + [100] * 3 + [300]
    costs = [[1e-5 * n for n in sizes], [1e-7 * n * n for n in sizes]]
    truth = sum(costs[1]) / sum(costs[0])
    estimates = [ratio for (ratio,) in ratios(costs, 40, process_s=0.005, cold=[0, 1])]
    assert sum(ratio.excludes(truth) for ratio in estimates) <= 5
    assert all(ratio.value == pytest.approx(truth, rel=0.2) for ratio in estimates)


def test_a_slowdown_in_a_few_of_many_cases_is_not_taken_for_noise():
    costs = [[1e-5] * 1000, [1e-5] * 850 + [1.8e-5] * 150]
    estimates = [ratio.value for (ratio,) in ratios(costs, 10, process_s=0.004, cold=[0, 1])]
    assert sum(estimates) / 10 == pytest.approx(1.12, abs=0.02)


def test_a_sample_stands_for_all_the_cases():
    rounds = Machine([[1e-5] * 2000], cold=[0]).rounds()
    assert len(rounds[-1].case_s[0]) < 100
    assert time_of(rounds, 0).total_s == pytest.approx(0.02, rel=0.5)


@pytest.mark.parametrize("large_s", [0.001, 0.1])
def test_the_case_where_the_order_flips_is_named(large_s):
    rounds = Machine([[1e-5, 1e-4, large_s], [3e-5, 5e-5, large_s / 2]]).rounds()
    assert time_ratio(rounds, 1, 0, 1).value == pytest.approx(0.5, rel=0.15)
    assert flips(rounds, 1, 0, 1) == {0: pytest.approx(3, rel=0.15)}


def test_a_few_microseconds_flip_a_case_only_between_solutions_that_have_the_same_batches():
    assert not flips(Machine([[1e-6, 0.04], [6e-6, 0.001]]).rounds(), 1, 0, 1)
    assert list(flips(Machine([[1e-6, 0.0012], [6e-6, 0.001]]).rounds(), 1, 0, 1)) == [0]


def test_noise_alone_flips_no_case():
    for seed in range(10):
        assert not flips(Machine([[1e-5] * 50] * 2, seed).rounds(), 1, 0, 1)


def test_a_quick_solution_runs_every_case_beside_one_that_has_time_for_a_sample():
    sizes = [1] * 150 + [50] * 30
    costs = [[1e-6 * n for n in sizes], [2e-5 * n * n for n in sizes]]
    rounds = Machine(costs).rounds()
    assert len(rounds[-1].case_s[1]) < len(rounds[-1].case_s[0]) == 180
    truth = sum(costs[1]) / sum(costs[0])
    assert time_ratio(rounds, 1, 0, 1).value == pytest.approx(truth, rel=0.1)


@pytest.mark.parametrize("at_s", [0, 2, 4.8])
def test_once_a_solution_pairs_cold_only_its_cold_times_count(at_s):
    class Remembers(Machine):
        def measure(self, solution, cases, seconds):
            if solution == 1 and self.clock > at_s and not self.cold:
                self.cold, self.costs = {1}, [[1e-5], [1e-3]]
                raise TurnedCold
            return super().measure(solution, cases, seconds)

    rounds = comparable(Remembers([[1e-5], [1e-7]]).rounds())
    assert len(rounds) >= FEWEST_STARTS
    assert (time_of(rounds, 0).cold, time_of(rounds, 1).cold) == (False, True)
    assert time_ratio(rounds, 1, 0, 1).value == pytest.approx(100, rel=0.3)


def test_a_solution_that_fails_leaves_and_the_rest_go_on():
    failure = CaseResult("0", Verdict.RE)

    class Flaky(Machine):
        def measure(self, solution, *rest):
            return failure if solution == 1 and self.clock > 2 else super().measure(solution, *rest)

    rounds = Flaky([[1e-5]] * 3).rounds()
    assert [each.failures for each in rounds if each.failures] == [{1: failure}]
    assert list(rounds[-1].times) == [0, 2]
