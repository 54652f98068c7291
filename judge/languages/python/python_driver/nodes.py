"""LeetCode's lists and trees, built from and written as the values that steps.py describes.

A list is a tree in level order whose nodes have one child.
"""

from __future__ import annotations

from . import Any
from .answers import WrongType, describe

NULL = 1 << 62
LINKS = {"ListNode": ("next",), "TreeNode": ("left", "right")}


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return show(self, "ListNode")


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        return show(self, "TreeNode")


def show(root: Any, kind: str) -> str:
    values, children = table(root, LINKS[kind])
    while children and children[-1] < 0:
        children.pop()
    return f"{kind}({[None if at < 0 else values[at] for at in (0, *children)]})"


def build(make: Any, links: tuple[str, ...], sent: list[int], built: list[Any]) -> Any:
    places = [None if value == NULL else make(value) for value in sent[1:]]
    nodes = [node for node in places if node is not None]
    built += nodes
    places.append(built[sent[0]] if sent[0] >= 0 else None)
    children = iter(places[1:])
    for node in nodes:
        for link in links:
            setattr(node, link, next(children, None))
    return places[0]


def table(root: Any, links: tuple[str, ...]) -> tuple[list[Any], list[int]]:
    nodes, places = [] if root is None else [root], {id(root): 0, id(None): -1}
    values, children = [], []
    try:
        for node in nodes:
            values.append(node.val)
            for link in links:
                if id(child := getattr(node, link)) not in places:
                    places[id(child)] = len(nodes)
                    nodes.append(child)
                children.append(places[id(child)])
    except AttributeError:
        raise WrongType("a node that leads to " * (node is not root) + describe(node)) from None
    return values, children
