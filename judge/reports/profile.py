"""`profile` for a terminal, as JSON and as a web page."""

from typing import Any

from judge.model.profile import Profile
from judge.model.results import CaseResult, Run
from judge.model.verdict import Verdict
from judge.reports.page import render_page
from judge.reports.terminal import heading, indented
from judge.reports.text import (
    WIDTH,
    clip,
    clip_middle,
    counted,
    duration,
    paint,
    paint_verdict,
    safe_line,
    width,
)

_SHOWN = 12
_LEAST_SHARE = 0.01
_FEW_SAMPLES = 100


def profile_document(case: CaseResult, profile: Profile) -> dict[str, Any]:
    return {"format": 1, "case": case.id, "lines": [hot._asdict() for hot in profile.lines]}


def profile_report(run: Run, case: CaseResult, profile: Profile) -> str:
    name = clip_middle(safe_line(case.id), 24)
    right = f"{name}  {paint_verdict(case.verdict)}  {duration(case.time_s)}"
    shown = [hot for hot in profile.lines[:_SHOWN] if hot.share >= _LEAST_SHARE]
    places = [f"{clip_middle(safe_line(hot.file), 20)}:{hot.line}" for hot in shown]
    room = max(map(width, places), default=0)
    rows = [
        f"  {paint(f'{hot.share:4.0%}', 'bold')}  {paint(place, 'dim')}"
        f"{' ' * (room - width(place))}  "
        f"{clip(safe_line(profile.text_of(hot).expandtabs(4)), WIDTH - room - 10)}"
        for hot, place in zip(shown, places, strict=True)
    ]
    if rest := profile.lines[len(shown) :]:
        share = sum(hot.share for hot in rest)
        rows.append(paint(f"  {share:4.0%}  {counted(len(rest), 'other line')}", "dim"))
    blocks = [heading(run.problem, run.solution, right), "\n".join(rows)]
    return "\n\n".join(filter(None, [*blocks, indented("\n".join(_notes(case, profile)))]))


def profile_page(run: Run, case: CaseResult, profile: Profile) -> str:
    return render_page(
        "profile.html",
        run=run,
        case=case,
        profile=profile,
        hottest=profile.lines[:_SHOWN],
        files=list(dict.fromkeys([*list(profile.sources)[:1], *(x.file for x in profile.lines)])),
        shares={(hot.file, hot.line): hot.share for hot in profile.lines},
        notes=_notes(case, profile),
    )


def _notes(case: CaseResult, profile: Profile) -> list[str]:
    runs = counted(profile.runs, "run")
    if not profile.samples:
        return [f"No sample fell in its own code in {runs}. It is very quick here, or it waits."]
    notes = [f"{counted(profile.samples, 'sample')} in {runs}. A line includes its library calls."]
    if case.verdict is Verdict.TLE:
        notes.append("This is up to the time limit. A higher --time-limit shows what follows.")
    if profile.samples < _FEW_SAMPLES:
        notes.append("With so few samples the shares are rough. A larger case tells more.")
    return notes
