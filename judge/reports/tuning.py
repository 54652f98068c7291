"""`tune` for the terminal, as JSON and as a page."""

import shlex
from collections.abc import Iterator
from contextlib import suppress

from judge.reports.axes import Axis, choice_axis, linear_axis, log_axis
from judge.reports.html_report import page_values
from judge.reports.json_report import Document, context_document, note_document
from judge.reports.page import render_page
from judge.reports.terminal import heading, indented, with_footer
from judge.reports.text import counted, decimals, duration, headline, safe_line, score_text
from judge.tuning.parameters import Knob
from judge.tuning.tune import Tuning

_GOALS = {1: "the highest score", -1: "the lowest score", 0: "the least time"}


def _summary(tuning: Tuning) -> str:
    resumed = f" ({tuning.resumed:,} resumed)" if tuning.resumed else ""
    return f"{counted(tuning.trials.count, 'trial')}{resumed} for {_GOALS[tuning.sign]}"


def _flags(tuning: Tuning) -> str:
    return safe_line(" ".join(f"--env {shlex.quote('='.join(pair))}" for pair in tuning.best))


def _findings(tuning: Tuning) -> Iterator[str]:
    (default, best), gain = tuning.report.runs, tuning.gain
    if not best.cases:
        yield "These are the best so far, and are not checked." if tuning.best else "No trial ran."
        yield from ["The same command resumes the search."] * tuning.report.interrupted
        return
    show = score_text if tuning.sign else duration
    new, old = ("no mean" if x is None else show(x) for x in map(tuning.mean, (best, default)))
    yield f"On {counted(len(best.cases), 'case')} kept back: {new}, and {old} with the defaults."
    if gain:
        digits = decimals([0, 100 * gain.value], 1)
        ends = " to ".join(f"{end:+.{digits}%}" for end in gain.interval or ())
        yield f"The gain is {gain.value:+.{digits}%}{ends and f' (95% interval {ends})'}."
    for who, run in (("The defaults", default), ("These values", best)):
        for first in run.failures[:1]:
            how = safe_line(f"{first.id} is {first.verdict}: {headline(first.message)}")
            yield f"{who} fail {len(run.failures)} of those cases. {how}"
    if any(case.unchecked for case in best.cases):
        yield "Nothing checked some answers, so these values may give wrong ones."
    if tuning.is_clear:
        yield "These values are clearly better than the defaults."
    elif tuning.trials.all_alike:
        yield "No value changed any score. Does the solution read them from its environment?"
    elif gain and gain.value < 0 and gain.excludes(0):
        yield "The defaults are clearly better: keep them."
    else:
        yield "The gain is not clear. More cases, or a larger --budget, may tell."


def tuning_report(tuning: Tuning) -> str:
    run = tuning.report.runs[0]
    blocks = [
        heading(run.problem, run.solution, _summary(tuning)),
        f"  {_flags(tuning)}".rstrip(),
        indented("\n".join(_findings(tuning))),
    ]
    return with_footer("\n\n".join(filter(None, blocks)), tuning.report)


def tuning_document(tuning: Tuning) -> Document:
    (default, best), gain, trials = tuning.report.runs, tuning.gain, tuning.trials
    return {
        "best": {name: _typed(text) for name, text in tuning.best},
        "score": tuning.mean(best),
        "default_score": tuning.mean(default),
        "trials": trials.count,
        "runs": sum(map(len, trials.scores.values())) + 2 * len(best.cases),
        "gain": gain and gain.value,
        "gain_ci": gain and gain.interval,
        "clear": tuning.is_clear,
        "kept_back": [case.id for case in best.cases],
        "notes": list(map(note_document, tuning.report.notes)),
        **context_document(tuning.report),
    }


def _typed(text: str) -> object:
    """A number, if it is written back as the same text."""
    for kind in (int, float):
        with suppress(ValueError):
            if repr(kind(text)) == text:
                return kind(text)
    return text


def tuning_page(tuning: Tuning) -> str:
    estimates = tuning.trials.estimates()
    default, ordered = estimates.pop((), None), sorted(estimates.values())
    # The worst few lie on the bottom edge, or they would squeeze the rest into a line.
    shown = [*ordered[len(ordered) // 10 :], *([] if default is None else [default])]
    return render_page(
        "tuning.html",
        **page_values(tuning.report, declared=False, rerun=lambda *_: ""),
        tuning=tuning,
        summary=_summary(tuning),
        flags=_flags(tuning),
        findings=list(_findings(tuning)),
        estimates=estimates,
        default=default,
        score_axis=linear_axis(shown, lambda value: f"{100 * value:.8g}%"),
        axes={knob: _axis(knob) for knob in tuning.trials.knobs},
    )


def _axis(knob: Knob) -> Axis:
    if knob.kind is str:
        return choice_axis(knob.values)
    return (log_axis if knob.log else linear_axis)(knob.values, "{:.8g}".format)
