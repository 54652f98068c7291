"""A game: the problem's referee.py makes the calls, and judges the answers as they come."""

import pickle
from contextlib import ExitStack, suppress
from typing import Any

from judge.grading.conversation import Conversation, SolutionFailed
from judge.grading.hooks import HookError, Hooks
from judge.grading.outcome import Outcome, Prepared
from judge.grading.protocols.base import Protocol, budget_of
from judge.languages import wire
from judge.languages.runner import Runner
from judge.model.values import conform, conform_args
from judge.sandbox.meter import Meter

_LONGEST_WAIT_S = 0.25


class Referee(Protocol):
    def run(self, runner: Runner, prepared: Prepared) -> Outcome:
        case, hooks = prepared.case, self._helpers.hooks
        talk = Conversation(runner, budget_of(runner), case.id)
        outcome = talk.outcome
        outcome.calls = [] if prepared.records else None
        direct = isinstance(runner.codec, wire.OneCall) and not prepared.records
        setup = pickle.dumps((self.problem.signature, runner.codec if direct else None))
        try:
            with talk:
                serve = _Relay(hooks, talk, direct).serve
                judgement = hooks.play(case.rng_seed, prepared.options, setup, serve)
        except HookError as error:  # caught here, so that the result shows the last call
            judgement = error.judgement
        outcome.fault = outcome.fault or (judgement if judgement.verdict.failed else None)
        outcome.score = judgement.score
        return outcome


class _Relay:
    """The worker's side of hook_caller.py, for one game."""

    def __init__(self, hooks: Hooks, talk: Conversation, may_lend: bool) -> None:
        self._referee, self._signature = hooks.start(), hooks.problem.signature
        self._talk, self._may_lend = talk, may_lend
        self._has_pipes = self._has_loan = False
        self._queued_s = 0.0  # how long the referee had waited for a core, at the last look

    def serve(self, message: Any) -> bool:
        with suppress(ValueError):  # no `call` would have sent this
            match message:
                case ["call", args, str() | None as received]:
                    self._call(args, None if received is None else bytes.fromhex(received))
                    return True
                case ["called", int(count), float(time_s), float(waited_s), args, answer] if (
                    self._has_loan
                ):
                    self._count(count, time_s, waited_s, args, answer)
                    return True
        return False

    def _call(self, given: object, received: bytes | None) -> None:
        outcome, args = self._talk.outcome, conform_args(given, self._signature)
        outcome.last_args, outcome.answer = args, None
        outcome.call_count += 1
        call: dict[str, Any] = {"args": args}
        if outcome.calls is not None:
            outcome.calls.append(call)
        try:
            outcome.answer = call["answer"] = self._talk.call(args, received=received)
        except SolutionFailed:
            self._referee.tell(None)
        else:
            self._has_loan = self._may_lend and self._talk.process.is_quiet and self._give_pipes()
            self._referee.tell((outcome.answer, self._has_loan))

    def _give_pipes(self) -> bool:
        if not self._has_pipes:
            with suppress(OSError), ExitStack() as opened:
                pipes = list(map(opened.enter_context, self._talk.process.reopened_pipes()))
                self._newly_queued_s()
                self._referee.give([pipe.fileno() for pipe in pipes])
                self._has_pipes = True
        return self._has_pipes

    def _newly_queued_s(self) -> float:
        before, self._queued_s = self._queued_s, Meter(self._referee.pid).queued_s()
        return self._queued_s - before

    def _count(self, count: int, time_s: float, waited_s: float, args: Any, answer: Any) -> None:
        """Calls that went straight to the solution."""
        outcome, returns, self._has_loan = self._talk.outcome, self._signature.returns, False
        if count > 0:
            outcome.call_count += count
            outcome.last_args = conform_args(args, self._signature)
            outcome.answer = conform(answer, returns.scalar, returns.dimensions)
        self._talk.add_time(time_s)
        with suppress(OSError):
            # The solution is not charged while the referee waits for a core.
            waited_s = min(max(0.0, waited_s - self._newly_queued_s()), _LONGEST_WAIT_S)
            self._referee.excuse(waited_s)
            self._talk.process.advance(waited_s)
