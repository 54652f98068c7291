"""`judge view` draws lists and trees. The solutions here return the answer that they are given."""

import itertools
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.model.trees import first_orphan, trimmed
from judge.reports.drawings.trees import draw_trees
from tests.browser import in_view

ECHO = "class Solution:\n    def f(self, given, *others): return given"
CHAIN = [0] + [each for value in range(1, 5000) for each in (None, value)]

PLACES = st.lists(st.none() | st.integers(-1000, 9), max_size=150)
TREES = PLACES.map(lambda places: trimmed(places[: first_orphan(places)]))


@pytest.fixture
def view(space, open_page):
    def view_case(signature, args, expected, source=ECHO, extra="", **window):
        case = json.dumps([{"args": args, "expected": expected}])
        space.problem(signature, case, cls="Solution", extra=extra)
        space.write("mine.py", source)
        done = space.judge(
            "view", "mine.py", "--problem", "sum", "--case", "cases/1", "-o", "a.html"
        )
        assert done.code == 0, done.out + done.err
        return open_page(space.root / "a.html", **window)

    return view_case


def texts(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_text_contents()]


@pytest.mark.parametrize(
    ("kind", "expected", "answer", "marked"),
    [
        ("ListNode", [1, 2, 3], [1, 5, 6], ["2", "5"]),
        ("ListNode", [1, 2], [1], ["2", "null"]),
        ("ListNode", list(range(5000)), [*range(4000), 7], ["4000", "7"]),
        ("TreeNode", [1, 2, 3, 4], [1, 2, 3, None, 4], ["4", "null"]),
        ("TreeNode", [], [8], ["null", "8"]),
        ("TreeNode", CHAIN, [*CHAIN[:-1], -1], ["4999", "-1"]),
        ("TreeNode[]", [[1], [2, 3], [4]], [[1], [2, 9], [5]], ["3", "9"]),
        ("TreeNode", [1, 2], [1, 2], []),
    ],
    ids=lambda value: str(value)[:12],
)
def test_the_expected_is_beside_the_answer_with_the_first_difference_marked(
    view, kind, expected, answer, marked
):
    page = view(f"{kind} f({kind} given)", [answer], expected)
    assert texts(page, ".drawn-differs") == marked
    row = page.locator(".drawings").last.locator(".drawn-row").first.locator("figure")
    left, right = (figure.bounding_box() for figure in row.all())
    assert left["y"] == right["y"] and left["x"] + left["width"] <= right["x"]
    assert page.locator(".drawn-node").count() < 200


def test_where_order_is_free_the_mark_is_on_a_tree_that_the_other_side_lacks(view):
    answer, expected = [[2], [1, 7]], [[1, 3], [2]]
    page = view("TreeNode[] f(TreeNode[] given)", [answer], expected, extra="any_order: outer")
    assert texts(page, ".drawn-differs") == ["3", "7"]
    assert texts(page, "figcaption")[2:4] == ["expected[0]", "answer[1]"]


def test_nodes_given_by_value_and_a_cycle_are_named_in_the_arguments(view):
    source = "class Solution:\n    def f(self, *args): return True"
    signature = "boolean f(TreeNode root, TreeNode p, ListNode head)"
    extra = "nodes: {p: root}\ncycle: pos"
    page = view(signature, [[1, 2, 3], 3, [4, 5, 6], 1], True, source, extra, width=360)
    assert texts(page, ".drawn-tagged") == ["3 p"]
    assert texts(page, "[data-tag=pos]") == ["5"]
    assert texts(page, ".drawn-list li")[-1] == "back to index 1"
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_an_answer_with_a_cycle_leaves_the_expected_one_alone(view):
    source = (
        "class Solution:\n    def f(self, head):\n        head.next = head\n        return head"
    )
    page = view("ListNode f(ListNode head)", [[1]], [1], source)
    assert texts(page, "figure")[1:] == ["expected 1 null", "answer none"]


def test_a_design_problem_draws_the_operation_that_is_wrong(space, open_page):
    operations = "operations: [Box(TreeNode root), TreeNode get()]"
    space.write("problems/box/problem.yaml", f"class: Box\n{operations}")
    case = "- {args: [[Box, get, get, get], [[[1]], [], [], []]], expected: [null, [1], [2], [3]]}"
    space.write("testcases/box/a.yaml", case)
    space.write("box.py", "class Box:\n    def __init__(self, root): self.get = lambda: root")
    space.judge("view", "box.py", "--problem", "box", "--case", "a/1", "-o", "a.html")
    page = open_page(space.root / "a.html")
    assert texts(page, ".drawings h2") == ["Arguments", "Answer to operation 3, get()"]
    assert texts(page, ".drawn-differs") == ["2", "1"]


@given(TREES, TREES)
def test_two_trees_are_marked_at_one_place_and_no_nodes_overlap(expected, answer):
    pictures = draw_trees([expected, answer], marked=True)
    marks = [[(dot.x, dot.y) for dot in each.dots if dot.differs] for each in pictures]
    assert marks[0] == marks[1] and len(marks[0]) == (expected != answer)
    for picture in pictures:
        edges = sorted((d.y, d.x - d.width / 2, d.x + d.width / 2) for d in picture.dots)
        assert all(left >= 0 and right <= picture.width for _, left, right in edges)
        assert all(a[0] != b[0] or a[2] < b[1] for a, b in itertools.pairwise(edges))


@pytest.mark.parametrize(("width", "height"), [(1100, 600), (320, 568)])
def test_the_wrong_node_of_a_wide_tree_is_in_view(view, width, height):
    tree = list(range(1000, 1031))
    page = view("TreeNode f(TreeNode given)", [tree], [*tree[:-1], 5], width=width, height=height)
    assert in_view(page.locator(".drawn-differs"))
