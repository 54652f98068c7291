"""Grades one case. Every command does it through here."""

from dataclasses import replace

from judge.grading.hooks import HookError
from judge.grading.missing_files import with_missing_file
from judge.grading.outcome import Judgement, Outcome, Prepared
from judge.grading.parts import Parts
from judge.languages.runner import Runner
from judge.model.problem import MIB, Case
from judge.model.results import CaseResult, Replay
from judge.model.verdict import Verdict


def grade(runner: Runner, case: Case, parts: Parts) -> CaseResult:
    prepared, outcome = Prepared(case, {}), Outcome()
    try:
        prepared = parts.prepare(case)
        prepared.expected = parts.expected(prepared)
        outcome = parts.protocol.run(runner, prepared)
        judgement = outcome.fault or parts.check(prepared, outcome.answer)
        if outcome.exited_well and prepared.expected is not None:
            checked = parts.check(prepared, outcome.answer)
            judgement = checked if checked.verdict is Verdict.AC else judgement
        if judgement.verdict.failed and judgement.verdict is not Verdict.JE:
            judgement = with_missing_file(judgement, runner)
            message = "\n".join(filter(None, [judgement.message, runner.warning]))
            judgement = replace(judgement, message=message)
        replay = parts.replay(prepared, outcome)
    except HookError as error:
        judgement, replay = error.judgement, None
    return _case_result(prepared, outcome, judgement, replay, parts)


def _case_result(
    prepared: Prepared, outcome: Outcome, judgement: Judgement, replay: Replay | None, parts: Parts
) -> CaseResult:
    score = outcome.score if judgement.score is None else judgement.score
    given = prepared.args.get("input") if parts.problem.scoring.sign else None
    opening = given[:200].partition(b"\n")[0] if isinstance(given, bytes) else b""
    return CaseResult(
        prepared.case.id,
        judgement.verdict,
        outcome.time_s,
        outcome.load_s,
        outcome.cpu_s,
        outcome.memory_bytes / MIB,
        parts.problem.scoring.failure_score if judgement.verdict.failed else score,
        (judgement.message or outcome.message)[:4000],
        hung=judgement.hung,
        assumed=judgement.assumed,
        first_line=opening.decode(errors="replace"),
        notes=parts.notes,
        unchecked=judgement.verdict is Verdict.SKIP,
        args=outcome.last_args or prepared.args or prepared.case.args,
        calls=outcome.call_count,
        expected=outcome.last_expected or prepared.expected,
        answer=outcome.answer,
        output=outcome.printed.decode(errors="replace"),
        conversation=outcome.conversation,
        traceback=judgement.traceback,
        replay=replay,
    )
