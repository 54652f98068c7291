"""Relative scores in `compare`'s terminal report, JSON and page."""

from collections.abc import Sequence
from typing import Any

from judge.reports.relative_plots import relative_plots
from judge.reports.text import decimals, paragraph, safe_line, short_names, table
from judge.timing.comparison import Comparison
from judge.timing.relative import CaseScore, Relative, relative_scores

_LOSSES_NAMED = 3
_ROWS_IN_PAGE = 1000


def _relatives(comparison: Comparison) -> list[Relative]:
    runs = [each.run for each in comparison.standings]
    return relative_scores(runs, comparison.problem.scoring.sign)


def _players(comparison: Comparison) -> list[tuple[str, Relative]]:
    """The best first. Games that are only won or lost say all in their win rates."""
    names = short_names([each.run.solution.path for each in comparison.standings])
    players = [each for each in zip(names, _relatives(comparison), strict=True) if each[1].cases]
    players.sort(key=lambda each: -mean.value if (mean := each[1].mean) else 1)
    return [] if comparison.win_or_lose and comparison.scored else players


def _summary(players: Sequence[tuple[str, Relative]]) -> dict[str, list[str]]:
    """A table's columns. A lone player is the best on every case, which says nothing."""
    rows = [(name, x, mean) for name, x in players if len(players) > 1 and (mean := x.mean)]
    share = f"{{:.{decimals([100, *(100 * mean.value for *_, mean in rows)], 2)}%}}".format
    return {
        "solution": [name for name, *_ in rows],
        "relative score": [share(mean.value) for *_, mean in rows],
        "95% interval": [" to ".join(map(share, mean.interval or ())) for *_, mean in rows],
        "best on": [f"{sum(c.relative == 1 for c in x.cases)}/{len(x.cases)}" for _, x, _ in rows],
        "loses most on": [", ".join(map(_loss, x.worst[:_LOSSES_NAMED])) for _, x, _ in rows],
    }


def _digits(cases: Sequence[CaseScore]) -> int:
    return decimals([100, *(100 * (case.relative or 0) for case in cases)], 1)


def _loss(case: CaseScore) -> str:
    how = case.result.verdict if case.score is None else f"{case.relative:.{_digits([case])}%}"
    return f"{safe_line(case.result.id)} ({how})"


def relative_blocks(comparison: Comparison) -> list[str]:
    columns = _summary(_players(comparison))
    losses = zip(columns["solution"], columns.pop("loses most on"), strict=True)
    said = "\n".join(f"{name} loses most on {cases}." for name, cases in losses if cases)
    return [table(columns.items(), ("relative score", "best on")), paragraph(said, "dim", hang=2)]


def relative_fields(comparison: Comparison) -> list[dict[str, Any]]:
    """For each entry of the JSON's ranking."""
    return [
        {
            "relative_score": (mean := player.mean) and mean.value,
            "relative_score_ci": mean and mean.interval,
            "loses_most": [case.result.id for case in player.worst],
            "cases": [
                {
                    "id": case.result.id,
                    "verdict": case.result.verdict.value,
                    "score": case.score,
                    "best_score": case.best,
                    "relative_score": case.relative,
                }
                for case in player.cases
            ],
        }
        for player in _relatives(comparison)
    ]


def relative_panels(comparison: Comparison) -> dict[str, Any]:
    """What relative_scores.html needs. Of very many cases, it gets those with the widest gaps."""
    players = _players(comparison)
    rows = list(zip(*(player.cases for _, player in players), strict=True))
    shown = rows
    if len(rows) > _ROWS_IN_PAGE:
        shown = sorted(rows, key=lambda row: min(c.relative or 0 for c in row))[:_ROWS_IN_PAGE]
    return {
        "summary": _summary(players),
        "names": [name for name, _ in players],
        "rows": [(row, _digits(row)) for row in shown],
        "plots": relative_plots(rows),
        "unshown": len(rows) - len(shown),
    }
