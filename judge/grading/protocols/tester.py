"""A contest's own tester starts a whole program, talks with it, and prints `Score = N`."""

import os
import re
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from judge.grading.channel import FROM_SOLUTION, Channel, RelayedChannel, Transcript
from judge.grading.checkers.scorer import read_score, without_scores
from judge.grading.conversation import Conversation
from judge.grading.helper import Helpers
from judge.grading.hooks import HookError
from judge.grading.interaction import BOTH_WAIT, Interaction, is_asleep
from judge.grading.outcome import Judgement, Outcome, Prepared
from judge.grading.protocols.base import budget_of
from judge.grading.protocols.stdio import Stdio
from judge.grading.relay import Relay, relay_program
from judge.languages.helpers import HelperResult
from judge.languages.runner import Runner
from judge.languages.testers import build_tester
from judge.model.problem import MIB, Problem
from judge.model.tester import SEED, SOLUTION, UnderTester
from judge.model.verdict import Verdict
from judge.sandbox.confined import Sandbox
from judge.sandbox.policy import Breach, Invocation, Policy
from judge.sandbox.process import CommandProcess, Process

_KEPT_OUTPUT_MIB = 256


class Tester(Stdio):
    """One that takes a seed keeps TopCoder's conventions, and any other AtCoder's."""

    def __init__(self, problem: Problem, helpers: Helpers) -> None:
        super().__init__(problem, helpers)
        assert isinstance(problem.interface, UnderTester)
        self._interface, self._seeded = problem.interface, problem.interface.takes_seeds
        self._helper = helpers.get(next(iter(self._interface.programs), Path("the tester")))
        self._built: tuple[list[str], Policy] | None = None

    def _build(self, runner: Runner) -> tuple[list[str], Policy]:
        toolchain, relay = runner.submission.toolchain, relay_program()
        words, policy = build_tester(self._interface, toolchain, self.problem.limits.hooks)
        env = {**policy.env, "PATH": f"{policy.env['PATH']}{os.pathsep}{relay.parent}"}
        name = relay.name if re.search(r"\s", str(relay)) else str(relay)  # Java splits a command
        words = [word.replace(SOLUTION, name) for word in words]
        return words, replace(policy, readable=(*policy.readable, relay), env=env)

    def run(self, runner: Runner, prepared: Prepared) -> Outcome:
        words, policy = self._built = self._built or self._build(runner)
        talk = Conversation(runner, budget_of(runner), prepared.case.id)
        transcript = Transcript(_KEPT_OUTPUT_MIB * MIB) if prepared.records else None
        with ExitStack() as cleanup:
            sandbox = cleanup.enter_context(Sandbox(policy, stdio=True))
            relay = Relay(sandbox, cleanup)
            sandbox.give(Invocation(stdin=prepared.args["input"]))
            seed = str(prepared.case.rng_seed)
            sandbox.start([word.replace(SEED, seed) for word in words], driver=False)
            tester = CommandProcess(sandbox, self._helper.budget(talk.budget.wall_s))
            game = _Game(self._helper, self._read_verdict, transcript)
            judgement = game.play(talk, tester, relay, cleanup, self._seeded)
        fault = judgement if judgement.verdict.failed else None
        outcome = replace(talk.outcome, fault=fault, printed=talk.facts.stderr)
        outcome.score = judgement.score
        if transcript and not transcript.cut:
            outcome.answer = b"".join(data for _, data in transcript.pieces)
        return outcome

    def _read_verdict(self, result: HelperResult) -> Judgement:
        facts = result.facts
        # AtCoder's echo the solution's lines on standard output, where one could pass for a score.
        printed = facts.stdout if self._seeded else facts.stderr
        printed = printed if printed.strip() else facts.stdout + facts.stderr
        score, said = read_score(printed), without_scores(printed)
        if score == -1 or (score == 0 and not self._seeded and (said or facts.exit_code)):
            verdict = Verdict.TLE if said.startswith("TIMEOUT!") else Verdict.WA
            return Judgement(verdict, said or f"{self._helper.path.name} rejected the output")
        if facts.exit_code or score is None:
            stream = "output" if self._seeded else "error"
            cause = f'printed no score on standard {stream}, as in "Score = 123"'
            cause = f"exited with {facts.exit_code}" if facts.exit_code else cause
            result = replace(result, traceback=without_scores(facts.stdout + facts.stderr))
            raise self._helper.error(cause, result)
        return Judgement(Verdict.AC, score=score)


class _Game(Interaction):
    def play(
        self, talk: Conversation, tester: Process, relay: Relay, cleanup: ExitStack, seeded: bool
    ) -> Judgement:
        """The side that fails first decides, but a solution is always held to its limits."""

        def is_over() -> bool:
            return tester.ended or relay.ended

        self._running, self._channels = [tester], [relay]
        self._wait(lambda: tester.ended or relay.started)
        if not relay.started:
            verdict = self._verdict_of(tester)
            said = f"{verdict.message}\n{verdict.traceback}".strip()
            raise HookError(f"{self._helper.path.name} never started the solution", said)
        to_solution, from_solution = relay.connect()
        down = self._down = Channel(to_solution)
        transcript = self._transcript
        up = (
            RelayedChannel(transcript, FROM_SOLUTION, from_solution)
            if transcript
            else Channel(from_solution)
        )
        cleanup.callback(up.close)
        cleanup.callback(down.close)
        self._channels = [up, down, relay]

        with talk:
            solution = talk.start_program(Invocation(streams=(down.read_end, up.write_end)))
            self._running.append(solution)
            self._wait(lambda: solution.ended or is_over())
            if stopped := not (solution.ended or solution.breach):
                solution.stop(None)  # as the tester meant to
            self._wait(lambda: solution.ended)
            self._running.remove(solution)
        fault, breach = talk.outcome.fault, talk.facts.breach
        if fault and not breach:  # what it said before it failed may already have been wrong
            self._wait(lambda: is_over() or (up.is_empty() and is_asleep(tester, whole=True)))
        was_over = is_over()
        up.writer_ended()
        down.reader_ended()
        relay.tell(1 if fault else 0)
        self._wait(lambda: tester.ended)
        verdict = self._verdict_of(tester)

        if not fault or (breach is Breach.WALL and verdict.hung):
            return verdict
        if breach:
            hint = f"; {BOTH_WAIT}" if breach is Breach.WALL else ""
            return replace(fault, message=fault.message + hint)
        # TopCoder's close the solution's input and kill it, so how it then ends is of no account.
        stands = was_over if verdict.verdict.failed else seeded
        return verdict if stopped or stands else fault
