"""`submit` and `matrix` for a terminal of 80 columns."""

import textwrap
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import compress, groupby

from judge.model.languages import LANGUAGES
from judge.model.notes import Note
from judge.model.problem import Problem, Solution
from judge.model.results import CaseResult, Report, Run
from judge.model.verdict import Verdict
from judge.reports.failure import alike_failures, failure_block
from judge.reports.places import places_of
from judge.reports.points import group_columns, groups_table, run_score, skipped_column
from judge.reports.text import (
    WIDTH,
    clip,
    clip_middle,
    duration,
    headline,
    names_with_folders,
    paint,
    paint_verdict,
    paragraph,
    room_beside,
    safe,
    safe_line,
    short_names,
    table,
    width,
    wrap,
)

# The command that runs one case of a solution again.
Rerun = Callable[[Run, str], str]

_FAILURES_SHOWN = 3
_NOTES_SHOWN = 20


def heading(problem: Problem | None, solution: Solution, right: str) -> str:
    left = clip(safe_line(problem.name), 28) + "  " if problem else ""
    room = WIDTH - width(right) - width(left) - 2
    name = paint(clip_middle(safe_line(solution.path.name), room), "bold")
    return f"{left}{name}{' ' * (room - width(name))}  {right}"


def run_report(run: Run, rerun: Rerun, failures_shown: int = _FAILURES_SHOWN) -> str:
    """One solution in full."""
    unchecked = run.unchecked
    counts = [f"{run.tally} passed"] if not unchecked or run.cases[len(unchecked) :] else []
    counts += [f"{len(unchecked)} unchecked"] if unchecked else []
    right = f"{paint_verdict(run.verdict)}  {', '.join(counts)}"
    if run.assumed:
        right += f", assuming {' and '.join(run.assumed)}"
    blocks = [heading(run.problem, run.solution, right)]
    if run.obstacle or not run.problem:
        return "\n\n".join([*blocks, indented(run.obstacle_message)])
    failures = alike_failures(run.failures)
    for first, *alike in failures[:failures_shown]:
        blocks.append(failure_block(run.problem, first, rerun(run, first.id), alike))
    blocks += [failure_block(run.problem, result) for result in unchecked[:failures_shown]]
    if groups := run.groups:
        blocks.append(textwrap.indent(groups_table(groups), "  "))
    notes = []
    if rest := [result for alike in failures[failures_shown:] for result in alike]:
        listed = ", ".join(f"{safe_line(each.id)} {each.verdict}" for each in rest[:10])
        notes.append(clip(f"{len(rest)} more failed: {listed}", WIDTH - 2))
    if skipped := run.skipped:
        notes.append(f"{len(skipped)} not run: {skipped[0].message}")
    usage = f"time {duration(run.time_s)}{' with start-up' * run.with_start_up}"
    usage += f"   memory {run.memory_mb:.1f} MiB"
    if len(run.cases) > 1:
        usage += f"   slowest case {duration(max(case.time_s for case in run.cases))}"
    notes.append(usage if run.score is None else f"score {run_score(run)}   {usage}")
    return "\n\n".join([*blocks, indented("\n".join(notes)) + _profile_hint(run, rerun)])


def _profile_hint(run: Run, rerun: Rerun) -> str:
    slow = next((case for case in run.failures if case.verdict is Verdict.TLE), None)
    language = LANGUAGES.get(run.solution.language)
    if not (slow and language and language.driven):
        return ""
    command = rerun(run, slow.id).replace("judge submit", "judge profile", 1)
    # A hand-in is judged only with its folder, which `profile` does not take.
    return "" if " --hand-ins" in command else f"\n  to see where the time goes:\n    {command}"


def indented(text: str) -> str:
    lines = []
    for line in safe(text).split("\n"):
        # Wrapping a compiler's excerpt would leave its caret under the wrong text.
        lines += [clip(line, WIDTH - 2)] if line.startswith(" ") else wrap(line, WIDTH - 2)
    return "\n".join(f"  {line}".rstrip() for line in lines)


def files_report(runs: Sequence[Run]) -> str:
    """A row for each file, as for a whole class."""
    columns = {
        "problem": [clip(safe_line(run.problem.name), 20) if run.problem else "" for run in runs],
        "verdict": [paint_verdict(run.verdict) for run in runs],
        "passed": [run.tally for run in runs],
        "unchecked": [str(len(run.unchecked) or "") for run in runs],
        "skipped": skipped_column(runs),
        "time": ["" if run.obstacle else duration(run.time_s) for run in runs],
        "score": list(map(run_score, runs)),
    }
    problems = set(columns["problem"]) - {""}
    title = f"{paint(problems.pop(), 'bold')}\n\n" if len(problems) == 1 else ""
    if title:
        del columns["problem"]
    names = names_with_folders([run.solution.path for run in runs])
    with_groups = columns | dict(group_columns(runs))
    if room_beside(with_groups.items()) >= min(16, max(map(width, names))):
        columns = with_groups
    room = min(26, room_beside(columns.items()))
    names = [clip_middle(name, room) for name in names]
    rows = table([("file", names), *columns.items()], right=columns.keys() - {"problem", "verdict"})
    reasons = [
        "\n  ".join(wrap(clip(f"{name}: {first_failure(run)}", 2 * WIDTH), WIDTH - 2))
        for name, run in zip(names, runs, strict=True)
        if run.message
    ]
    accepted = sum(run.verdict is Verdict.AC for run in runs)
    skipped = Counter(case.message for run in runs if not run.obstacle for case in run.skipped)
    reasons += [f"{count} not run: {why}" for why, count in skipped.items()]
    reasons += wrap(start_up_remark(runs), WIDTH)
    parts = [title + rows, "\n".join(reasons).strip(), f"{accepted} of {len(runs)} accepted"]
    return "\n\n".join(filter(None, parts))


