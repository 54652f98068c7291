"""Makes a problem of a TopCoder statement, unless it is another solution's."""

import re
from dataclasses import replace
from pathlib import Path

from judge.formats import prose
from judge.formats.building import folder_name, limits_of, new_problem, refusal
from judge.formats.markup import split_lines
from judge.formats.request import Request
from judge.formats.topcoder.definition import read_definition
from judge.formats.topcoder.examples import ExampleCall, ExampleReader
from judge.formats.topcoder.markdown import write_statement
from judge.formats.topcoder.sections import find_sections
from judge.model.errors import InputError
from judge.model.interfaces import Method
from judge.model.notes import Note, NoteKind
from judge.model.problem import Case
from judge.workspace.case_files import Entry
from judge.workspace.loaded import STATEMENT, Loaded

# `Class` and then `Method`, as labels, with anything that is no word between them and the names.
_DEFINITION = re.compile(
    r"(?s)\bClass(?: [Nn]ame)?\W{1,200}(\w+)\W{1,200}Method\b"
    r".{0,999}?(?:Parameters|Returns|[Ss]ignature)"
)
_MARKUP = re.compile(r"<[^<>]{1,500}>|&#?\w{1,10};|\x1b\[[0-9;]*m|[^\x00-\x7f]")


def read(text: str, path: Path, request: Request) -> Loaded | None:
    definition = _DEFINITION.search(_MARKUP.sub(" ", text))
    if request.guessed and request.solution:
        own = definition and re.search(rf"\b{definition[1]}\b", request.solution.source)
        if not own:
            return None
    try:
        return read_statement(text, path, request)
    except InputError:
        if definition:
            raise
        return None


def read_statement(text: str, path: Path, request: Request) -> Loaded:
    sections = find_sections(text, path)
    definition = read_definition(sections.definition, path)
    examples, notes = ExampleReader(sections, definition.signature).read(path)
    if notes and not examples:
        raise refusal(notes)
    if not examples and sections.mentions_examples:
        raise InputError(
            "its examples are only prose, and a problem needs cases.\n"
            "After the Definition, add the heading `Examples`, then each value, and `Returns:` "
            "with its answer, on a line of its own.",
            path,
        )
    if not examples:
        cause = "the statement has no Examples, and a problem needs cases; save or paste all of it"
        raise InputError(cause, path)

    statement = write_statement(definition, sections, examples)
    name, signature = definition.class_name, definition.signature
    limits = limits_of(time=definition.time, memory=definition.memory)
    problem = new_problem(folder_name(name), name, path, site="topcoder", limits=limits)
    loaded = Loaded(
        replace(problem, interface=Method(name, signature), notes=tuple(notes)),
        _entries(examples, path),
        documents={STATEMENT: statement},
    )
    parts = [
        sections.story,
        *map(split_lines, sections.notes),
        *(example.explanation for example in examples),
    ]
    sentences = [sentence for lines in parts for sentence in prose.sentences(lines)]
    if signature.returns.scalar == "double":
        loaded = _with_tolerance(loaded, sentences)
    loaded = prose.allowing_several(loaded, prose.several_answers(sentences))
    return _with_generator(loaded, sections.constraints) if request.with_generator else loaded


def _entries(examples: list[ExampleCall], path: Path) -> list[Entry]:
    """Named by the statement's own numbers, unless those repeat."""
    numbers = [example.number for example in examples]
    names = numbers if len(set(numbers)) == len(numbers) else range(len(numbers))
    return [
        Entry(Case(f"examples/{name}", example.args, example.expected, path=path))
        for example, name in zip(examples, names, strict=True)
    ]


def _with_tolerance(loaded: Loaded, sentences: list[str]) -> Loaded:
    found, default = prose.tolerances(sentences), "1e-9 applies until you set `tolerance`."
    if len(found) > 1:
        several = ", ".join(f"{x:g}" for x in found)
        doubt = f"The statement names several tolerances ({several}), so none was taken: {default}"
    elif found:
        ((tolerance, sentence),) = found.items()
        loaded = loaded.changed(tolerance=tolerance)
        if ("absolute" in sentence.lower()) == ("relative" in sentence.lower()):
            return loaded
        doubt = (
            f'The statement says "{sentence}" The judge accepts an absolute or a relative '
            "error; a validator.py can be stricter."
        )
    elif unread := prose.about_precision(sentences):
        doubt = f'The statement says "{unread[0]}" That was not read as a tolerance: {default}'
    else:
        return loaded
    return loaded.noting(Note(NoteKind.ASSUMPTION, doubt))


def _with_generator(loaded: Loaded, constraints: list[str]) -> Loaded:
    from judge.formats.constraints.generator import with_generator, write_generator  # slow to load

    problem = loaded.problem
    types = {parameter.name: str(parameter.type) for parameter in problem.signature.parameters}
    doubts = tuple(
        Note(
            NoteKind.GENERATED_INPUTS,
            f"The constraints say {number}, which may be 10^{number[2:]} with its power flattened; "
            "if so, correct it in generator.py and statement.md.",
        )
        for number in prose.flattened_powers(constraints)
    )
    examples = [entry.case.args or {} for entry in loaded.entries]
    generator = write_generator(problem.name, types, constraints, examples)
    return with_generator(replace(loaded, remarks=doubts), generator)
