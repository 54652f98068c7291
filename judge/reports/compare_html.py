"""`compare` as a self-contained web page."""

from collections.abc import Sequence

from judge.reports.axes import linear_axis, log_axis
from judge.reports.compare_growth import growth_text
from judge.reports.compare_wording import TIMES, Wording
from judge.reports.html_report import page_values
from judge.reports.page import render_page
from judge.reports.relative_scores import relative_panels
from judge.reports.terminal import Rerun, first_failure
from judge.reports.text import duration
from judge.timing.comparison import Comparison
from judge.timing.intervals import Estimate


def comparison_page(comparison: Comparison, rerun: Rerun) -> str:
    ranked = comparison.ranked
    ratios = [each.ratio for each in ranked if each.ratio and not each.ratio_is_bound]
    gains = [each.score.gain for each in ranked if each.score and each.score.gain]
    points = [point for each in ranked for point in each.growth.points]
    percent = comparison.win_or_lose
    return render_page(
        "compare.html",
        **page_values(comparison.report, declared=False, rerun=rerun),
        comparison=comparison,
        words=Wording(comparison),
        first_failure=first_failure,
        growth_text=growth_text,
        relative=relative_panels(comparison),
        ratio_axis=log_axis([0.98, 1.02, *_ratio_range(ratios)], lambda v: f"{v:g}{TIMES}"),
        gain_axis=linear_axis(
            [0, *_ends(gains)], lambda v: f"{100 * v:g}%" if percent else f"{v:g}"
        ),
        size_axis=log_axis([size for size, _ in points], lambda v: f"{v:,.8g}"),
        time_axis=log_axis([seconds for _, seconds in points], duration),
    )


def _ends(estimates: Sequence[Estimate]) -> list[float]:
    return [end for each in estimates for end in (each.value, *(each.interval or ()))]


def _ratio_range(ratios: Sequence[Estimate]) -> list[float]:
    """One very wide interval should not squeeze all the rest into a dot."""
    return [
        min(max(end, each.value / 10), each.value * 10) for each in ratios for end in _ends([each])
    ]
