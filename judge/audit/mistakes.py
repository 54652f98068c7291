"""The mistakes that contestants make, as changes to a syntax tree of Python, C++ or Java."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from tree_sitter import Node

from judge.audit.mutants import GRAMMARS, OPERATIONS, Mutant, decoded, replaced, tree_of
from judge.languages.parsing import parse
from judge.languages.parsing.braces import line_of, text, walk
from judge.model.problem import Solution
from judge.workspace.text import encode

STRICTNESS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}

_OFF_BY_ONE, _SPECIAL_CASE = "a bound off by one", "a missing special case"
_CHOICES = ("if_statement", "elif_clause", "conditional_expression", "ternary_expression")
_CALLS = ("call", "call_expression", "method_invocation")
_INDICES = ("slice", "subscript", "subscript_argument_list", "array_access")
_PAIRS = "min max min_element max_element lower_bound upper_bound bisect_left bisect_right"
_CONFUSED = {name: _PAIRS.split()[at ^ 1] for at, name in enumerate(_PAIRS.split())}
_RESET = re.compile(
    r"[^=]*[\w\]] *= *(?:-?[01]L*|[fF]alse|[tT]rue|None|null|\"\"|\[\]|\{\}|set\(\));?"
    r"|(?:\S+(?:\.|::))?(?:clear|reset|assign|fill|fill_n|memset)\(.*"
)
# Leaving these out would fail at once, or change nothing.
_NO_STEP = re.compile(
    r"^[\"']|\b(?:c(?:in|out|err)|\w*(?:print|scanf|input|assert)\w*|puts|main)\b"
)
_NARROWER = {
    r"\b(?:(?:unsigned )?long(?: long)?(?: int)?(?! double)|u?int64_t)\b": "int",
    r"(?:LLONG|LONG|INT64)_(?=MAX|MIN)": "INT_",
    r"(?<=^next)Long|(?<=^parse)Long": "Int",
    r"^Long$": "Integer",
    r"(?<=%)ll(?=d)|(?<=^1)[lL]+": "",
}


def mutants_of(solution: Solution) -> list[Mutant]:
    root, data = tree_of(solution), encode(solution.source)
    is_python = GRAMMARS[solution.language] == "python"
    found = [each for node in walk(root) for each in _mistakes(node, data, is_python)]
    found = [x for x in found if b"\n" not in data[x.start : x.end]]
    found += [] if is_python else _overflows(root, solution)
    return list({(x.start, x.end, x.text): x for x in found}.values())


def _shifted(node: Node, step: int, mistake: str = _OFF_BY_ONE) -> Mutant:
    if _is_number(node):
        return replaced(mistake, node, str(int(text(node)) + step))
    return replaced(mistake, node, f"{text(node)} {'+-'[step < 0]} 1")


def _is_number(node: Node) -> bool:
    return bool(re.fullmatch(r"-?(?:0|[1-9][0-9]{0,8})", text(node)))


def _mistakes(node: Node, data: bytes, is_python: bool) -> Iterator[Mutant]:
    field, parent, parts = node.child_by_field_name, node.parent, node.named_children
    if not parent or node.is_error:
        return
    if parent.type in OPERATIONS and not node.is_named:
        if (left := node.prev_named_sibling) and (right := node.next_named_sibling):
            yield from _operator_mistakes(parent, left, node, right)
    elif node.type in _CHOICES and "__name__" not in text(test := field("condition") or parts[1]):
        if test.type in ("condition_clause", "parenthesized_expression"):
            test = test.named_children[-1]
        yield replaced(_SPECIAL_CASE, test, "False" if is_python else "false")
    elif node.type in _CALLS and (called := field("function") or field("name")):
        name = [each for each in walk(called, ["template_argument_list"]) if not each.children][-1:]
        if name and (other := _CONFUSED.get(text(name[0]))):
            yield Mutant(f"{other} for {text(name[0])}", node, *name[0].byte_range, other)
        elif is_python and text(called) in ("range", "xrange"):
            yield from _range_mistakes(parts[-1].named_children)
    elif node.type in ("expression_statement", "break_statement", "continue_statement"):
        yield from _omissions(node, data, is_python)
    elif node.type == "for_statement" and (first := field("initializer") or field("init")):
        values = (x.child_by_field_name(name) for x in walk(first) for name in ("value", "right"))
        if start := next(filter(None, values), None):
            yield _shifted(start, -1 if "--" in text(field("update")) else 1)
    elif parent.type in _INDICES and _is_number(node):
        yield from (_shifted(node, step, "an index off by one") for step in (-1, 1))
    elif size := field("size") or (node.type == "dimensions_expr" and parts[-1]):
        yield _shifted(size, -1, "an array one too small")


def _operator_mistakes(whole: Node, left: Node, sign: Node, right: Node) -> Iterator[Mutant]:
    def without(mistake: str, start: int, end: int) -> Mutant:
        return Mutant(mistake, whole, start, end, "")

    if other := STRICTNESS.get(sign.type):
        yield Mutant(f"{other} for {sign.type}", whole, *sign.byte_range, other)
        if sign.type in ("<", ">") and whole.parent and whole.parent.type == "for_statement":
            yield _shifted(right, -1 if sign.type == "<" else 1)
    elif sign.type in ("==", "!=") and _is_number(right):
        yield _shifted(right, 1)
    elif sign.type in ("+", "-") and text(right) == "1":
        yield without(_OFF_BY_ONE, left.end_byte, right.end_byte)
    elif sign.type == "%" and left.type != "string":
        yield without("a dropped modulus", left.end_byte, right.end_byte)
    elif sign.type in ("&&", "||", "and", "or"):
        yield without(_SPECIAL_CASE, left.end_byte, right.end_byte)
        yield without(_SPECIAL_CASE, left.start_byte, right.start_byte)
    elif sign.type == "*" and left.type == "list" and not text(right).endswith("+ 1)"):
        yield replaced("an array one too small", right, f"({_shifted(right, -1).text})")


def _range_mistakes(arguments: Sequence[Node]) -> Iterator[Mutant]:
    step = -1 if arguments[2:] and text(arguments[2]).startswith("-") else 1
    for stop in arguments[:2][-1:]:
        yield _shifted(stop, step)
        if not text(stop).endswith(" + 1"):  # which is dropped anyway
            yield _shifted(stop, -step)
        from_one = replaced(_OFF_BY_ONE, stop, f"1, {text(stop)}")
        yield _shifted(arguments[0], step) if arguments[1:] else from_one


def _omissions(statement: Node, data: bytes, is_python: bool) -> Iterator[Mutant]:
    code, before = text(statement), data[: statement.start_byte]
    assigned = re.match(r"(\w+)[\w, ]*(?::[^=]+)?=(?!=)", code)
    is_first = assigned and not re.search(rb"\b%s\b" % encode(assigned[1]), before)
    if not (is_first or _NO_STEP.search(code) or code == ";"):
        mistake = "a reset left out" if _RESET.fullmatch(code) else "a step left out"
        mistake = "a dropped modulus" if " %=" in code else mistake
        yield replaced(mistake, statement, "pass" if is_python else ";")


def _overflows(root: Node, solution: Solution) -> Iterator[Mutant]:
    """On each line, and then on all: one narrowed alone often does not compile."""
    aliases = parse(solution.source, solution.language).aliases
    wide = {name for name, meaning in aliases.items() if _narrowed(meaning) == "int" != meaning}
    changes = []
    for node in walk(root, ["sized_type_specifier"]):
        is_prose = re.search("comment|string", node.type) and "%lld" not in text(node)
        if node.type == "sized_type_specifier" or not (node.children or is_prose):
            defines = node.parent and node.parent.type in ("type_definition", "alias_declaration")
            is_alias = node.type == "type_identifier" and text(node) in wide and not defines
            if (new := "int" if is_alias else _narrowed(text(node))) != text(node):
                changes.append((node, new))
    mistake = f"int for {'long' if solution.language == 'java' else 'long long'}"
    lines = [list(line) for _, line in groupby(changes, lambda change: line_of(change[0]))]
    whole = [(f"{mistake}, here and below", changes)] if len(lines) > 1 else []
    data = encode(solution.source)
    for name, group in [*((mistake, line) for line in lines), *whole]:
        ends = [group[0][0].start_byte, *(node.end_byte for node, _ in group)]
        pairs = zip(ends, group, strict=False)
        new = "".join(decoded(data[at : node.start_byte]) + words for at, (node, words) in pairs)
        yield Mutant(name, None, ends[0], ends[-1], new)


def _narrowed(words: str) -> str:
    for wide, narrow in _NARROWER.items():
        words = re.sub(wide, narrow, words)
    return words
