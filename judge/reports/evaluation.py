"""What `judge evaluate` found, as a JSON document, and from that as text, CSV and a page."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path
from statistics import fmean
from typing import Any

from judge.evaluating.evaluation import Evaluations
from judge.evaluating.scores import Evaluation, difference, interval
from judge.model.errors import display_path
from judge.model.verdict import Verdict
from judge.reports.csv_report import csv_text
from judge.reports.json_report import Document
from judge.reports.page import render_page
from judge.reports.text import clip_middle, counted, paint, paragraph, safe_line, short_names, table

_OWN = "its own solutions"
_PARTS = {"base": "base inputs", "sampled": "tasks with samples"}
_DIFFICULTIES = ["easy", "introductory", "medium", "interview", "hard", "competition"]


def evaluation_document(found: Evaluations) -> Document:
    shared = set.intersection(*(set(each.shares["all"]) for each in found.each))
    k = min(shared, default=0)
    ranked = sorted(found.each, key=lambda each: -each.mean(k))
    entries = [
        _entry(each, found.tasks) | {"rank": 1 + sum(x.mean(k) > each.mean(k) for x in ranked)}
        for each in found.each
    ]
    differences = [
        {"first": _name(a), "second": _name(b), "k": k}
        | dict(zip(("difference", "p"), difference(a, b, k), strict=True))
        for k in sorted(shared)
        for a, b in combinations(ranked, 2)
    ]
    return {
        "dataset": display_path(found.dataset),
        "isolation": found.isolation.level,
        "isolation_missing": list(found.isolation.missing),
        "evaluations": entries,
        "differences": differences,
    }


def _name(each: Evaluation) -> str | None:
    return display_path(each.samples.path) if each.samples.path else None


def _entry(each: Evaluation, tasks: int) -> Document:
    parts = {part: _scores(shares) for part, shares in each.shares.items()}
    levels = {x.partition(" ")[2]: parts.pop(x) for x in list(parts) if x.startswith("difficulty")}
    order = {level: at for at, level in enumerate(_DIFFICULTIES)}
    return {
        "samples": _name(each),
        **parts.pop("all"),
        "tasks": tasks,
        "judged": each.verdicts.total(),
        "resumed": each.samples.resumed,
        "fewest_samples": each.fewest,
        "tasks_without_samples": each.missing,
        "verdicts": {x.value: each.verdicts[x] for x in Verdict if each.verdicts[x]},
        **parts,
        "by_difficulty": dict(sorted(levels.items(), key=lambda x: (order.get(x[0], 99), x[0]))),
    }


def _scores(shares: Mapping[int, Mapping[str, float]]) -> Document:
    return {
        "tasks": max(map(len, shares.values()), default=0),
        "pass_at_k": {str(k): fmean(x.values()) for k, x in shares.items()},
        "intervals": {str(k): interval(x.values()) for k, x in shares.items()},
    }


def _parts(document: Document) -> Iterator[tuple[Document, str, Document]]:
    """Each file, the best first, with each part of the tasks or inputs that has its own score."""
    for entry in sorted(document["evaluations"], key=lambda entry: entry["rank"]):
        yield entry, "", entry
        yield from ((entry, label, entry[key]) for key, label in _PARTS.items() if key in entry)
        yield from ((entry, *each) for each in entry["by_difficulty"].items())


def _ks(document: Document) -> list[str]:
    return sorted({k for entry in document["evaluations"] for k in entry["pass_at_k"]}, key=int)


def _columns(document: Document) -> list[tuple[str, list[str]]]:
    def score(part: Document, k: str) -> str:
        if k not in part["pass_at_k"]:
            return ""
        low, high = (100 * x for x in part["intervals"][k])
        return f"{part['pass_at_k'][k]:.1%} ({low:.1f}-{high:.1f})"

    rows = list(_parts(document))
    paths = [Path(entry["samples"] or _OWN) for entry, _, _ in rows]
    named = zip(rows, short_names(paths), strict=True)
    names = [f"· {label}" if label else name for (_, label, _), name in named]
    return [
        ("samples", [clip_middle(safe_line(name), 30) for name in names]),
        ("tasks", [f"{part['tasks']:,}" for _, _, part in rows]),
        *((f"pass@{k}", [score(part, k) for _, _, part in rows]) for k in _ks(document)),
    ]


def _sentences(document: Document, ks: Sequence[int]) -> Iterator[str]:
    for entry in document["evaluations"]:
        counts = ", ".join(f"{count:,} {verdict}" for verdict, count in entry["verdicts"].items())
        said = [f"{entry['samples'] or _OWN}: {counts}."]
        if entry["resumed"]:
            said += [f"Taken from the earlier results: {entry['resumed']:,}."]
        if missing := entry["tasks_without_samples"]:
            some = ", ".join(missing[:3]) + ", …" * bool(missing[3:])
            said += [f"Scored 0 for having no samples: {counted(len(missing), 'task')} ({some})."]
        if left_out := [x for x in ("JE", "SKIP") if x in entry["verdicts"]]:
            said += [f"The scores leave out each {' and '.join(left_out)}."]
        if too_large := [k for k in ks if k > entry["fewest_samples"]]:
            few = counted(entry["fewest_samples"], "sample")
            said += [f"There is no pass@{too_large[0]}, since a task has only {few}."]
        yield " ".join(said)
    for each in document["differences"]:
        verdict = "a real gap" if each["p"] < 0.05 else "may be chance"
        p = "p < 0.001" if each["p"] < 0.001 else f"p = {each['p']:.3f}"
        gap = f"{100 * each['difference']:+.1f} points of pass@{each['k']}"
        yield f"{each['first']} against {each['second']}: {gap}, {p} ({verdict})."
    yield from document["isolation_missing"]


def evaluation_text(document: Document, ks: Sequence[int]) -> str:
    """`ks` are those that the user asked for."""
    title, scores = safe_line(document["dataset"]), table(_columns(document), ["tasks"])
    said = paragraph("\n".join(map(safe_line, _sentences(document, ks))), hang=2)
    footer = f"95% intervals in brackets   isolation {document['isolation']}"
    return f"{paint(title, 'bold')}\n{scores}\n\n{said}\n\n{paint(footer, 'dim')}"


def evaluation_csv(document: Document) -> str:
    ks = _ks(document)
    scores = [f"pass@{k}{end}" for k in ks for end in ("", "_low", "_high")]
    rows: list[list[Any]] = [["samples", "part", "tasks", *scores, "without_samples", *Verdict]]
    for entry, label, part in _parts(document):
        rows.append([entry["samples"] or _OWN, label or "all", part["tasks"]])
        for k in ks:
            rows[-1] += [part["pass_at_k"].get(k), *part["intervals"].get(k, (None, None))]
        counts = [entry["verdicts"].get(x, 0) for x in Verdict]
        rows[-1] += [None if label else x for x in (len(entry["tasks_without_samples"]), *counts)]
    return csv_text(rows)


def evaluation_page(document: Document, ks: Sequence[int]) -> str:
    shown = {"columns": dict(_columns(document)), "sentences": _sentences(document, ks)}
    return render_page("evaluation.html", **document, **shown)
