"""Makes a stdio problem of a package."""

import re
from dataclasses import replace
from pathlib import Path

from judge.formats.draft import Draft, Request, folder_name, tidy
from judge.formats.kattis.data import TOP_GROUPS, Data, read_data_folder
from judge.formats.kattis.generators import GENERATORS
from judge.formats.kattis.groups import best_score, ignores_sample, read_scoring
from judge.formats.kattis.settings import Settings, read_settings
from judge.formats.kattis.statement import read_statement
from judge.formats.kattis.submissions import add_submissions
from judge.formats.kattis.validator import add_input_validators, add_output_validators
from judge.formats.rendering import sample_blocks, shown_file
from judge.formats.tree import Tree

# The format has the judge act as if other names were not there.
_NAME = r"[a-zA-Z0-9_][a-zA-Z0-9_.-]*"
_VALID_PATH = re.compile(rf"(?:{_NAME}/)*{_NAME}(?:\.c\+\+)?|\.timelimit")
_MEANT_TO_COUNT = re.compile(r"data/(?:sample|secret)/.*\.in|submissions/.+/.*[^~#]")


def read(whole: Tree, request: Request) -> Draft:
    tree = whole.only(_VALID_PATH.fullmatch)
    settings = read_settings(tree)
    data = read_data_folder(tree, settings)
    statement = read_statement(tree, settings)
    short_name = re.sub(r"(?i)\.(zip|kpp)$", "", tree.origin.resolve().name)
    title = settings.title or statement.title or short_name
    limits = {"time": settings.time, "memory": settings.memory, "output": settings.output}
    limits["code"] = settings.code
    draft = Draft(
        request.name or folder_name(short_name),
        {"title": title, "stdio": True, "limits": {k: tidy(x) for k, x in limits.items() if x}},
    )
    if ignores_sample(data, settings):
        draft.remarks.append("The package says to ignore its samples, so they are no cases.")
        data = replace(data, cases=[x for x in data.cases if not x.name.startswith("sample/")])
    _add_cases(draft, tree, data)
    scoring, own = read_scoring(data, settings), request.toolchain.languages
    draft.settings["kattis"] = (
        add_output_validators(draft, tree, settings, data.cases, own) | scoring
    )
    add_input_validators(draft, tree, settings, data.cases, own)
    add_submissions(draft, tree, settings, best_score(data, settings, scoring), own)

    blocks = [f"# {title}", statement.text.strip(), *_samples(tree, settings), settings.credit]
    draft.problem["statement.md"] = "\n\n".join(filter(None, blocks)) + "\n"
    draft.problem |= {f"statement/{file}": path for file, path in statement.files.files.items()}
    attachments = tree.under("attachments").files
    draft.problem |= {f"attachments/{file}": path for file, path in attachments.items()}
    if ignored := [x for x in whole.files if x not in tree.files and _MEANT_TO_COUNT.fullmatch(x)]:
        heading = "The format says to ignore these, because of their names:"
        draft.warnings.append("\n  - ".join([heading, *ignored]))
    if GENERATORS in tree.files and not any(x.name.startswith("secret/") for x in data.cases):
        draft.warnings.append("There are no secret cases yet; BAPCtools' `bt generate` makes them.")
    if settings.languages:
        allowed = ", ".join(settings.languages)
        draft.warnings.append(f"The package allows only {allowed}; the judge takes any language.")
    return draft


def _add_cases(draft: Draft, tree: Tree, data: Data) -> None:
    for group in TOP_GROUPS:
        files = tree.under(f"data/{group}").files
        inside = (case.name.partition("/") for case in data.cases)
        names = [name for top, _, name in inside if top == group]
        if names:  # an interactive problem may leave its answer files out
            draft.add_pairs(
                group, {x: (files[f"{x}.in"], files.get(f"{x}.ans", b"")) for x in names}
            )


def _samples(tree: Tree, settings: Settings) -> list[str]:
    files = tree.under("data/sample").files

    def first(name: str, *suffixes: str) -> Path | None:
        return next(filter(None, (files.get(name + suffix) for suffix in suffixes)), None)

    talks = [path for name, path in files.items() if name.endswith(".interaction")]
    # An interactive problem's input file is the validator's secret.
    inputs = (".in.statement",) if settings.interactive else (".in.statement", ".in")
    names = dict.fromkeys(re.sub(r"\.in(?:\.statement)?$", "", name) for name in files)
    pairs = [
        (given, first(name, ".ans.statement", ".out", ".ans"))
        for name in names
        if (given := first(name, *inputs)) and not first(name, ".interaction")
    ]
    blocks = sample_blocks(pairs)
    for number, talk in enumerate(talks, 1):
        blocks += [f"## Sample interaction {number}", shown_file(talk)]
    return blocks
