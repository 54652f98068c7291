"""judge add"""

import os
import re
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from judge.cli import options as shared
from judge.cli.output import emit, read_stdin, remark
from judge.formats.console import problem_of_pairs, read_case
from judge.formats.neighbours import TESTS_SUFFIX
from judge.formats.request import Request
from judge.formats.saving import Saved, save_case
from judge.grading.grader import Grader
from judge.languages.runner import Submission
from judge.model.errors import InputError, display_path
from judge.model.problem import Case, Problem
from judge.model.values import Value
from judge.reports.failure import rerun_command
from judge.reports.text import safe, safe_line
from judge.running.execution import fed_by_hand, run_unchecked
from judge.running.planning import Planner
from judge.running.worker import with_grader
from judge.workspace.case_files import NOTHING_TO_CHECK
from judge.workspace.loaded import Loaded
from judge.workspace.solutions import read_solution
from judge.workspace.text import MAX_FILE_MIB, decode, encode

_RULE = re.compile(r"(?m)^[ \t]*---[ \t]*$\n?")
_GROUP = "custom"
# What messages call the two parts.
_INPUT, _ANSWER = Path("the input"), Path("the answer")


def _parse_name(text: str) -> str:
    if not re.fullmatch(r"\w[\w-]{0,59}", text):
        raise ValueError("a name has up to 60 letters, digits, hyphens and underscores")
    return text


@shared.command("add")
@click.argument("file", type=shared.FILE)
@click.option("--name", type=shared.Parsed("N", _parse_name), help="Default: the next free one.")
@click.option("--against", type=shared.FILE, help="A right solution, to give the answer.")
@shared.solution_options
def command(file: Path, name: str | None, against: Path | None, **given: Any) -> None:
    """Save a new test: the input, then a line --- and the answer.

    It comes from standard input, or at a terminal from $EDITOR. A class takes one value to a line.

    \b
    Examples:
      judge add a.cpp
      judge add a.cpp --against brute.py --name big < in.txt
    """
    planner, file = shared.current_planner(), Path(os.path.abspath(file))
    own = planner.workspace.settings_for(file.parent).languages
    solution = read_solution(file, own)
    right = against and read_solution(Path(os.path.abspath(against)), own)
    by_hand = sys.stdin is None or sys.stdin.isatty()
    blank = b"" if against else b"\n---\n"
    text = decode(_edited(blank) if by_hand else read_stdin(MAX_FILE_MIB), _INPUT)
    try:
        texts = _split(text, answered=not against)
        try:
            submission = planner.read_submission(file, given["problem"], optional=True)
        except InputError as error:  # a class with no statement is known by its first test
            is_named = given["problem"] or planner.workspace.named
            if is_named or error.path != file or _ANSWER not in texts:
                raise
            loaded = problem_of_pairs([(_INPUT, _ANSWER)], Request(solution), texts.__getitem__)
            submission = planner.read_submission(file, planner.add(loaded))
        loaded, case = with_place_to_save(planner, submission), _case(texts, submission.problem)
        _check_input(submission, case)
        if right:
            case = replace(case, expected=_answer_of(submission.for_checker(right), case))
        if case.expected is None and loaded.cases_folder and not loaded.problem.can_check_alone:
            raise InputError(NOTHING_TO_CHECK)
        saved = _as_found(save_case(loaded, case, name or ""), file, given["problem"])
    except InputError:
        if by_hand and text.strip("\n-"):
            remark(f"You typed:\n{safe(text)}")
        raise
    lacking = ", with no answer" if case.expected is None else ""
    rerun = rerun_command(file, saved.id, shared.repeat_flags())
    emit(f"Saved {safe_line(display_path(saved.path))}{lacking}. Judge it with:\n  {rerun}")


def with_place_to_save(planner: Planner, submission: Submission) -> Loaded:
    """Where the problem has none, that is the solution's own folder of tests."""
    loaded, path = planner.loaded(submission.problem), submission.solution.path
    if loaded.cases_folder or loaded.pairs_folder:
        return loaded
    is_filed = path in (loaded.problem.reference, *(each.path for each in loaded.solutions))
    if is_filed or click.get_current_context().params["problem"]:
        raise InputError(
            "a bundled problem, a statement, a package and an archive are read-only; "
            "`judge init` makes a workspace, where `judge import` adds a copy to save in"
        )
    return replace(loaded, pairs_folder=path.with_suffix(TESTS_SUFFIX))


def _edited(start: bytes) -> bytes:
    try:
        return click.edit(start, require_save=False) or b""
    except click.ClickException as error:
        raise InputError(f"{error.message}; set $EDITOR, or give the test on stdin") from None


def _split(text: str, *, answered: bool) -> dict[Path, str]:
    given, answer, *more = *_RULE.split(text, 2), ""
    if more[1:] or (answer.strip() and not answered):
        cause = "more than one line is ---" if more[1:] else "--against and --- both give an answer"
        raise InputError(f"{cause}; if it is part of the test, save the test as files")
    if not given.strip() and not answer.strip():
        raise InputError("the test is empty, so nothing was saved")
    parts = {_INPUT: given, _ANSWER: answer} if answer.strip() else {_INPUT: given}
    return {name: part.removesuffix("\n") + "\n" for name, part in parts.items()}


def _case(texts: dict[Path, str], problem: Problem) -> Case:
    answer = _ANSWER if _ANSWER in texts else None
    if problem.class_name:
        return read_case(_GROUP, _INPUT, answer, problem, texts.__getitem__)
    return Case(_GROUP, {"input": encode(texts[_INPUT])}, answer and encode(texts[answer]))


def _check_input(submission: Submission, case: Case) -> None:
    """Once saved, an invalid one would stop every later run."""

    def check(grader: Grader) -> None:
        parts = grader.parts(fed_by_hand(submission))
        parts.check_input(parts.prepare(case))

    with_grader(check)


def _answer_of(right: Submission, case: Case) -> Value:
    if (result := run_unchecked(right, case)).verdict.failed:
        cause = f"it should give the answer, but got {result.verdict}\n{result.message}"
        raise InputError(f"{cause}\n{result.traceback}".rstrip(), right.solution.path)
    return result.answer


def _as_found(saved: Saved, file: Path, problem: str | None) -> Saved:
    """A pair that the next run would not take for this solution's is removed again."""
    if saved.path.suffix != ".in":
        return saved
    try:
        planner = shared.current_planner()
        entries = planner.loaded(planner.read_submission(file, problem).problem).entries
        if found := [entry.case.id for entry in entries if entry.case.path == saved.path]:
            return replace(saved, id=found[0])
        raise InputError("a test with this name would not be run; try another --name", saved.path)
    except InputError:
        saved.path.unlink()
        saved.path.with_suffix(".ans").unlink(missing_ok=True)
        raise
