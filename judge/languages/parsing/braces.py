"""What C, C++ and Java have in common, by tree-sitter."""

import re
from bisect import bisect_left
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence, Set
from functools import cached_property
from importlib import import_module
from itertools import groupby, pairwise
from typing import TYPE_CHECKING

from judge.languages.parsing.outline import Class, Comment, Outline, SourceFunction, joined

if TYPE_CHECKING:
    from tree_sitter import Node

_STRINGS = ("string_literal", "raw_string_literal")
_BEFORE_A_BODY = (")", "const", "noexcept", "override")


class BracedOutline(Outline):
    grammar = ""
    class_nodes: tuple[str, ...] = ()

    @cached_property
    def data(self) -> bytes:
        """What the offsets in its trees count."""
        return self.source.encode(errors="surrogateescape")

    @cached_property
    def tree(self) -> "Node":
        return self._parse(self.data)

    @cached_property
    def headings(self) -> "Node":
        """A macro or a mistake in a function can derail the parser, which then tries without it."""
        if not self.tree.has_error:
            return self.tree
        data, depth, body = bytearray(self.data), 0, None
        for before, token in pairwise(x for x in self.tokens if "comment" not in x.type):
            if token.type == "{" and not body and before.type in _BEFORE_A_BODY:
                body = depth, token.end_byte
            depth += (token.type == "{") - (token.type == "}")
            if body and depth == body[0]:
                inside = slice(body[1], token.start_byte)
                data[inside], body = re.sub(rb"[^\n]", b" ", data[inside]), None
        return self._parse(bytes(data) + b"\n};" * min(depth, 100))

    @cached_property
    def classes(self) -> Mapping[str, Class]:
        """Of two with one name the outer counts, or else the later."""
        if not any(word in self.source for word in ("class", "struct")):
            return {}
        classes = {}
        for node in walk(self.headings, stop=self.class_nodes):
            for each in reversed(list(self._with_nested(node))):
                name, body = field_text(each, "name"), each.child_by_field_name("body")
                if name and body:
                    functions = list(self._methods(each, body))
                    classes[name] = Class(
                        name,
                        line_of(each),
                        tuple(x for x in functions if x.name == name),
                        tuple(x for x in functions if x.name != name),
                        "public" in modifiers(each),
                    )
        # One whose heading is all that can be read is still there.
        for keyword, word in pairwise(self.tokens if self.tree.has_error else ()):
            if text(keyword) in ("class", "struct") and _is_unread(keyword) and word.is_named:
                classes.setdefault(text(word), Class(text(word), line_of(word)))
        return classes

    @cached_property
    def comments(self) -> Sequence[Comment]:
        comments = []
        for mark, tokens in groupby(self.tokens, lambda x: "comment" in x.type and text(x)[:2]):
            if mark == "//":
                # A backslash at the end of a line carries a comment on to the next.
                rows = (row for x in tokens for row in enumerate(text(x).split("\n"), line_of(x)))
                comments.append(joined([Comment(n, row.lstrip().lstrip("/")) for n, row in rows]))
            elif mark:
                margin = re.compile(r"(?m)^[ \t]*\*(?!\*\w)")
                comments += [Comment(line_of(x), margin.sub("", text(x)[2:-2])) for x in tokens]
        return comments

    @cached_property
    def strings(self) -> Set[str]:
        literals = (text(token) for token in self.tokens if token.type in _STRINGS)
        return {literal.partition('"')[2].strip('"') for literal in literals}

    @cached_property
    def names(self) -> Set[str]:
        return {text(token) for token in self.tokens if token.type.endswith("identifier")}

    @cached_property
    def is_program(self) -> bool:
        return self.defines_main

    def _methods(self, owner: "Node", body: "Node") -> Iterator[SourceFunction]:
        raise NotImplementedError

    def _with_nested(self, node: "Node") -> Iterator["Node"]:
        inside = walk(node) if node.type in self.class_nodes else ()
        return (each for each in inside if each.type in self.class_nodes)

    def _calls(self, body: "Node | None") -> frozenset[str]:
        """By its tokens, which are there whatever a macro makes of them."""
        ends = (body.start_byte, body.end_byte) if body else (0, 0)
        first, last = (bisect_left(self.tokens, end, key=lambda x: x.start_byte) for end in ends)
        pairs = pairwise(self.tokens[first:last])
        return frozenset(text(a) for a, b in pairs if b.type == "(" and "identifier" in a.type)

    @cached_property
    def tokens(self) -> list["Node"]:
        nodes = walk(self.tree, stop=_STRINGS)
        return [x for x in nodes if (x.type in _STRINGS or not x.child_count) and not x.is_missing]

    def _parse(self, data: bytes) -> "Node":
        from tree_sitter import Language, Parser

        return Parser(Language(import_module(self.grammar).language())).parse(data).root_node


def walk(
    root: "Node",
    stop: Container[str] = (),
    children: Callable[["Node"], Iterable["Node"]] = lambda node: node.children,
) -> Iterator["Node"]:
    """In the source's order, and not into nodes of the types in `stop`."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        yield node
        if node.type not in stop:
            waiting += reversed(list(children(node)))


def text(node: "Node | None") -> str:
    return (node.text or b"").decode(errors="surrogateescape") if node else ""


def field_text(node: "Node", name: str) -> str:
    return text(node.child_by_field_name(name))


def line_of(node: "Node") -> int:
    return node.start_point[0] + 1


def modifiers(node: "Node") -> set[str]:
    return {x.type for child in node.children if child.type == "modifiers" for x in child.children}


def _is_unread(token: "Node") -> bool:
    return token.type.endswith("identifier") or bool(token.parent and token.parent.is_error)
