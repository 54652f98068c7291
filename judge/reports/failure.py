"""A failed case as a block of text."""

import os
import re
import shlex
from collections.abc import Sequence
from pathlib import Path

from judge.model.errors import display_path
from judge.model.problem import Problem
from judge.model.results import CaseResult, as_text
from judge.model.tokens import TokenRules, rules_of
from judge.model.values import Value, common_prefix, first_difference, show
from judge.model.verdict import Verdict
from judge.reports.text import (
    WIDTH,
    clip,
    duration,
    paint,
    paint_verdict,
    safe,
    safe_line,
    width,
    wrap,
)

_MAX_LABEL = 16
_VALUE_LINES = 3
_TEXT_LINES = 14
_REPORT_LINES = 40  # a sanitizer's report is worth its length

Rows = list[tuple[str, list[str]]]  # each one's label and lines


def shell_command(words: Sequence[str]) -> str:
    return " ".join(map(_shell_word, words))


def _shell_word(word: str) -> str:
    if safe_line(word) == word:
        return shlex.quote(word)
    return "$'" + "".join(f"\\x{byte:02x}" for byte in os.fsencode(word)) + "'"


def file_command(command: str, solution: Path, flags: Sequence[str]) -> str:
    path = re.sub(r"^-", "./-", display_path(solution))
    return shell_command(["judge", command, path, *flags])


def rerun_command(solution: Path, case_id: str, flags: Sequence[str]) -> str:
    return file_command("submit", solution, ["--case", case_id, *flags])


def alike_failures(results: Sequence[CaseResult]) -> list[list[CaseResult]]:
    """Grouped so that a report need show only the first of each group."""
    groups: dict[object, list[CaseResult]] = {}
    for result in results:
        groups.setdefault((result.verdict, *_symptom(result)), []).append(result)
    return list(groups.values())


def _symptom(result: CaseResult) -> tuple[str, ...]:
    if result.verdict is not Verdict.WA:
        return result.symptom
    if result.answer == b"":
        return ()
    remedy = re.search(r"pass --[\w-]+", result.message)
    return (remedy[0] if remedy else result.message,)


def failure_block(
    problem: Problem, result: CaseResult, rerun: str = "", alike: Sequence[CaseResult] = ()
) -> str:
    """The rerun command is never cut, so it alone may be wider than the page."""
    result = result.narrowed()
    args = result.args or {}
    label_width = min(
        _MAX_LABEL, max([len("traceback" if result.traceback else "expected"), *map(len, args)])
    )
    room = WIDTH - label_width - 6
    rows = value_rows(problem, result, room, 30 if result.subcase else 8)
    if result.message:
        rows.append(("reason", _limited(wrap(safe(result.message), room), 2 * _TEXT_LINES)))
    if result.conversation:
        rows.append(("dialogue", [clip(x, room) for x in safe(result.conversation).split("\n")]))
    for label, text in (("traceback", result.traceback), ("output", result.output)):
        if text.strip():
            most = _REPORT_LINES if "Sanitizer" in text or label != "output" else _TEXT_LINES
            rows.append((label, _limited(wrap(safe(text.rstrip()), room), most)))
    if alike:
        listed = safe_line(", ".join(each.id for each in alike[:20]))
        rows.append(("also", [clip(f"{len(alike):,} more like it: {listed}", room)]))
    if rerun:
        rows.append(("rerun", [rerun]))
    ending = f"  {paint_verdict(result.verdict)}  {duration(result.time_s)}"
    lines = [f"  {paint(clip(safe_line(result.id), WIDTH - 2 - width(ending)), 'bold')}{ending}"]
    for label, texts in rows:
        for index, text in enumerate(texts):
            shown = paint(clip("" if index else label, label_width).ljust(label_width), "dim")
            lines.append(f"    {shown}  {text}".rstrip())
    return "\n".join(lines)


def value_rows(problem: Problem, result: CaseResult, room: int, height: int) -> Rows:
    """The arguments, and the two answers around their first difference."""
    rows = []
    if part := result.subcase:
        rows.append(("sub-case", [f"{part.index:,} of {part.count:,}, which also fails alone:"]))
    elif result.calls > 1:
        rows.append(("call", [f"the last of {result.calls:,}; `judge view` shows them all"]))
    rows += [(name, _value_lines(x, room, height)) for name, x in (result.args or {}).items()]
    outcomes = {"expected": result.expected, "answer": result.answer}
    present = {label: value for label, value in outcomes.items() if value is not None}
    if any(isinstance(value, bytes) for value in present.values()):
        return rows + _output_rows(as_text(present), room, height - 2, rules_of(problem))
    if len(present) < 2:
        return rows + [(label, _value_lines(x, room, height)) for label, x in present.items()]
    indices = first_difference(result.expected, result.answer, problem.tolerance_or_default) or ()
    return rows + [(label, [_around(x, result, indices, room)]) for label, x in present.items()]


def _limited(lines: list[str], most: int) -> list[str]:
    if len(lines) <= most:
        return lines
    return [*lines[: most // 2], "…", *lines[-(most // 2) + 1 :]]


def _value_lines(value: Value, room: int, most: int) -> list[str]:
    if isinstance(value, bytes):
        lines = as_text(value[:40_000]).rstrip("\n").split("\n")
        return [clip(safe_line(line), room) for line in lines[:most]] + ["…"] * (len(lines) > most)
    fits = room * (_VALUE_LINES + 1)
    lines = wrap(safe_line(show(value[:fits] if isinstance(value, list) else value)[:fits]), room)
    if len(lines) <= _VALUE_LINES:
        return lines
    size = f" ({len(value):,} in all)"
    return [
        *lines[: _VALUE_LINES - 1],
        clip(lines[_VALUE_LINES - 1] + " …", room - len(size)) + size,
    ]


def _around(value: Value, result: CaseResult, indices: Sequence[int], room: int) -> str:
    """The value on one line, cut so that the place where it differs is in view."""
    offset, part, both = 0, value, [result.expected, result.answer]
    for index in indices:
        offset += len(safe_line(show(part[:index]))) + (1 if index else -1)
        part, both = part[index], [each[index] for each in both]
    offset += common_prefix(*(safe_line(show(each)) for each in both))
    return _window(safe_line(show(value)), offset, room)


def _window(text: str, offset: int, room: int) -> str:
    if width(text[: room + 1]) <= room or width(text[: min(offset, room)]) < 2 * room // 3:
        return clip(text, room)
    return clip("…" + text[offset - room // 4 :], room)


def _output_rows(texts: dict[str, str], room: int, most: int, rules: TokenRules) -> Rows:
    """A few lines of a program's output, from just before the first that differs."""
    lines = {label: text.rstrip("\n").split("\n") for label, text in texts.items()}
    row = column = 0
    if len(lines) == 2:
        pairs = enumerate(zip(*lines.values(), strict=False))
        shorter = min(map(len, lines.values()))
        differing = (at for at, (a, b) in pairs if rules.difference(a.encode(), b.encode()))
        row = next(differing, shorter)
        if row < shorter:
            column = common_prefix(*(safe_line(each[row]) for each in lines.values()))
    first = row - 1 if row > 4 else 0
    rows = []
    for label, each in lines.items():
        shown = [
            _window(safe_line(line), column if at == row else 0, room)
            for at, line in enumerate(each[first : first + most], first)
        ]
        before = [f"… from line {first + 1}:"] if first else []
        after = ["…"] if len(each) > first + most else []
        rows.append((label, before + shown + after if texts[label] else ["(nothing)"]))
    return rows
