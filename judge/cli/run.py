"""judge run"""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from judge.cli import options as shared
from judge.cli.output import Exit, emit, emit_json
from judge.grading.helper import Helpers
from judge.grading.protocols import protocol_for
from judge.model.errors import InputError, JudgeError
from judge.model.problem import Case, Problem
from judge.model.results import CaseResult, as_text
from judge.model.values import Value, show
from judge.model.verdict import Verdict
from judge.reports.failure import failure_block
from judge.reports.json_report import case_document
from judge.reports.text import duration, paint, safe, safe_line
from judge.running.execution import fed_by_hand, run_unchecked


class _TakesNegativeNumbers(click.Command):
    """Click would read -5 or -*- as options, and -1e5 as several. Only ours are options here."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = [each for each in self.get_params(ctx) if isinstance(each, click.Option)]
        takes_value = {name: not option.is_flag for option in options for name in option.opts}
        flags: list[str] = []
        values: list[str] = []
        words = iter(args)
        for word in words:
            if word == "--":
                values += words
            elif word in takes_value or (word.startswith("--") and word[2:3].isalpha()):
                flags.append(word)
                flags += [next(words, "")] if takes_value.get(word) else []
            else:
                values.append(word)
        return super().parse_args(ctx, [*flags, "--", *values])


@click.command("run", cls=_TakesNegativeNumbers)
@click.argument("file", type=shared.FILE)
@click.argument("values", nargs=-1)
@click.option("--case", "cases", metavar="ID", help="Take the input of one of the problem's cases.")
@shared.problem_option
@shared.running_options
@shared.json_option
@shared.workspace_option
def command(file: Path, values: tuple[str, ...], problem: str | None, **given: Any) -> Exit:
    """Make one call, and print the answer and the time.

    Values are YAML, or in TopCoder's braces. A whole program reads standard input instead, and
    needs no problem.

    \b
    Examples:
      judge run mine.py '[1, 1]'
      judge run grid.py 20 B 7
      judge run a.cpp < in.txt
      judge run a.cpp --case tests/2
    """
    case_id = given["cases"]
    if case_id and values:
        raise InputError("give values or --case, not both")
    planner = shared.current_planner(cases=(case_id,) if case_id else ())
    submission = planner.read_submission(file, problem, optional=not case_id)
    if case_id:
        case = planner.one_case(submission.problem)
    else:
        submission = fed_by_hand(submission)
        protocol = protocol_for(submission.problem, Helpers(submission))
        case = Case("run", protocol.read_args(values, sys.stdin.buffer if sys.stdin else None))
    result = run_unchecked(submission, case)
    if result.verdict is Verdict.JE:
        raise JudgeError(result.message)
    if given["as_json"]:
        emit_json(
            case_document(result) | {"answer": as_text(result.answer), "output": result.output}
        )
    else:
        emit(_everything(result, submission.problem))
    return Exit.FAILED if result.verdict.failed else Exit.OK


def _everything(result: CaseResult, problem: Problem) -> str:
    """A failure's block would cut what was printed, so that goes whole above it."""
    printed = [paint(safe(result.output.rstrip("\n")), "dim")] if result.output else []
    if result.verdict.failed:
        printed += [_answer_text(result.answer, problem)] if result.answer else []
        rest = replace(result, answer=None, output="").abridged()
        return "\n".join([*printed, failure_block(problem, rest)])
    usage = paint(f"time {duration(result.time_s)}   memory {result.memory_mb:.1f} MiB", "dim")
    return "\n".join([*printed, _answer_text(result.answer, problem), usage])


def _answer_text(answer: Value, problem: Problem) -> str:
    if isinstance(answer, bytes):
        return safe(as_text(answer).removesuffix("\n"))
    rows = str(problem.signature.returns) == "String[]" and {len(row) for row in answer}
    is_grid = rows and len(rows) == 1 and rows != {0}
    return "\n".join(map(safe_line, answer)) if is_grid else safe_line(show(answer))
