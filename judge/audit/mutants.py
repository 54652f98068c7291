"""A copy of a source with one change."""

from importlib import import_module

from tree_sitter import Language, Node, Parser

from judge.model.frozen import frozen
from judge.model.problem import Solution
from judge.workspace.text import encode

GRAMMARS = {"python": "python", "python2": "python", "c": "cpp", "cpp": "cpp", "java": "java"}
OPERATIONS = ("binary_expression", "binary_operator", "boolean_operator", "comparison_operator")


@frozen
class Mutant:
    """Bytes `start` to `end` of the source become `text`."""

    mistake: str
    node: Node | None  # the expression or statement that holds the change, if one does
    start: int
    end: int
    text: str

    def applied(self, data: bytes, within: Node | None = None) -> str:
        start, end = (within.start_byte, within.end_byte) if within else (0, len(data))
        return decoded(data[start : self.start]) + self.text + decoded(data[self.end : end])

    def diff(self, data: bytes) -> tuple[int, str, str]:
        """The first line that changes: its number, and its text before and after."""
        line = data.count(b"\n", 0, self.start)
        before, after = (x.split("\n")[line].strip() for x in (decoded(data), self.applied(data)))
        return line + 1, before, after


def decoded(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def tree_of(solution: Solution) -> Node:
    grammar = import_module(f"tree_sitter_{GRAMMARS[solution.language]}").language()
    return Parser(Language(grammar)).parse(encode(solution.source)).root_node


def replaced(mistake: str, node: Node, new: str) -> Mutant:
    return Mutant(mistake, node, *node.byte_range, new)
