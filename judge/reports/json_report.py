"""The JSON documents."""

import json
import math
from pathlib import Path
from typing import Any

from judge.model.errors import display_path
from judge.model.notes import Note
from judge.model.problem import Problem
from judge.model.results import CaseResult, Report, Run, as_text, verdict_of
from judge.model.scoring import GroupResult
from judge.model.sites import site_of
from judge.reports.terminal import seeds_text
from judge.reports.text import solution_name

FORMAT = 1

Document = dict[str, Any]


def dumps(document: Document) -> str:
    try:
        return json.dumps({"format": FORMAT, **document}, allow_nan=False)
    except ValueError:
        return json.dumps(finite({"format": FORMAT, **document}), allow_nan=False)


def finite(value: Any) -> Any:
    """JSON has no infinity and no NaN, so they become strings."""
    if isinstance(value, float) and not math.isfinite(value):
        return json.dumps(value)
    if isinstance(value, dict):
        return {key: finite(item) for key, item in value.items()}
    return list(map(finite, value)) if isinstance(value, list | tuple) else value


def context_document(report: Report) -> Document:
    """The fields that say where and how something was judged."""
    document: Document = {
        "workspace": str(report.workspace),
        "isolation": report.isolation.level,
        "isolation_missing": list(report.isolation.missing),
    }
    if report.seeds is not None:
        document["seeds"] = seeds_text(report.seeds)
    if report.interrupted:
        document["interrupted"] = True
    return document


def report_document(report: Report, **_: object) -> Document:
    runs = [run_document(run, report.workspace) for run in report.runs]
    return context_document(report) | {"runs": runs}


def run_document(run: Run, workspace: Path) -> Document:
    return {
        "problem": run.problem.name if run.problem else None,
        "site": (run.problem and site_of(run.problem).name) or None,
        "cases_from": cases_from(run.problem),
        "solution": solution_name(run.solution.path, workspace),
        "language": run.solution.language or None,
        "verdict": run.verdict.value,
        "expect": [verdict.value for verdict in run.solution.expect],
        "score": run.score,
        **({"groups": list(map(_group_document, groups))} if (groups := run.groups) else {}),
        "message": run.message,
        "with_start_up": run.with_start_up,
        "notes": list(map(note_document, run.notes)),
        "cases": [case_document(case) for case in run.cases],
    }


def note_document(note: Note) -> Document:
    file = note.file and display_path(note.file)
    return {"kind": note.kind.value, "message": note.message, "file": file, "line": note.line}


def cases_from(problem: Problem | None) -> list[str]:
    return list(map(str, problem.origins)) if problem else []


def _group_document(group: GroupResult) -> Document:
    return {
        "name": group.name,
        "verdict": verdict_of(group.cases).value,
        "score": group.earned,
        "points": group.points,
        "cases": [case.id for case in group.cases],
    }


def case_document(case: CaseResult) -> Document:
    document: Document = {
        "id": case.id,
        "verdict": case.verdict.value,
        "time_s": round(case.time_s, 9),
        "load_s": round(case.load_s, 9),
        "cpu_s": round(case.cpu_s, 9),
        "memory_mb": round(case.memory_mb, 2),
        "score": case.score,
        "message": case.message,
    }
    if case.verdict.failed or case.unchecked:
        document |= as_text({"args": case.args, "expected": case.expected, "answer": case.answer})
        document |= {"output": case.output, "traceback": case.traceback}
        document |= {"conversation": case.conversation} if case.conversation else {}
    if part := case.subcase:
        texts = {"input": part.input, "expected": part.expected, "answer": part.answer}
        document["subcase"] = {"index": part.index, **as_text(texts)}
    return document
