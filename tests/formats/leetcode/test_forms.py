"""One problem, saved in each of the ways that people save one."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.model.errors import InputError
from judge.model.literals import Unclear, read_answer, read_values
from tests.leetcode import cases_of, draft_of, notes_of, pasted, python, settings_of

CODE = python(
    "heavyCrates(self, weights: List[int], label: str) -> int",
    "return sum(weight > len(label) for weight in weights)",
)
WEIGHTS = list(range(1001, 1019))
LONG = json.dumps(WEIGHTS, separators=(",", ":"))
LABEL = "handle with care and keep this side up"
CASES = [({"weights": [1, 7, 9], "label": "a<b"}, 2), ({"weights": WEIGHTS, "label": LABEL}, 18)]

HTML = f"""<p>Count the <code>weights</code> above the length of <code>label</code>.</p>
<p><strong class="example">Example 1:</strong></p>
<pre>
<strong>Input:</strong> weights = [1,7,9], label = &quot;a&lt;b&quot;
<strong>Output:</strong>&nbsp;2
<strong>Explanation:</strong> 7 and 9 are above 3.
</pre>
<p><strong class="example">Example 2:</strong></p>
<div class="example-block">
<p><strong>Input:</strong> <span class="example-io">weights = {LONG}, label = "{LABEL}"</span></p>
<p><strong>Output:</strong> <span class="example-io">18</span></p>
<p>All of them.</p>
</div>
<p><strong>Constraints:</strong></p>
<ul>
\t<li><code>1 &lt;= weights.length &lt;= 10<sup>4</sup></code></li>
\t<li><code>1 &lt;= weights[i] &lt;= 10<sup>9</sup>\u200b</code></li>
\t<li><code>1 &lt;= label.length &lt;= 50</code></li>
\t<li><code>label</code> consists of lowercase English letters, spaces and <code>'&lt;'</code>.</li>
</ul>
<p><strong>Follow up:</strong> Could you do it in one pass?</p>
"""
CONSTRAINTS = """1 <= weights.length <= 10^4
1 <= weights[i] <= 10^9
1 <= label.length <= 50
label consists of lowercase English letters, spaces and '<'."""
TEXT = pasted(
    [('weights = [1,7,9], label = "a<b"', "2\nExplanation: 7 and 9."),
     (f'weights = {LONG},\nlabel = "{LABEL}"', "18")],
    constraints=[CONSTRAINTS],
)  # fmt: skip
MARKDOWN = f"""# [9001. Heavy Crates][link] (Easy)

Count the `weights` above the **length** of `label`.

**Example 1:**

```
Input: weights = [1,7,9], label = "a<b"
Output: 2
```

**Example 2:**

**Input:** weights = \\[{LONG[1:-1]}\\], label = "{LABEL}"

**Output:** 18

**Constraints:**

- `1 <= weights.length <= 10⁴`
- `1 <= weights[i] <= 10⁹`
- `1 <= label.length <= 50`
- `label` consists of lowercase English letters,
  spaces and `'<'`.
"""
CHINESE = f"""给你一个整数数组 weights 和一个字符串 label。

示例 1：

输入：weights = [1，7，9]，label = “a<b”
输出：2
解释：7 和 9 。

示例 2：

输入：weights = {LONG}, label = "{LABEL}"
输出：18

提示：

