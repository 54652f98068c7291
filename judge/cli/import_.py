"""judge import"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from judge.cli import options as shared
from judge.cli.output import Exit, emit, warn
from judge.cli.progress import progress_bar
from judge.model.errors import InputError, display_path
from judge.model.problem import MIB
from judge.model.quantities import parse_mebibytes
from judge.reports.failure import shell_command
from judge.reports.import_summary import import_summary
from judge.reports.text import WIDTH, paint, safe, safe_line, wrap
from judge.workspace.folders import Workspace
from judge.workspace.rules_file import RULES_FILE

if TYPE_CHECKING:
    from judge.formats.draft import Draft
    from judge.importing.archive import Summary


@click.command("import")
@click.argument("source", type=click.Path(exists=True, allow_dash=True))
@click.option("--name", help="The problem's name. Default: by its class, or its folder.")
@click.option("--time-limit", type=shared.SECONDS, help="In place of the source's own.")
@click.option(
    "--memory-limit", type=shared.Parsed("size", parse_mebibytes), help="In place of its own."
)
@click.option("--skip-unclear", is_flag=True, help="Leave out examples that cannot be read.")
@shared.workspace_option
def command(source: str, folder: Path | None, **choices: Any) -> Exit:
    """Add a problem from a statement, tests or a package.

    SOURCE is a TopCoder statement (a file, or - to paste one), a folder or zip of .in files
    with .out or .ans answers, a Kattis or Polygon package, or a folder with many statements
    and packages. Nothing is overwritten.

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
    content = _read_stdin(MAX_STATEMENT_MIB) if source == "-" else Path(source)
    with progress_bar("importing") as progress:
        result = import_source(content, workspace, Choices(**choices), progress)
    if isinstance(result, Summary):
        if result.whole:
            emit(_summary(result.whole, Workspace(workspace.root)))
        return _show_all(result)
    emit(_summary(result, Workspace(workspace.root)))
    for warning in (*result.cautions, *result.warnings):
        _warn_wrapped(warning)
    return Exit.OK


def _warn_wrapped(text: str) -> None:
    warn("\n".join(wrap(safe(f"warning: {text}"), WIDTH, hang=2)).removeprefix("warning: "))


def _show_all(summary: "Summary") -> Exit:
    """What may make a verdict wrong is said in full for each problem, and the rest is counted."""
    drafts = summary.imported
    for draft in drafts:
        for caution in draft.cautions:
            _warn_wrapped(f"{draft.name}: {caution.splitlines()[0].rstrip(':')}")
    if whole := summary.whole:
        _warn_wrapped(
            f"{whole.name} has every .in file under the folder as a case. The folder also holds "
            "statements of several problems, so those cases may not belong together."
        )
    # A folder of tests that is imported is a success, whatever else lies in it.
    failed = summary.failures and not whole
    for failure in summary.failures:
        warn(str(failure).partition("\n")[0], "error" if failed else "warning")
    notes = {
        "skipped as repeats": summary.repeats,
        "numbered, since another problem had the name": summary.renamed,
        "links that lead outside or nowhere, not followed": summary.links,
        "with warnings, kept in problems/NAME/import.txt": [x.name for x in drafts if x.warnings],
    }
    emit(import_summary(len(drafts), len(summary.repeats), len(summary.failures), notes))
    return Exit.BAD_INPUT if failed else Exit.OK


def _read_stdin(most_mib: int) -> bytes:
    if sys.stdin is None:
        raise InputError("there is no standard input to read")
    if sys.stdin.isatty():
        warn("paste the statement, then press Ctrl-D on a new line", "import")
    content = sys.stdin.buffer.read(most_mib * MIB + 1)
    if len(content) > most_mib * MIB:
        raise InputError(f"standard input is larger than a statement's limit of {most_mib} MiB")
    return content


def _summary(draft: "Draft", workspace: Workspace) -> str:
    problem = workspace.problem(draft.name)
    limits, cases = problem.limits, len(workspace.entries(problem))
    facts = {
        **(problem.interface.facts() if problem.class_name else {}),
        "limits": f"{limits.time:g} s and {limits.memory:g} MiB",
        "tolerance": f"{problem.tolerance:g}" if problem.tolerance else "",
        "problem": display_path(problem.folder),
        "cases": f"{cases} in {display_path(workspace.cases_folder(problem))}",
    }
    if draft.solutions:
        solutions = display_path(workspace.root / "solutions" / problem.name)
        facts["solutions"] = f"{len(draft.solutions.keys() - {RULES_FILE})} in {solutions}"
    elsewhere = ["-C", str(folder)] if (folder := shared.workspace_folder()) else []
    verb = "matrix" if draft.solutions else "new"
    facts["next"] = shell_command(["judge", verb, problem.name, *elsewhere])
    lines = [f"Imported {paint(safe_line(problem.name), 'bold')}"]
    lines += [f"  {paint(key.ljust(9), 'dim')}  {safe_line(x)}" for key, x in facts.items() if x]
    for remark in draft.remarks:
        lines += wrap(safe(remark), WIDTH, hang=2)
    return "\n".join(lines)
