"""An import from start to end: of one problem, or of all that a folder holds."""

from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path

from judge.formats import table
from judge.formats.draft import Draft, Request
from judge.formats.tree import Tree, open_tree
from judge.importing import install
from judge.importing.adding import Choices, add_problem, as_input_errors
from judge.importing.archive import Summary, import_all, package_folders
from judge.importing.statements import read_statement, without_tests
from judge.model.errors import InputError
from judge.running.execution import Progress
from judge.workspace.folders import Workspace
from judge.workspace.pairs import find_pairs


def import_source(
    source: Path | bytes, workspace: Workspace, choices: Choices, progress: Progress | None = None
) -> Draft | Summary:
    """`source` is a file or a folder, or the bytes of a statement."""
    with as_input_errors(), ExitStack() as opened:
        install.clear_abandoned(workspace)
        request = choices.request(workspace)
        if isinstance(source, bytes) or not table.is_tree(source):
            draft = table.read_source(source, request, opened)
        else:
            tree = opened.enter_context(open_tree(table.top_of(source)))
            single = _read_as_one(tree, request)
            # With --name, one problem is meant.
            if not choices.name and (not single or _holds_other_problems(tree, request)):
                tests = single if single and _is_folder_of_tests(tree) else None
                summary = import_all(tree, workspace, choices, progress, tests)
                if summary.found:
                    return summary
            draft = single or table.read_tree(tree, request)
        add_problem(draft, workspace, choices, progress)
        return draft


def _read_as_one(tree: Tree, request: Request) -> Draft | None:
    """A package or a folder of .in files makes one problem, whatever statements lie in it."""
    if table.tree_format(tree).is_package:
        return table.read_tree(tree, request)
    if package_folders(tree) or not any(name.lower().endswith(".in") for name in tree.files):
        return None
    try:
        return table.read_tree(tree, request)
    except InputError:
        return None  # it is raised again if there are no statements either


def _holds_other_problems(tree: Tree, request: Request) -> bool:
    """One statement among tests is taken to be theirs. Several cannot all be."""
    if table.tree_format(tree).is_package:
        return False
    names: set[str] = set()
    for file in without_tests(tree).files:
        with suppress(InputError, OSError):
            if draft := read_statement(tree, file, replace(request, with_generator=False)):
                names.add(draft.name)
        if len(names) > 1:
            return True
    return False


def _is_folder_of_tests(tree: Tree) -> bool:
    """By the first release's rule, which scripts may rely on: each .in has an .out or .ans."""
    answered = {
        pair.input
        for pair in find_pairs(tree.files)
        if any(answer.lower().endswith((".out", ".ans")) for answer in pair.answers)
    }
    return all(name in answered for name in tree.files if name.lower().endswith(".in"))