1 <= weights.length <= 10^4
1 <= weights[i] <= 10^9
1 <= label.length <= 50
label 仅由小写英文字母、空格和 '<' 组成
"""  # noqa: RUF001


def commented(text, mark):
    return "".join(f"{mark}{line}\n" for line in text.split("\n"))


def vscode():
    head = "@lc app=leetcode id=9001 lang=python3\n\n[9001] Heavy Crates\n\nLikes:    3\n\n"
    text = TEXT.replace("care and", "care\nand").replace("weights = [1001", "weights =\n[1001")
    return f"{commented(head + text, '# ')}\n# @lc code=start\n{CODE}# @lc code=end\n"


def jetbrains(mark):
    """It cuts lines at a width, in the middle of a number or a word."""
    lines = TEXT.replace(",\nlabel", ", label").replace("10^4", "10⁴").split("\n")
    cut = [line[at : at + 79] for line in lines for at in range(0, len(line) or 1, 79)]
    region = "# leetcode submit region {}(Prohibit modification and deletion)\n".format
    text = "\n".join([*cut, " Related Topics Array 👍 3 👎 0"])
    return f"{commented(text, mark)}\n\n{region('begin')}{CODE}{region('end')}"


QUESTION = {"titleSlug": "heavy-crates", "title": "Heavy Crates", "content": HTML}
FORMS = {
    "HTML": (HTML, "README.md"),
    "a README with solutions": (
        f"# 9001. Heavy Crates\n{HTML}\n## Solutions\nInput: 1",
        "README.md",
    ),
    "Markdown": (MARKDOWN, "question.md"),
    "a paste": (TEXT, "crates.txt"),
    "a paste with flattened powers": (TEXT.replace("^", ""), "crates.txt"),
    "Chinese": (CHINESE, "README.md"),
    "the site's JSON": (json.dumps({"data": {"question": QUESTION}}), "question.json"),
    "vscode-leetcode": (vscode(), "Solution.py"),
    "leetcode-editor": (jetbrains("#"), "Solution.py"),
    "leetcode-editor, padded": (jetbrains("# "), "Solution.py"),
    "a docstring": (f'"""\n{TEXT}"""\n{CODE}', "Solution.py"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_problem(form):
    text, path = FORMS[form]
    draft = draft_of(text, text if path.endswith(".py") else CODE, path=path, with_generator=True)
    assert cases_of(draft) == CASES
    assert settings_of(draft)["signature"] == "long heavyCrates(int[] weights, String label)"
    assert settings_of(draft)["sizes"] == "1-10000"
    assert "UNCHECKED_CONSTRAINTS = []" in (draft.problem.folder / "generator.py").read_text()
    assert notes_of(draft) == []


def test_a_folder_is_judged_as_it_lies_and_a_refusal_is_one_row(folder):
    folder.write("9001.heavy-crates.py", vscode())
    folder.write("wrong/Solution.py", CODE.replace("sum(", "1 + sum("))
    folder.write("wrong/README_EN.md", HTML)
    folder.write("x/Solution.py", python("copy(self, node: 'Node') -> 'Node'"))
    folder.write("x/README.md", pasted([("adjList = [[2],[1]]", "[[2],[1]]")]))
    before = set(folder.root.rglob("*"))
    runs = folder.judge("submit", ".", "--json").json["runs"]
    assert [run["verdict"] for run in runs] == ["AC", "WA", "CE"]
    assert "does not support graphs, trees and lists of `Node`" in runs[2]["message"]
    assert set(folder.root.rglob("*")) == before


def test_leetgo_cases_are_added_and_the_statement_fills_a_missing_output(folder):
    folder.write(
        "solution.py", f"from leetgo_py import *\n# @lc code=begin\n{CODE}# @lc code=end\n"
    )
    folder.write("question.md", MARKDOWN)
    folder.write(
        "testcases.txt", 'input:\n[1,7,9]\n"a<b"\noutput:\n\ninput:\n[5]\n""\noutput:\n0\n'
    )
    assert folder.judge("submit", "solution.py", "--json").verdicts == ["AC", "WA"]


JAVA_STUB = "class Solution {\n    public int heavyCrates(int[] weights, String label) {\n    }\n}"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.json",
            json.dumps(QUESTION | {"codeSnippets": [{"langSlug": "java", "code": JAVA_STUB}]}),
        ),
        ("a.md", f"{MARKDOWN}\n## Code\n```java\n{JAVA_STUB}\n```\n"),
        ("a.txt", f"9001. Heavy Crates\n{TEXT}\n{JAVA_STUB}"),
    ],
    ids=["snippets", "a fence", "a paste"],
)
def test_import_writes_the_problem_and_new_writes_its_stub(space, name, text):
    space.write(name, text)
    imported = space.judge("import", name)
    assert (imported.code, imported.err) == (0, "")
    assert space.judge("new", "heavy_crates", "-o", "Mine.java").code == 0
    assert "int heavyCrates(int[] weights, String label)" in (space.root / "Mine.java").read_text()
    assert space.submit(CODE, problem="heavy_crates").verdicts == ["AC", "AC"]


def test_an_import_with_no_stub_says_where_to_put_one(space):
    space.write("a.md", MARKDOWN)
    outcome = space.judge("import", "a.md")
    assert outcome.code == 2
    assert "gives no signature" in outcome.err


def test_the_written_statement_keeps_markup_as_text():
    story = "Skip &lt;script&gt;alert(1)&lt;/script&gt; and [a](b)."
    written = draft_of(f"<p>{story}</p>{HTML}", CODE).documents["statement.md"]
    assert r"Skip \<script>alert(1)\</script> and [a\](b)." in written


@pytest.mark.parametrize(
    ("given", "answer", "why"),
    [
        ("weights = [1,7 9], label = 'a'", "2", "a comma or ] is missing"),
        ('weights = [1], label = "a\nb"', "2", "a line breaks inside the string"),
        ("weights = [1]", "2", "its input has 1 value, but heavyCrates takes weights, label"),
        ('weights = ["x"], label = "a"', "2", "weights[0] is 'x', but weights is int[]"),
        ('weights = [0110], label = "a"', "2", "`0110` may not be a decimal number"),
        ('weights = [1], label = "a"', "1 + 1", "cannot tell where the output ends"),
        ('weights = [1], label = "a"', "", "it has no output"),
        ("3\n / \\\n1   4", "2", "its tree is drawn"),
    ],
)
def test_an_unclear_example_is_reported_by_number_and_never_guessed(given, answer, why):
    text = pasted([('weights = [9], label = "a"', "1"), (given, answer)])
    draft = draft_of(text, CODE)
    (note,) = draft.problem.notes
    assert (note.line, note.message[:22]) == (10, "example 2 is unclear: ")
    assert why in note.message
    assert (len(cases_of(draft)), note.withholds_acceptance) == (1, True)


@pytest.mark.parametrize(
    ("given", "values"),
    [
        ("[1,null,2]\n 1\n  \\\n   2", [[1, None, 2]]),
        ("1->2->NULL", [[1, 2]]),
    ],
)
def test_older_notations_are_read(given, values):
    type_ = "TreeNode" if "null" in given else "ListNode"
    draft = draft_of(pasted([(given, "2")]), python(f"size(self, x: {type_}) -> int"))
    assert [args["x"] for args, _ in cases_of(draft)] == values


@pytest.mark.parametrize(
    ("text", "name", "source"),
    [
        (pasted([("3\n1 2 3", "6")]), "a.py", "print(sum(map(int, input().split())))"),
        (pasted([("3", "6")]), "Solution.java", "class Solution { int f(int n) { System.in } }"),
        (MARKDOWN, "17.other.py", CODE),
        (MARKDOWN, "other.py", python("other(self, grid: List[List[int]]) -> int")),
        ("# Notes\nMy output is slow.", "Solution.py", CODE),
    ],
)
def test_a_text_that_is_not_about_the_solution_is_passed_over(text, name, source):
    assert draft_of(text, source, name, guessed=True) is None


def test_a_plugin_file_without_its_statement_says_what_to_paste():
    source = f"# @lc app=leetcode id=9001 lang=python3\n{CODE}"
    with pytest.raises(InputError, match=r"paste the statement .* into a\.md"):
        draft_of(source, source, "a.py", "a.py")


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-1e9, 1e9) | st.text("a \"\\[,='é\n"),
    lambda inner: st.lists(inner, max_size=4),
    max_leaves=6,
)


@given(st.lists(VALUES, min_size=1, max_size=3), st.sampled_from([None, 1]))
def test_any_json_reads_back_however_it_wraps(values, indent):
    texts = [json.dumps(value, indent=indent) for value in values]
    line = ", ".join(f"v{index} = {text}" for index, text in enumerate(texts))
    assert read_values(line) == [(f"v{index}", value) for index, value in enumerate(values)]
    assert read_answer(f"{texts[0]}\n3 is the reason.") == ([(None, values[0])], [])


@given(st.text("[],\"'=a1-.e>_ \n\\u"))
def test_any_text_is_values_or_unclear(text):
    with suppress(Unclear):
        assert all(len(entry) == 2 for entry in read_values(text))


@settings(max_examples=150)
@given(
    st.sampled_from(list(FORMS)),
    st.integers(0, 1500),
    st.integers(0, 40),
    st.text('<[("`\n#1=,', max_size=3),
)
def test_a_damaged_statement_is_read_or_refused_with_a_cause(form, at, removed, added):
    text, path = FORMS[form]
    text = text[:at] + added + text[at + removed :]
    try:
        draft = draft_of(text, text if path.endswith(".py") else CODE, path=path)
    except InputError as error:
        assert error.path
    else:
        assert draft is None or draft.entries


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT + "x" * 200_000, "may have 200,000 characters"),
        (TEXT + "\n" * 5000, "and 5,000 lines"),
        ("Input: a = 1\nOutput: 1\n" * 1001, "more than 1,000 examples"),
        (pasted([("weights = " + "[" * 5000, "1")]), "may nest 8 deep"),
        ('{"titleSlug": "a", "content": null}', "has no content"),
        ('{"titleSlug": "a",\n"content": }', "not valid JSON"),
    ],
    ids=["characters", "lines", "examples", "depth", "a paid problem", "broken JSON"],
)
def test_what_cannot_be_a_statement_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        draft_of(text, CODE)


def test_an_example_whose_input_is_not_found_is_still_reported():
    draft = draft_of(TEXT.replace("Input: weights = [1001", "Inptu: weights = [1001"), CODE)
    assert notes_of(draft)[0].startswith("example 2 is unclear: its input has 0 values")


def test_a_problems_folder_is_imported_with_the_signature_of_its_solution(space):
    space.write("9001/question.md", MARKDOWN)
    space.write("9001/solution.py", CODE)
    assert space.judge("import", "9001").code == 0
    assert space.judge("submit", "9001/solution.py", "-C", ".", "--json").verdicts == ["AC", "AC"]
