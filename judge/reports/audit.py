"""`audit` for a terminal, as JSON and as a web page."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from judge.audit.audit import Audit
from judge.audit.gaps import Gap
from judge.audit.margin import Timed
from judge.audit.mutants import Mutant
from judge.model.notes import Note, NoteKind
from judge.model.results import Report
from judge.model.values import common_prefix
from judge.reports.failure import failure_block
from judge.reports.json_report import case_document, context_document, note_document
from judge.reports.page import render_page
from judge.reports.terminal import heading, indented
from judge.reports.text import WIDTH, clip, counted, duration, paint, safe_line, unpaint
from judge.workspace.text import encode


def audit_report(audit: Audit, saved: Sequence[str]) -> str:
    original, gaps = audit.mutation.original, audit.mutation.gaps
    right = paint(_verdict(audit), "red" if audit.has_gap else "green")
    blocks = [heading(original.problem, original.solution, right)]
    blocks += [_gap_block(audit, gap) for gap in gaps]
    blocks.append(indented("\n".join(map(str, audit.findings))))
    return "\n\n".join(filter(None, [*blocks, indented("\n".join(_summary(audit, saved)))]))


def audit_page(audit: Audit, saved: Sequence[str]) -> str:
    return render_page(
        "audit.html",
        audit=audit,
        verdict=_verdict(audit),
        summary=_summary(audit, saved),
        gaps=[unpaint(_gap_block(audit, gap)) for gap in audit.mutation.gaps],
        unknown=[_change(audit, mutant) for mutant in _unknown(audit)],
    )


def audit_document(audit: Audit, saved: Sequence[str], place: Report) -> dict[str, Any]:
    mutation, margin = audit.mutation, audit.margin
    findings = []
    for gap in mutation.gaps:
        change = _change(audit, gap.mutant)
        message = "{mistake} passes the tests: `{after}` in place of `{before}`".format(**change)
        note = Note(NoteKind.WEAK_TESTS, message, mutation.original.solution.path)
        failure = {"failure": case_document(gap.failure.result)}
        findings.append(note_document(note) | change | failure)
    exposed, unknown = len(mutation.gaps), len(mutation.unknown)
    return context_document(place) | {
        "problem": mutation.original.problem.name,
        "mutants": {"caught": mutation.caught, "exposed": exposed, "unknown": unknown},
        "findings": [*findings, *map(note_document, audit.findings)],
        "saved": list(saved),
        "unknown": [_change(audit, mutant) for mutant in _unknown(audit)],
        "untried": mutation.untried,
        "unfinished": list(audit.unfinished),
        "time_limit": {
            "limit_s": margin.limit,
            "slowest_accepted_s": margin.slowest.seconds,
            "fastest_too_slow_s": margin.too_slow and margin.too_slow.seconds,
            "suggested_s": margin.suggested,
        },
    }


def _verdict(audit: Audit) -> str:
    return "gaps found" if audit.has_gap else "no gap found"


def _unknown(audit: Audit) -> list[Mutant]:
    return sorted((mutant for mutant, _ in audit.mutation.unknown), key=lambda each: each.start)


def _change(audit: Audit, mutant: Mutant) -> dict[str, Any]:
    line, before, after = mutant.diff(encode(audit.mutation.original.solution.source))
    return {"mistake": mutant.mistake, "line": line, "before": before, "after": after}


def _gap_block(audit: Audit, gap: Gap) -> str:
    change = _change(audit, gap.mutant)
    result = replace(gap.failure.result, id="line {line}: {mistake}".format(**change))
    first, rest = failure_block(gap.submission.problem, result).split("\n", 1)
    lines = change["before"], change["after"]
    # A long line is shown from just before the change.
    cut = max(0, common_prefix(*lines) - WIDTH // 2) * (max(map(len, lines)) > WIDTH - 6)
    before, after = (clip("…" * bool(cut) + safe_line(x[cut:]), WIDTH - 6) for x in lines)
    return "\n".join(
        [first, paint(f"    - {before}", "red"), paint(f"    + {after}", "green"), rest]
    )


def _summary(audit: Audit, saved: Sequence[str]) -> list[str]:
    mutation, margin = audit.mutation, audit.margin
    lines = [
        f"{counted(mutation.tried, 'mutant')} on {counted(audit.cases, 'case')}: "
        f"{mutation.caught} caught, {len(mutation.gaps)} exposed, {len(mutation.unknown)} unknown"
    ]
    if mutation.unknown and mutation.original.problem.generates:
        lines.append(f"the unknown ones may be right; {mutation.inputs:,} inputs were made")
    elif mutation.unknown:
        lines.append("with --generator FILE, inputs are searched for that expose the unknown ones")
    if mutation.untried:
        lines.append(f"{mutation.untried:,} more mutants were not judged")
    if audit.unfinished:
        lines.append(f"cut short by --budget: {', '.join(audit.unfinished)}")
    lines.append(f"time limit {duration(margin.limit)}; slowest accepted {_timed(margin.slowest)}")
    if margin.too_slow:
        lines.append(f"fastest that should time out {_timed(margin.too_slow)}")
    if saved:
        lines.append(f"saved {', '.join(saved)}")
    elif mutation.gaps:
        lines.append("--save adds cases that expose these mutants")
    return lines


def _timed(timed: Timed) -> str:
    return f"{'over ' * timed.stopped}{duration(timed.seconds)} ({timed.name})"
