"""Puts many mutants in one build, where a number in the environment chooses among them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tree_sitter import Node

from judge.audit.mutants import OPERATIONS, Mutant, decoded
from judge.grading.grader import Grader
from judge.languages.parsing.braces import line_of, text
from judge.languages.runner import Submission
from judge.model.problem import Solution
from judge.model.results import BuildFailure
from judge.workspace.text import encode

_NAME = "JUDGE_MUTANT"

_CHOSEN = {"cpp": "judge_mutant", "java": "JudgeMutant.N"}
_CPP = f'\n#include <stdlib.h>\nstatic const long judge_mutant = atol(getenv("{_NAME}"));\n#line '
_JAVA = f'\nclass JudgeMutant {{ static final int N = Integer.decode(System.getenv("{_NAME}")); }}'
ARITHMETIC = (*OPERATIONS, "parenthesized_expression", "unary_expression", "cast_expression")
_BODIES = ("compound_statement", "block", "constructor_body")
_CONSTANT = ("array_declarator", "template_argument_list", "static_assert_declaration", "ERROR")


def sources_of(grader: Grader, original: Submission, mutants: Sequence[Mutant]) -> list[str]:
    """One for each mutant, which most share. Those on a line with an error are built alone."""
    solution = original.solution
    sources = [mutant.applied(encode(solution.source)) for mutant in mutants]
    spans = {at: span for at, each in enumerate(mutants) if (span := _span(each.node))}
    waiting = [list(spans)] if solution.language in _CHOSEN else []
    while waiting:
        if len(group := waiting.pop()) < 2:
            continue
        source = _switched(solution, [(at, mutants[at], spans[at]) for at in group])
        if isinstance(built := grader.runners.get(original.with_source(source)), BuildFailure):
            named = re.findall(rf"{re.escape(solution.path.name)}:(\d+)", built.message)
            rest = [at for at in group if str(line_of(spans[at])) not in named]
            waiting += [rest] if rest != group else [group[::2], group[1::2]]
        else:
            sources = [source if at in group else own for at, own in enumerate(sources)]
    return sources


def choosing(number: int, submission: Submission) -> Submission:
    env = (*submission.toolchain.env, (_NAME, str(number)))
    return replace(submission, toolchain=replace(submission.toolchain, env=env))


def _span(node: Node | None) -> Node | None:
    """The whole formula around the change, so that the choice alters no type inside it."""
    while node and node.parent and node.parent.type in ARITHMETIC and "\n" not in text(node.parent):
        node = node.parent
    around = ancestors(node)
    starts = (text(x) for each in around for x in each.children[:3] if x.type == "type_qualifier")
    fixed = "constexpr" in starts or any(each.type in _CONSTANT for each in around)
    in_code = any(each.type in _BODIES for each in around)
    return node if in_code and not fixed and "\n" not in text(node) else None


def ancestors(node: Node | None) -> list[Node]:
    found = []
    while node:
        found.append(node)
        node = node.parent
    return found


def _switched(solution: Solution, mutants: Sequence[tuple[int, Mutant, Node]]) -> str:
    """Every line keeps its number."""
    data, chosen = encode(solution.source), _CHOSEN[solution.language]
    additions = []  # of those at one place, closings go first, and then the widest opening
    for number, mutant, span in mutants:
        if span.type.endswith("_statement"):
            opening, closing = f"{{ if ({chosen} != {number}) ", "}"
        else:
            opening, closing = f"({chosen} == {number} ? ({mutant.applied(data, span)}) : (", "))"
        additions += [(span.start_byte, 1, -span.end_byte, opening), (span.end_byte, 0, 0, closing)]
    if solution.language == "java":
        additions.append((len(data), 1, 0, _JAVA))
    else:  # after the includes, or a precompiled header would not be used
        first = ancestors(min(mutants, key=lambda each: each[1].start)[2])[-2]
        additions.append((first.start_byte, 0, 1, f"{_CPP}{line_of(first)}\n"))
    pieces, done = [], 0
    for place, _, _, addition in sorted(additions):
        pieces += [decoded(data[done:place]), addition]
        done = place
    return "".join([*pieces, decoded(data[done:])])
