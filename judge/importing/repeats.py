"""Whether a draft is a problem that the workspace already has."""

import re
from pathlib import Path

from judge.formats.draft import Content, Draft
from judge.model.errors import InputError
from judge.workspace.problem_file import problem_file, read_problem


def is_repeat(draft: Draft, root: Path, name: str) -> bool:
    """Copies of a statement differ in their words and examples, but not in class and method."""
    try:
        if not (path := problem_file(root / "problems" / name)):
            return False
        problem = read_problem(path)
    except InputError:
        return False
    if problem.class_name != draft.settings.get("class", ""):
        return False
    method = re.search(r"(\w+)\(", draft.settings.get("signature", ""))
    if method and method[1] != problem.signature.method:
        return False
    files = {root / "testcases" / name / file: content for file, content in draft.testcases.items()}
    files |= {problem.folder / file: draft.problem[file] for file in _deciding_files(draft)}
    return all(_holds(file, content) for file, content in files.items())


def _deciding_files(draft: Draft) -> list[str]:
    """With the same data, its helpers and the solution that makes its answers may still differ."""
    cases = (case for each in draft.cases.values() for case in each)
    unanswered = any("input_file" in case and "expected_file" not in case for case in cases)
    programs = tuple(f"{program}/" for program in draft.programs)
    return [
        file
        for file in draft.problem
        if f"{file}/".startswith(programs) or (unanswered and file.startswith("reference."))
    ]


def _holds(path: Path, content: Content) -> bool:
    if isinstance(content, Path):
        content = content.read_bytes()
    wanted = content.encode(errors="replace") if isinstance(content, str) else content
    return path.is_file() and path.read_bytes() == wanted
