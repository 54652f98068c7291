"""judge import"""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from judge.cli import options as shared
from judge.cli.output import Exit, emit, read_stdin, remark, warn
from judge.cli.progress import progress_bar
from judge.model.errors import InputError, display_path
from judge.model.notes import Note, NoteKind
from judge.model.values import some
from judge.reports.failure import shell_command
from judge.reports.terminal import notes_text
from judge.reports.text import counted, paint, paragraph, safe_line
from judge.workspace.folders import Workspace
from judge.workspace.loaded import Loaded

if TYPE_CHECKING:
    from judge.importing.archive import Summary


@shared.command("import")
@click.argument("source", type=click.Path(allow_dash=True))
@click.option("--name", help="The problem's name. Default: by its class, or its folder.")
@click.option("--time-limit", type=shared.SECONDS, help="In place of the source's own.")
@click.option("--memory-limit", type=shared.SIZE, help="In place of its own.")
@click.option("--skip-unclear", is_flag=True, help="Leave out examples that cannot be read.")
def command(source: str, **choices: Any) -> Exit:
    """Add a problem from a statement, tests or a package.

    SOURCE is a LeetCode or TopCoder statement (a file, or - to paste one), a page's samples,
    a folder or zip of tests, a solution with its tests beside it, a Kattis, Polygon or Library
    Checker package, a folder with many statements and packages, or a benchmark's DATASET#TASK.
    Nothing is overwritten.

    \b
    Examples:
      judge import TwoPlanks.html
      judge import archive/
    """
    # The HTML parser is slow to load, and `judge --help` loads this module.
    from judge.formats.table import MAX_STATEMENT_MIB
    from judge.importing.adding import Choices
    from judge.importing.archive import Summary
    from judge.importing.importing import import_source

    workspace = shared.current_workspace()
    if workspace.bundled:
        raise InputError(
            "there is no workspace here to import into.\n"
            "Make one with `judge init DIR` (or an empty one with `mkdir problems`), "
            "then run this in it or pass -C DIR."
        )
    if source == "-" and os.isatty(0):
        warn("paste the statement, then press Ctrl-D on a new line", "import")
    content = read_stdin(MAX_STATEMENT_MIB) if source == "-" else Path(source)
    with progress_bar("importing") as progress:
        result = import_source(content, workspace, Choices(**choices), progress)
    if isinstance(result, Summary):
        return _show_all(result)
    emit(_summary(result, Workspace(workspace.root)))
    if notes := (*result.problem.notes, *result.remarks):
        remark(notes_text(notes))
    return Exit.OK


def _show_all(summary: "Summary") -> Exit:
    """What bears on a verdict is said for each problem, and the rest is counted."""
    for problem in (loaded.problem for loaded in summary.imported):
        for note in problem.notes:
            remark(notes_text([Note(note.kind, f"{problem.name}: {note.message}")]))
    for failure in summary.failures:
        warn(str(failure).partition("\n")[0], "error")
    remarked = [loaded.problem.name for loaded in summary.imported if loaded.remarks]
    lists = {
        "skipped as repeats": summary.repeats,
        "numbered, since another problem had the name": summary.renamed,
        "links that lead outside or nowhere, not followed": summary.links,
        "tests of no problem, left out; --name makes one of them": summary.tests,
        "with more notes, kept in problems/NAME/import.txt": remarked,
    }
    headline = f"Imported {counted(len(summary.imported), 'problem')}"
    headline += f", skipped {counted(len(summary.repeats), 'repeat')}" if summary.repeats else ""
    emit(paint(headline + f"; {len(summary.failures)} failed" * bool(summary.failures), "bold"))
    for label, names in lists.items():
        if names:
            emit(paragraph(safe_line(f"  {label}: {some(names, 20)}"), hang=2))
    return Exit.BAD_INPUT if summary.failures else Exit.OK


def _summary(loaded: Loaded, workspace: Workspace) -> str:
    problem = workspace.problem(loaded.problem.name)
    limits, cases = problem.limits, len(workspace.entries(problem))
    facts = {
        **({} if problem.is_program else problem.interface.facts()),
        "limits": f"{limits.time:g} s and {limits.memory:g} MiB",
        "tolerance": f"{problem.tolerance:g}" if problem.tolerance else "",
        "problem": display_path(problem.folder),
        "cases": f"{cases} in {display_path(workspace.cases_folder(problem))}",
    }
    if loaded.solutions:
        solutions = display_path(workspace.root / "solutions" / problem.name)
        facts["solutions"] = f"{len(loaded.solutions)} in {solutions}"
    if any(note.kind is NoteKind.SEVERAL_ANSWERS for note in problem.notes):
        facts["to write"] = display_path(problem.folder / "validator.py")
    elsewhere = ["-C", str(folder)] if (folder := shared.workspace_folder()) else []
    verb = "matrix" if loaded.solutions else "new"
    facts["next"] = shell_command(["judge", verb, problem.name, *elsewhere])
    lines = [f"Imported {paint(safe_line(problem.name), 'bold')}"]
    lines += [f"  {paint(key.ljust(9), 'dim')}  {safe_line(x)}" for key, x in facts.items() if x]
    return "\n".join(lines)