def start_up_remark(runs: Sequence[Run]) -> str:
    names = sorted({run.solution.language for run in runs if run.with_start_up})
    titles = ", ".join(LANGUAGES[name].title if name in LANGUAGES else name for name in names)
    return titles and f"A judged time includes start-up in {safe_line(titles)}."


def first_failure(run: Run) -> str:
    """Why it is not accepted, in one line."""
    where = f"{run.failures[0].id}: " if run.failures else ""
    skipped = next((case.message for case in run.cases if case.verdict is Verdict.SKIP), "")
    reason = headline(run.message or skipped).removeprefix(f"{run.solution.path.name}:").strip()
    return safe_line(where + "line " * bool(run.obstacle and reason[:1].isdigit()) + reason)


def matrix_report(runs: Sequence[Run], rerun: Rerun) -> str:
    blocks = [
        _problem_matrix(problem, list(group))
        for problem, group in groupby(runs, key=lambda run: run.problem)
        if problem
    ]
    blocks += [paragraph(remark)] if (remark := start_up_remark(runs)) else []
    surprises = [run for run in runs if not run.as_expected or run.judge_error]
    for run in surprises:
        expected = paint(f"  expected {safe_line(run.expectation)}", "yellow")
        blocks.append(run_report(run, rerun, failures_shown=1).replace("\n", f"\n{expected}\n", 1))
    unbuilt = [run for run in runs if run.obstacle is Verdict.SKIP]
    for message in dict.fromkeys(run.message for run in unbuilt):
        names = ", ".join(run.solution.path.name for run in unbuilt if run.message == message)
        blocks.append(paragraph(safe(f"Skipped {names}: {message}")))
    judged = [run for run in runs if run.verdict is not Verdict.SKIP]
    good = sum(run.as_expected for run in judged)
    summary = f"{good} of {len(judged)} solutions got the verdict they expect"
    blocks.append(paint(summary, "red" if surprises else "green"))
    return "\n\n".join(blocks)


def by_file(run: Run) -> dict[str, Run]:
    """Its part on each test file."""
    files: dict[str, list[CaseResult]] = {}
    for case in run.cases:
        files.setdefault(case.id.partition("/")[0], []).append(case)
    return {file: Run(run.problem, run.solution, cases) for file, cases in files.items()}


def _problem_matrix(problem: Problem, runs: Sequence[Run]) -> str:
    """Solutions by test file. Files that do not fit go on in another table."""
    files = list(map(by_file, runs))
    names = ("solution", [clip_middle(n, 26) for n in short_names([r.solution.path for r in runs])])
    columns = [("verdict", list(map(_overall, runs))), ("score", list(map(run_score, runs)))]
    columns += group_columns(runs)
    for stem in dict.fromkeys(stem for each in files for stem in each):
        cells = [_cell(each.get(stem)) for each in files]
        columns.append((clip_middle(safe_line(stem), 16), cells))
    if any(skipped := skipped_column(runs)):
        columns.append(("skipped", skipped))
    pages = [[names]]
    for header, cells in columns:
        if max(map(width, [header, *cells])) > room_beside(pages[-1]):
            pages.append([names])
        pages[-1].append((header, cells))
    count = max(len(run.cases) for run in runs)
    title = f"{paint(clip(safe_line(problem.name), 60), 'bold')}  {count} case{'s' * (count != 1)}"
    return f"{title}\n" + "\n\n".join(table(_without_empty_rows(page)) for page in pages)


def _without_empty_rows(columns: list[tuple[str, list[str]]]) -> list[tuple[str, list[str]]]:
    """The first column holds only names."""
    filled = list(map(any, zip(*(cells for _, cells in columns[1:]), strict=True)))
    return [(header, list(compress(cells, filled))) for header, cells in columns]


def _overall(run: Run) -> str:
    if run.verdict is Verdict.SKIP:
        return paint_verdict(run.verdict)
    return f"{paint('✓', 'green') if run.as_expected else paint('✗', 'red')} {run.verdict}"


def _cell(run: Run | None) -> str:
    if not run or run.verdict is Verdict.SKIP:
        return paint("-", "dim")
    figure = f"{run.passed}/{len(run.cases)}" if run.failures else duration(run.time_s)
    return f"{paint_verdict(run.verdict)} {figure}"


def notes_text(notes: Sequence[Note]) -> str:
    texts = [f"note: {safe(str(note))}" for note in notes[:_NOTES_SHOWN]]
    texts += [f"{len(notes) - _NOTES_SHOWN} more notes are in --json"] * (len(notes) > _NOTES_SHOWN)
    return paragraph("\n".join(texts), "yellow", hang=2)


def with_footer(text: str, report: Report) -> str:
    """Adds the notes, where the cases came from, the isolation, and how to repeat the run."""
    *places, last = (f"{x} {clip_middle(y, 57 - len(x))}" for x, y in places_of(report))
    lines = [paint(x, "dim") for x in (*places, f"{last}   isolation {report.isolation.level}")]
    lines += [paragraph(missing, "yellow") for missing in report.isolation.missing]
    if report.seeds is not None:
        lines.append(paint(f"--seeds {seeds_text(report.seeds)}", "dim"))
    if report.interrupted:
        lines.append(paint("interrupted: these are the results so far", "yellow"))
    return "\n\n".join(filter(None, [text, notes_text(report.notes), "\n".join(lines)]))


def seeds_text(seeds: Sequence[int]) -> str:
    """As --seeds reads them."""
    return f"{seeds[0]}-{seeds[-1]}" if isinstance(seeds, range) else ",".join(map(str, seeds))
