"""`compare` for a terminal of 80 columns."""

from collections.abc import Sequence

from judge.reports.compare_growth import growth_text, sizes_text
from judge.reports.compare_wording import Wording
from judge.reports.points import run_score
from judge.reports.relative_scores import relative_blocks
from judge.reports.terminal import first_failure
from judge.reports.text import (
    NAME_WIDTH,
    WIDTH,
    clip,
    clip_middle,
    paint,
    paint_verdict,
    paragraph,
    room_beside,
    safe_line,
    table,
    width,
)
from judge.timing.comparison import Comparison, Standing
from judge.timing.growth_fit import GrowthKind

_LEFT_ALIGNED = {"95% interval", "result", "growth", "sizes"}


def comparison_report(comparison: Comparison) -> str:
    words, ranked = Wording(comparison), comparison.ranked
    title = f"{paint(clip(safe_line(comparison.problem.name), 60), 'bold')}  {words.method()}"
    blocks = [title if width(title) <= WIDTH else title.replace("m  ", "m\n", 1)]
    blocks.append(paragraph(words.winner(), "bold"))
    if comparison.scored:
        blocks += _score_tables(ranked, words)
    blocks += relative_blocks(comparison)
    if ranked:
        blocks += _time_tables(comparison, words)
    if comparison.unranked:
        blocks.append(_unranked(comparison.unranked, words))
    blocks += map(paragraph, words.notes())
    return "\n\n".join(filter(None, blocks))


def _score_tables(ranked: Sequence[Standing], words: Wording) -> list[str]:
    scores = [each.score for each in ranked if each.score]
    own = {
        words.score_label: [words.score(score.mean) for score in scores],
        "95% interval": [words.score_interval(score.mean) for score in scores],
        "failed": [paint(str(n), "red") if (n := len(x.run.failures)) else "0" for x in ranked],
    }
    paired = {
        "difference": [words.score(score.gain, "+") for score in scores],
        "95% interval": [words.score_interval(score.gain, "+") for score in scores],
        "result": [_finding(each, words) for each in ranked],
    }
    second = _table(ranked, words, paired) if any(score.gain for score in scores) else ""
    return [_table(ranked, words, own, placed=True), second]


def _time_tables(comparison: Comparison, words: Wording) -> list[str]:
    ranked = comparison.ranked
    times = {
        "time": [words.time(each) for each in ranked],
        " ": [paint("cold", "yellow") if each.time and each.time.cold else "" for each in ranked],
        "ratio": [words.ratio(each) for each in ranked],
        "95% interval": [words.ratio_interval(each) for each in ranked],
    }
    grown = any(each.growth.kind is not GrowthKind.UNMEASURED for each in ranked)
    costs = {
        "points": [
            run_score(each.run) if each.run.groups else "" for each in ranked if not each.score
        ],
        "start-up": [words.start(each) for each in ranked],
        "load": [words.load(each) for each in ranked],
        "memory": [f"{each.run.memory_mb:.1f} MiB" for each in ranked],
    }
    growth = {
        "growth": [growth_text(each.growth) for each in ranked if grown],
        "sizes": [sizes_text(each.growth) for each in ranked],
    }
    if comparison.scored:
        return [_table(ranked, words, columns) for columns in (times | costs, growth)]
    findings = {"result": [_finding(each, words) for each in ranked]}
    return [
        _table(ranked, words, times | findings, placed=True),
        _table(ranked, words, costs | growth),
    ]


def _finding(standing: Standing, words: Wording) -> str:
    finding = words.finding(standing)
    if not standing.differs:
        return finding and paint(finding, "dim")
    return paint(finding, "green" if words.is_better(standing) else "red")


def _unranked(standings: Sequence[Standing], words: Wording) -> str:
    columns = {
        "not ranked": [clip_middle(words.name(each), NAME_WIDTH) for each in standings],
        "verdict": [paint_verdict(each.run.verdict) for each in standings],
        "score": [run_score(each.run) if each.run.groups else "" for each in standings],
    }
    reasons = [clip(first_failure(each.run), room_beside(columns.items())) for each in standings]
    return table([*columns.items(), ("reason", reasons)])


def _table(
    ranked: Sequence[Standing], words: Wording, columns: dict[str, list[str]], placed: bool = False
) -> str:
    if not any(map(any, columns.values())):
        return ""
    places = [str(each.place) for each in ranked if placed and len(ranked) > 1]
    whole = {"#": places, "solution": list(map(words.name, ranked)), **columns}
    return table(whole.items(), right={"#", *columns} - _LEFT_ALIGNED)
